import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, region } from './window.ts';

const focused = (page: Page) => page.locator(':focus');
const names = (page: Page) => page.getByRole('list', { name: 'Order of play' }).locator('.name');
const scrollTo = (page: Page, top: number) => page.evaluate(`scrollTo(0, ${top})`);
const frames = (page: Page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
const BOTTOM = 100_000;
/** Less a sliver, for an edge that falls between pixels. */
const WHOLLY = { ratio: 0.95 };

async function doubleText(page: Page) {
  await call(page, 'app.settings', { textSize: 200 });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
}

async function startFight(page: Page) {
  await call(page, 'roster.join', { text: '3 bandits' });
  await expect(button(page, 'More for Bandit 1')).toBeVisible();
}

async function startTour(page: Page) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search for' }).fill('take the tour');
  await page.keyboard.press('Enter');
  await expect(button(region(page, 'Tour'), 'Next')).toBeFocused();
}

test.beforeEach(async ({ page, sixwatch }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await expect(button(page, 'Move to 8H')).toBeVisible();
});

test('at large text, what a key opens or focuses comes into the window', async ({ page }) => {
  await doubleText(page);
  for (const [key, from] of [
    ['t', 0],
    ['z', 0],
    ['Shift+W', BOTTOM],
  ] as const) {
    await scrollTo(page, from);
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog'), key).toBeInViewport(WHOLLY);
    await expect(page.getByRole('dialog').locator(':focus'), key).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await scrollTo(page, BOTTOM);
  await page.keyboard.press('m');
  await expect(page.getByRole('application').and(focused(page))).toBeInViewport({ ratio: 0.5 });

  await scrollTo(page, 0);
  await page.keyboard.press('/');
  await page.keyboard.type('2d6');
  await expect(page.getByRole('group', { name: 'Odds' })).toBeVisible();
  await expect(field(page, 'Dice').and(focused(page))).toBeInViewport(WHOLLY);
  await page.keyboard.press('Escape');

  await startFight(page);
  await frames(page);
  await scrollTo(page, 0);
  await page.keyboard.press('1');
  await expect(page.locator('[data-acts]:focus')).toBeInViewport(WHOLLY);
});

test('at large text, the tour scrolls to each of its stops, and only once', async ({ page }) => {
  await doubleText(page);
  await startTour(page);
  for (const stop of [page.getByRole('timer'), region(page, 'Here'), region(page, 'Log')]) {
    await page.keyboard.press('Enter');
    await expect(stop).toBeInViewport({ ratio: 0.3 });
  }
  await scrollTo(page, 0);
  // The ring follows its target out of the window.
  await expect(page.locator('.ring')).not.toBeInViewport();
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('Enter still works when Back has reached the first card of the tour', async ({ page }) => {
  await startTour(page);
  await page.keyboard.press('Enter');
  await button(region(page, 'Tour'), 'Back').press('Enter');
  await expect(region(page, 'Tour')).toContainText('1 of 5');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Tour')).toContainText('2 of 5');
});

test('a dialog that a line opened gives the focus back to where it was before the line', async ({ page }) => {
  await startFight(page);
  const more = button(page, 'More for Bandit 1');
  const answer = async (text: string) => {
    await page.getByRole('dialog').getByRole('combobox').fill(text);
    await page.keyboard.press('Enter');
  };

  await more.press('s');
  await answer('bandit 2');
  await expect(page.getByRole('dialog', { name: 'Sheet: Bandit 2', exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();

  await more.press('Shift+V');
  await answer('bandit 2');
  await answer('condition');
  await expect(button(page.getByRole('dialog'), 'Close')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();
});

test('the focus goes with a row that is moved, unless the GM has left it', async ({ page }) => {
  await startFight(page);
  const [first = ''] = await names(page).allTextContents();
  const more = button(page, `More for ${first}`);
  for (const [deed, place] of [
    ['Move down', 1],
    ['Move down', 2],
    ['Move up', 1],
    ['Move up', 0],
  ] as const) {
    await more.press('Enter');
    await button(page, deed).press('Enter');
    await expect(names(page).nth(place)).toHaveText(first);
    await expect(more).toBeFocused();
  }

  await more.blur();
  await page.keyboard.press('u');
  await expect(names(page).nth(1)).toHaveText(first);
  await frames(page);
  await expect(focused(page)).toHaveCount(0);
});

test('the focus lands nearby when its control goes, and the keys work from there', async ({ page }) => {
  await startFight(page);
  const roster = page.getByRole('list', { name: 'Order of play' });
  const before = await names(page).allTextContents();
  const at = before.indexOf('Bandit 2');
  await button(page, 'More for Bandit 2').press('Enter');
  await button(page, /Take out of the fight/).press('Enter');
  await expect(roster.getByRole('listitem').nth(Math.min(at, before.length - 2))).toBeFocused();

  await button(page, 'Park the fight').press('Enter');
  await expect(region(page, 'Here')).toBeFocused();
  await button(page, /^Resume the fight/).press('Enter');
  await expect(roster).toBeFocused();

  await page.keyboard.press('p');
  await expect(region(page, 'Here')).toBeFocused();
  await call(page, 'roster.join', { text: 'Ogre' });
  await expect(roster).toBeFocused();
  await button(page, /^Resume the fight with Bandit/).press('Enter');
  await expect(roster).toContainText('Bandit 1');
  await expect(roster).toBeFocused();

  const logged = await region(page, 'Log').innerText();
  await page.keyboard.press('Enter');
  await expect(region(page, 'Log')).not.toHaveText(logged, { useInnerText: true });

  await button(page, 'End the fight').press('Enter');
  await expect(region(page, 'Here')).toBeFocused();
});

test('a fight that comes or goes moves no focus that it did not take away', async ({ page }) => {
  await startFight(page);
  await frames(page);
  await expect(focused(page)).toHaveCount(0);
  await field(page, 'Dice').focus();
  await call(page, 'fight.end', {});
  await expect(region(page, 'Here')).toBeVisible();
  await frames(page);
  await expect(field(page, 'Dice')).toBeFocused();
});
