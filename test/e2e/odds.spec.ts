import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, write } from './window.ts';

const cellsOf = (page: Page, table: string, heading: string) =>
  page
    .getByRole('table', { name: table })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: heading, exact: true }) })
    .getByRole('cell');

async function campaignWithAda(page: Page, ruleset: string) {
  await call(page, 'app.new', { name: 'Trials', ruleset, kit: false });
  return (await call(page, 'character.create', { role: 'pc', name: 'Ada', from: 'plain' })).id;
}

async function prepare(page: Page, creatureId: number | null) {
  const { id } = await call(page, 'prepared.add', { name: 'Ambush' });
  await call(page, 'prepared.addFoe', { id, creatureId, name: 'Thug' });
  await go(page, 'Bestiary');
  await button(page, 'Prepared encounters').click();
}

test('several rolls are weighed together, and a slip in one leaves the others up', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await campaignWithAda(page, 'freeform');
  await go(page, 'Odds');
  await button(page, 'Remove dice 3').click();
  await field(page, 'Dice 1').fill('1d20');
  await field(page, 'Dice 2').fill('2d20kh1');
  await expect(cellsOf(page, 'Summary', '1d20')).toHaveText(['10.5', '5.77', '1', '5', '10', '15', '19', '–']);
  await expect(cellsOf(page, 'Summary', '2d20kh1').last()).toHaveText('64.1%');

  const chart = page.getByRole('slider');
  await chart.press('End');
  await expect(chart).toHaveAttribute('aria-valuetext', 'Total: 20. 1d20 5%, 2d20kh1 9.8%');

  await pick(page, 'Table');
  await pick(page, 'At least');
  await expect(cellsOf(page, 'or more', '11')).toHaveText(['50.00%', '75.00%']);
  await pick(page, 'At most');
  await expect(cellsOf(page, 'or less', '10')).toHaveText(['50.00%', '25.00%']);

  await field(page, 'Dice 2').press('Enter');
  await expect(field(page, 'Dice 3')).toBeFocused();
  await page.keyboard.type('2d6+');
  await expect(page.getByRole('group', { name: 'Roll 3' }).getByRole('alert')).toContainText('the roll ends here');
  await go(page, 'Party');
  await go(page, 'Odds');
  await expect(field(page, 'Dice 3')).toHaveValue('2d6+');
  await expect(cellsOf(page, 'or less', '10')).toHaveText(['50.00%', '25.00%']);
});

test('an attack is weighed as a value varies', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await campaignWithAda(page, 'three-lines');
  await go(page, 'Odds');
  await button(page, 'An action').click();
  await expect(page.getByRole('figure', { name: 'Chances' })).toContainText('Hits');
  await choice(page, 'What varies').selectOption({ label: 'Modifier' });
  await write(field(page, 'From'), '0');
  await write(field(page, 'To'), '2');
  await pick(page, 'Table');
  const hits = page.getByRole('table', { name: 'Ada: Attack' }).locator('td:first-of-type');
  await expect(hits).toHaveText(['55%', '60%', '65%']);
  await page.getByRole('checkbox', { name: 'Flanking' }).check();
  await expect(hits).toHaveText(['65%', '70%', '75%']);
});

test('a prepared encounter grows more dangerous as the party is wounded', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const ada = await campaignWithAda(page, 'classic-d20');
  await call(page, 'character.edit', { id: ada, sheet: { full_hp: 60 }, tracks: { hp: 60 } });
  const thug = await call(page, 'character.create', { role: 'template', name: 'Thug', from: 'plain' });
  await call(page, 'character.edit', { id: thug.id, sheet: { full_hp: 6 } });
  await prepare(page, thug.id);
  const danger = region(page, 'Danger');
  await expect(danger).toContainText('Trifling');
  await expect(danger.getByRole('listitem').filter({ hasText: 'Ada falls' }).locator('strong')).toHaveText('0%');

  await call(page, 'character.edit', { id: ada, tracks: { hp: 1 } });
  await expect(danger).toContainText('Deadly');
  await button(danger, 'Open in the lab').click();
  await expect(page.getByRole('main', { name: 'Playtest' })).toContainText('Thug');
});

test('a game that automates nothing says so, in place of chances and danger', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await campaignWithAda(page, 'freeform');
  await prepare(page, null);
  await expect(region(page, 'Danger')).toContainText('Freeform');
  await expect(button(page, 'Open in the lab')).toBeHidden();
  await go(page, 'Odds');
  await button(page, 'An action').click();
  await expect(page.getByRole('heading', { name: 'No action to weigh' })).toBeVisible();
});
