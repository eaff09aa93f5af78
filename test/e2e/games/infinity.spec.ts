import type { Page } from '@playwright/test';
import { expect, test } from '../harness.ts';
import { button, choice, field, go, pick, region, typeFaces, useRealDice, write } from '../window.ts';

const log = (page: Page) => region(page, 'Log');
const actor = (page: Page) => region(page, 'Actor');
const question = (page: Page) => page.getByRole('dialog', { name: 'A question' });
const roster = (page: Page) => page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
const advantage = (page: Page) =>
  page.getByRole('figure', { name: 'Initiative' }).getByRole('row', { name: 'The party' }).locator('[aria-current]');

async function takes(page: Page, name: string, action: string) {
  await expect(actor(page).getByRole('heading', { level: 2 })).toHaveText(name);
  await pick(actor(page), action);
  await button(actor(page), action).click();
}

test('Infinity: a lead is made, Seizes, interrupts, and Presses until the extras break', async ({ page, sixwatch }) => {
  test.slow();
  sixwatch.cli('new', 'heist.sixwatch', '--ruleset', 'infinity');
  await sixwatch.start('heist.sixwatch');

  await test.step('creation says why it refuses', async () => {
    await go(page, 'Party');
    await button(page, 'New character').click();
    const form = page.getByRole('dialog');
    await field(form, 'Name').fill('Vera');
    await write(field(form, 'Dexterity'), '13');
    await expect(form.getByRole('alert')).toContainText('The attributes come to 58, and a lead has 54 points.');
    await write(field(form, 'Influence'), '5');
    await expect(form.getByRole('status')).toContainText('54 of 54 attribute points');
    await button(form, 'Create').click();
    await expect(form).toBeHidden();
  });

  await test.step('round 1: three of five Seize the Initiative', async () => {
    await go(page, 'Run');
    await useRealDice(page, 'Everyone');
    await button(page, 'Start a fight').click();
    await page.getByRole('dialog').getByText('Enforcer').click();
    await page.getByRole('dialog').getByText('Street tough').click();
    await button(page, 'Start the fight').click();
    await expect(page.getByRole('figure', { name: 'Nobody holds the Initiative' })).toContainText('Extras break at +1');
    await button(page, 'Let Vera act').click();
    await pick(actor(page), 'Seize');
    await choice(actor(page), 'Target').selectOption('Enforcer');
    await choice(actor(page), 'Spend Resolve').selectOption('+3');
    await button(page, 'Seize Enforcer').click();
    await expect(question(page)).toContainText('How do the others join in?');
    await button(page, 'Go on').click();
    await typeFaces(page, 'Vera rolls', '5 2');
    await write(field(question(page), 'Injury'), 'Shot knee');
    await button(page, 'Go on').click();
    for (const name of ['Jo Sato', 'Nadia Okonkwo']) {
      await expect(question(page)).toContainText(`Which Injuries matter to ${name}’s`);
      await button(page, 'Go on').click();
      await typeFaces(page, `${name} rolls`, '1 10');
    }
    await expect(log(page)).toContainText('Vera Seizes the Initiative for the party');
    await expect(advantage(page)).toHaveText('+0');
    for (const name of ['Lucky Ferreira', 'Gus Tamm', 'Enforcer', 'Street tough']) await takes(page, name, 'Hold');
  });

  await test.step('round 2: a declared attack is interrupted, and an Injury spoils it', async () => {
    await expect(page.getByRole('heading', { name: 'Round 2', level: 2 })).toBeVisible();
    await button(page, 'Let Enforcer act').click();
    await choice(actor(page), 'Target').selectOption('Vera');
    await button(page, 'Attack Vera').click();
    await expect(page.getByRole('figure', { name: 'Declared' })).toContainText('Enforcer is about to attack Vera');
    await button(page, 'Attack Enforcer').click();
    await question(page).getByRole('checkbox', { name: 'Shot knee' }).check();
    await button(page, 'Go on').click();
    await typeFaces(page, 'Jo Sato rolls', '1 3');
    await expect(log(page)).toContainText('Jo Sato interrupts Enforcer');
    await expect(log(page)).toContainText('Jo Sato hits Enforcer for 2 Wounds');
    await button(page.getByRole('figure', { name: 'Declared' }), 'Let it happen').click();
    await question(page).getByRole('checkbox', { name: 'Shot knee' }).check();
    await button(page, 'Go on').click();
    await typeFaces(page, 'Enforcer rolls', '1 5');
    await expect(log(page)).toContainText('Enforcer misses Vera');
    await expect(log(page)).toContainText('− Injuries 5 (Shot knee)');
  });

  await test.step('the Press lifts Advantage past the tough’s Morale', async () => {
    for (const name of ['Vera', 'Nadia Okonkwo', 'Lucky Ferreira', 'Gus Tamm', 'Street tough'])
      await takes(page, name, 'Hold');
    await expect(advantage(page)).toHaveText('+1');
    await expect(roster(page).filter({ hasText: 'Street tough' })).toContainText('Broken');
  });
});
