import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, choice, clickCell, field, go, region, typeFaces, undo, useRealDice, write } from './window.ts';

const farCell = (page: Page) => page.getByRole('complementary', { name: 'A far cell' });
const journey = (page: Page) => page.getByRole('complementary', { name: 'The journey' });
const onTheWay = (page: Page) => page.getByRole('group', { name: 'On the way' });
const partyAt = (page: Page, name: string) => page.getByRole('img', { name: `The party, at ${name}` });

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await useRealDice(page, 'Everyone');
});

test('a journey is stopped by an encounter and by the night, and carries on', async ({ page }) => {
  await clickCell(page, '8D');
  await expect(farCell(page)).toContainText('Arrives Day 2, afternoon 14:00, after 1 night in camp');
  await button(page, 'Go').click();
  await typeFaces(page, 'Encounter check', '1');
  await typeFaces(page, 'Páramo encounters', '2');
  await expect(journey(page)).toContainText('An encounter.');
  await expect(partyAt(page, '8H')).toBeVisible();

  await choice(page, 'Pace').selectOption('Slow');
  await button(page, 'Carry on').click();
  await typeFaces(page, 'Encounter check', '15');
  await expect(journey(page)).toContainText('Night falls.');
  await expect(journey(page)).toContainText('33% of the way to 8F');
  await undo(page);
  await expect(partyAt(page, '8H')).toBeVisible();
  await button(page, 'Drop the destination').click();
  await expect(journey(page)).toBeHidden();
});

test('costs and the optional rules are set on Map, and show on Run', async ({ page }) => {
  await expect(onTheWay(page)).toBeHidden();
  await go(page, 'Map');
  await page.getByText('Travel', { exact: true }).click();
  await write(field(page, 'Time for buttes, in percent'), '');
  await page.getByRole('checkbox', { name: 'Getting lost' }).check();
  await page.getByRole('checkbox', { name: 'Rations' }).check();
  await page.getByRole('checkbox', { name: 'Daily weather' }).click();
  await typeFaces(page, 'weather', '11');
  await button(page, 'Add weather').click();
  await expect(page.getByRole('textbox', { name: /^Name of weather/ }).last()).toBeFocused();
  await expect(page.locator(':focus')).toHaveValue('New weather');
  await button(page, 'Remove New weather').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await write(field(page, 'Rations carried'), '9');

  await go(page, 'Run');
  await expect(onTheWay(page)).toHaveText(/Mist · 125%\s*9 rations · 2 days\s*On course/);
  await clickCell(page, '3E');
  await expect(farCell(page)).toContainText('buttes is impassable');
  await clickCell(page, '3B');
  await clickCell(page, '5I');
  await button(page, 'Go').click();
  await typeFaces(page, 'Getting lost, 3 in 6', '3');
  await typeFaces(page, 'Which way', '1');
  await typeFaces(page, 'Encounter check', '2');
  await expect(onTheWay(page)).toContainText('Lost: they think 7I');
});

test('the temple is entered, explored and left', async ({ page }) => {
  await clickCell(page, '1G');
  await button(page, 'Put the party here').click();
  await button(page, 'Enter Temple of the Cobra').click();
  await typeFaces(page, 'Encounter check', '6');
  await button(page, 'Read 4, Sanctum').click();
  await expect(farCell(page)).toContainText('Arrives Day 1, morning 06:10');
  await button(page, 'Move to 2, Hall of coils').click();
  await expect(region(page, 'Here')).toContainText('Two giant snakes');
  await button(page, 'Leave for 1G, Temple door').click();
  await expect(partyAt(page, '1G')).toBeVisible();
});

test('the temple is entered and left by key', async ({ page }) => {
  await clickCell(page, '1G');
  await button(page, 'Put the party here').click();
  await expect(button(page, 'Enter Temple of the Cobra')).toBeVisible();
  await page.keyboard.press('m');
  await page.keyboard.press('>');
  await typeFaces(page, 'Encounter check', '6');
  await expect(button(page, 'Leave for 1G, Temple door')).toBeVisible();
  await page.keyboard.press('<');
  await expect(partyAt(page, '1G')).toBeVisible();
  await expect(page.getByRole('application')).toBeFocused();
});
