import type { Page } from '@playwright/test';
import { expect, test } from '../harness.ts';
import { button, field, go, region, typeFaces, useRealDice, write } from '../window.ts';

const log = (page: Page) => region(page, 'Log');
const actor = (page: Page) => region(page, 'Actor');
const ranges = (page: Page) => page.getByRole('figure', { name: 'Zombies by range' });

async function takes(page: Page, name: string, action: string, target = '') {
  await expect(actor(page).getByRole('heading', { level: 2 })).toHaveText(name);
  await actor(page)
    .getByRole('radio', { name: new RegExp(`^${action}`) })
    .check();
  await button(actor(page), `${action} ${target}`.trim()).click();
}

test('Zombie Run: a new survivor joins two rounds against thirty zombies', async ({ page, sixwatch }) => {
  test.slow();
  sixwatch.cli('new', 'streets.sixwatch', '--ruleset', 'zombie-run');
  await sixwatch.start('streets.sixwatch');

  await test.step('thirty zombies are one horde, and Panic is rolled', async () => {
    await go(page, 'Run');
    await useRealDice(page, 'Everyone');
    await button(page, 'Roll the table').click();
    await typeFaces(page, 'On the streets', '8');
    await button(page, 'Fight').click();
    for (const name of ['Dolores', 'Tomasz', 'Imani']) await typeFaces(page, `Panic for ${name}`, '5');
    await typeFaces(page, 'Panic for Wren', '3');
    await expect(log(page)).toContainText('Dolores rallies Wren');
    await expect(ranges(page)).toContainText('30');
  });

  await test.step('a survivor is bought with points, and joins the running fight', async () => {
    await button(page, 'Bring in').click();
    await button(page, 'New character').click();
    const form = page.getByRole('dialog').last();
    await field(form, 'Name').fill('Ada');
    await write(field(form, 'Reaction'), '4');
    await write(field(form, 'Coordination'), '4');
    await expect(form.getByRole('alert')).toContainText('Only one attribute may start above 3');
    await write(field(form, 'Coordination'), '2');
    await write(field(form, 'Shooting'), '1');
    await expect(form.getByRole('status')).toContainText('13 of 25 spent');
    await button(form, 'Create').click();
    await typeFaces(page, 'Starting gear', '4 4');
    await button(page, 'Bring them in').click();
    await typeFaces(page, 'Panic for Ada', '6');
    await expect(log(page)).toContainText('Ada starts with a double-barrel shotgun and 1 shell');
  });

  await test.step('round 1: shots, a horde moved in one gesture, and noise', async () => {
    await takes(page, 'Wren', 'Shoot', 'The horde');
    await typeFaces(page, 'Crossbow, to hit', '5 2 2 3 4');
    await typeFaces(page, 'Crossbow damage', '5 5');
    await expect(log(page)).toContainText('Wren hits a Walker for 2 wounds (Crossbow, medium)');
    await button(page, 'All nearer').click();
    await takes(page, 'Ada', 'Shoot', 'The horde');
    await typeFaces(page, 'Double barrel, to hit', '5 2 2');
    await typeFaces(page, 'Double barrel damage', '6 1 2 3');
    await expect(log(page)).toContainText('Ada kills a Walker with a head shot (Double barrel, short)');
    for (const name of ['Dolores', 'Tomasz', 'Imani']) await takes(page, name, 'End turn');
    await takes(page, 'The horde', 'Bite and shamble');
    await typeFaces(page, 'drawn by the noise', '3');
    await expect(log(page)).toContainText('The noise draws 3 walkers');
  });

  await test.step('round 2: an empty gun says so, and the horde fills in its bite pools', async () => {
    await expect(page.getByRole('heading', { name: 'Round 2', level: 2 })).toBeVisible();
    await takes(page, 'Ada', 'Shoot', 'The horde');
    const refusal = page.getByRole('dialog', { name: 'The rules say no' });
    await expect(refusal).toContainText('Double barrel is empty.');
    await page.keyboard.press('Escape');
    await takes(page, 'Ada', 'Break away');
    for (const name of ['Wren', 'Dolores']) await takes(page, name, 'Break away');
    await takes(page, 'Tomasz', 'Break away');
    await takes(page, 'Imani', 'End turn');
    await takes(page, 'The horde', 'Bite and shamble');
    await typeFaces(page, 'The zombies bite at Imani', '5 2 2 3 3 4');
    await typeFaces(page, 'Imani dodges', '2 3');
    await typeFaces(page, 'Bite wounds', '4');
    await typeFaces(page, 'Is Imani infected?', '5');
    await expect(log(page)).toContainText('Imani is bitten for 4 wounds');
    await expect(log(page)).toContainText('Imani is infected, and turns in 5 hours');
    await expect(page.getByRole('heading', { name: 'Round 3', level: 2 })).toBeVisible();
  });
});
