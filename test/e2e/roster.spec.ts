import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, choice, field, region } from './window.ts';

const rowsOf = (page: Page) => page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
const rowOf = (page: Page, name: string) => rowsOf(page).filter({ hasText: name });
const inOrder = (page: Page, ...names: string[]) => expect(rowsOf(page).locator('.name')).toHaveText(names);

async function say(page: Page, key: string, text: string) {
  await page.keyboard.press(key);
  await page.getByRole('dialog').locator('input').fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'any.sixwatch', '--ruleset', 'freeform');
  await sixwatch.start('any.sixwatch');
  await button(page, 'Start a fight').click();
  const dialog = page.getByRole('dialog');
  for (const name of ['Ada', 'Brute', 'Imp', 'Imp']) {
    await field(dialog, 'Find a creature').fill(name);
    await dialog.getByRole('button', { name: /with a plain sheet/ }).click();
  }
  await choice(dialog, 'Side of Ada').selectOption('The party');
  await button(page, 'Start the fight').click();
  await inOrder(page, 'Ada', 'Brute', 'Imp 1', 'Imp 2');
});

test('the roster is rearranged with the mouse', async ({ page }) => {
  await rowOf(page, 'Brute')
    .locator('.name')
    .dragTo(rowOf(page, 'Ada'), { targetPosition: { x: 90, y: 4 } });
  await inOrder(page, 'Brute', 'Ada', 'Imp 1', 'Imp 2');
  await expect(region(page, 'Actor').getByRole('heading', { name: 'Brute' })).toBeVisible();

  await button(page, 'More for Imp 1').click();
  await button(page, 'Group all 2').click();
  await expect(rowOf(page, 'Imp 2')).toContainText('Group 1');
  await button(page, 'More for Imp 2').click();
  await button(page, 'Hide from players').click();
  await expect(rowOf(page, 'Imp 2')).toContainText('Unseen');

  await page.getByRole('checkbox', { name: 'Select Imp 1' }).check();
  await rowOf(page, 'Imp 2')
    .locator('.name')
    .click({ modifiers: ['Shift'] });
  await expect(page.getByRole('group', { name: 'Selection' })).toContainText('2 selected');
  await button(page, 'More for the selected').click();
  await button(page, 'Act together…').click();
  await expect(button(page, 'Take it, all 2')).toBeFocused();
  await page.keyboard.press('Enter');
  for (const name of ['Imp 1', 'Imp 2']) await expect(region(page, 'Log')).toContainText(`${name} takes a turn`);
});

test('the roster is rearranged from the keyboard', async ({ page }) => {
  await page.keyboard.press('y');
  await inOrder(page, 'Brute', 'Ada', 'Imp 1', 'Imp 2');
  await say(page, 'v', 'imp');
  await page.keyboard.press('Alt+ArrowUp');
  await inOrder(page, 'Brute', 'Imp 1', 'Imp 2', 'Ada');
  await say(page, 'd', '1');
  for (const name of ['Imp 1', 'Imp 2']) await expect(region(page, 'Log')).toContainText(`${name} takes 1 damage`);
  await say(page, 'Shift+V', 'dup');
  await expect(rowsOf(page)).toHaveCount(6);
  await page.keyboard.press('Delete');
  await expect(rowsOf(page)).toHaveCount(4);
  await expect(rowOf(page, 'Imp 1')).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Selection' })).toBeHidden();
});
