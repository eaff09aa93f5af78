import type { Page } from '@playwright/test';
import { expect, test } from '../harness.ts';
import { button, choice, field, go, pick, region, typeFaces, useRealDice, write } from '../window.ts';

const log = (page: Page) => region(page, 'Log');
const actor = (page: Page) => region(page, 'Actor');
const answer = (page: Page, name: RegExp) => button(page.getByRole('dialog', { name: 'A choice' }), name).click();

async function endTurn(page: Page, name: string) {
  await expect(actor(page).getByRole('heading').first()).toHaveText(name);
  await pick(actor(page), 'End turn');
  await button(actor(page), 'End turn').click();
}

test('Three Lines: a character is bought, and fights two rounds under changing options', async ({ page, sixwatch }) => {
  test.slow();
  sixwatch.cli('new', 'road.sixwatch', '--ruleset', 'three-lines');
  await sixwatch.start('road.sixwatch');

  await test.step('creation says why it refuses the scores', async () => {
    await useRealDice(page, 'Everyone');
    await go(page, 'Party');
    await button(page, 'New character').click();
    const form = page.getByRole('dialog');
    await field(form, 'Name').fill('Tamsin');
    await write(field(form, 'Brawn'), '18');
    await expect(form.getByRole('alert')).toContainText('The scores come to 78, and there are only 75 points.');
    await write(field(form, 'Brawn'), '15');
    await button(form, 'Create').click();
    await typeFaces(page, 'Hit dice', '6');
    await expect(page.getByRole('article', { name: 'Tamsin' })).toContainText('Level 1 Skirmisher');
  });

  await test.step('in a surprise round the bow goes first, and a critical goes to Wounds', async () => {
    await go(page, 'Run');
    await button(page, 'Start a fight').click();
    await page.getByRole('dialog').getByText('Quarry giant').click();
    await button(page, 'Start the fight').click();
    const initiative = { Oakhallow: '9', Vane: '1', Quill: '4', Marr: '3', Tamsin: '18', giant: '16' };
    for (const [name, face] of Object.entries(initiative)) await typeFaces(page, `${name} rolls`, face);
    await button(page.getByRole('figure', { name: 'Surprise' }), 'The party').click();
    await expect(page.getByText('Surprise round · Ranged weapons first')).toBeVisible();
    await button(page, 'Attack Quarry giant').click();
    await typeFaces(page, 'Ketta Vane rolls', '20');
    await typeFaces(page, 'Damage (Bow)', '5');
    await expect(field(page, 'Wounds of Quarry giant')).toHaveValue('25');
    await expect(field(page, 'HP of Quarry giant')).toHaveValue('30');
  });

  await test.step('Intrepid turns a miss into a hit', async () => {
    await button(page, 'Attack Quarry giant').click();
    await typeFaces(page, 'Tamsin rolls', '2');
    await answer(page, /^Re-roll/);
    await typeFaces(page, 'Tamsin rolls', '17');
    await typeFaces(page, 'Damage (Sword)', '6');
    await expect(field(page, 'HP of Quarry giant')).toHaveValue('22');
    for (const name of ['Berrin Oakhallow', 'Oswin Quill', 'Ysolde Marr']) await endTurn(page, name);
    await expect(log(page)).toContainText('The surprise is over');
  });

  await test.step('the defender trusts the armour', async () => {
    await endTurn(page, 'Ketta Vane');
    await endTurn(page, 'Tamsin');
    await button(page, 'Attack Berrin Oakhallow').click();
    await typeFaces(page, 'Quarry giant rolls', '15');
    await answer(page, /^Trust the armour/);
    await typeFaces(page, 'Damage (Pit prop)', '1 2');
    await typeFaces(page, 'Armour (Mail)', '4 5');
    await expect(field(page, 'Wounds of Berrin Oakhallow')).toHaveValue('24');
    await expect(field(page, 'HP of Berrin Oakhallow')).toHaveValue('20');
  });

  await test.step('separate dice take over in mid-fight', async () => {
    await go(page, 'Rules');
    await button(page, /^Options/).click();
    await choice(page, 'Hit points').selectOption('separate');
    await go(page, 'Run');
    await expect(actor(page).getByRole('figure', { name: 'Separate hit dice' })).toBeVisible();
    await button(page, 'Attack Quarry giant').click();
    await typeFaces(page, 'Berrin Oakhallow rolls', '16');
    await typeFaces(page, 'Damage (Sword)', '4');
    await expect(log(page)).toContainText('Berrin Oakhallow hits Quarry giant for a hit die');
    for (const name of ['Oswin Quill', 'Ysolde Marr']) await endTurn(page, name);
    await expect(page.getByRole('heading', { name: 'Round 3', level: 2 })).toBeVisible();
  });
});
