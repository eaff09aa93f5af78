import type { Locator, Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, region, typeFaces, useRealDice } from './window.ts';

const SMALL = { width: 1024, height: 640 };
const roster = (page: Page) => page.getByRole('list', { name: 'Order of play' });
const box = async (part: Locator) => (await part.boundingBox())!;
const painted = (page: Page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

async function sizeText(page: Page, textSize: number) {
  await call(page, 'app.settings', { textSize });
  await expect(page.locator('html')).toHaveCSS('font-size', `${(16 * textSize) / 100}px`);
}

async function openSample(page: Page) {
  await call(page, 'app.sample', {});
  await expect(region(page, 'Here')).toBeVisible();
}

async function fight(page: Page, foes: string) {
  await call(page, 'roster.join', { text: foes });
  await expect(region(page, 'Actor')).toBeVisible();
}

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await page.setViewportSize(SMALL);
});

test('a new turn scrolls the roster, and never the page', async ({ page }) => {
  await call(page, 'app.new', { name: 'Trial', ruleset: 'fifth', kit: true });
  await sizeText(page, 200);
  await fight(page, '16 goblins');
  const actor = region(page, 'Actor').getByRole('heading', { level: 2 });
  await actor.evaluate((heading) => heading.scrollIntoView());
  await painted(page);
  const scrolled = await page.evaluate<number>('scrollY');
  expect(scrolled).toBeGreaterThan(SMALL.height);
  for (let turn = 0; turn < 20; turn += 1) {
    const before = await actor.innerText();
    await page.keyboard.press('n');
    await expect(actor).not.toHaveText(before);
    await painted(page);
    expect(await page.evaluate('scrollY')).toBe(scrolled);
    const [list, row] = [await box(roster(page)), await box(roster(page).locator('> [aria-current]'))];
    expect(row.y).toBeGreaterThanOrEqual(list.y - 1);
    expect(row.y + row.height).toBeLessThanOrEqual(list.y + list.height + 1);
  }
});

test('the row of a table that comes up does not scroll the page', async ({ page }) => {
  await openSample(page);
  await useRealDice(page, 'Everyone');
  await sizeText(page, 200);
  await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
  await page.keyboard.press('g');
  await page.keyboard.type('7I');
  await page.keyboard.press('Enter');
  await typeFaces(page, 'Encounter check', '1');
  await typeFaces(page, 'Páramo encounters', '3');
  await expect(region(page, 'Here').locator('tr[aria-current]')).toBeAttached();
  await painted(page);
  expect(await page.evaluate('scrollY')).toBe(0);
});

for (const [ruleset, foes] of [
  ['minimal-d6', '12 zombies'],
  ['warped', '12 sellswords'],
  ['fifth', '12 goblins'],
] as const) {
  test(`the roster’s names are whole, and its tags clear of the meters, in ${ruleset}`, async ({ page }) => {
    if (ruleset === 'minimal-d6') await openSample(page);
    else await call(page, 'app.new', { name: 'Trial', ruleset, kit: true });
    await fight(page, foes);
    if (ruleset === 'warped') {
      await page.keyboard.press('n');
      await expect(roster(page)).toContainText('→');
    }
    const spilling = await roster(page)
      .locator('.name, .line.row')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
    expect(spilling).toEqual([]);
    for (const name of await roster(page).locator('.name').all()) expect((await box(name)).height).toBeLessThan(45);
  });
}

test('the top bar, the dice bar and the log keep their shape under large text', async ({ page }) => {
  await openSample(page);
  await fight(page, '2 zombies');
  await sizeText(page, 200);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(SMALL.width);
  const party = page.getByRole('group', { name: 'The party’s books' }).getByText('Party', { exact: true });
  for (const caption of [party, page.getByText('Real dice for')]) expect((await box(caption)).height).toBeLessThan(40);
  expect((await box(field(page, 'Dice'))).width).toBeGreaterThan(180);

  await button(page, 'End the fight').click();
  await expect(region(page, 'Summary of the fight')).toBeVisible();
  expect((await box(region(page, 'Log'))).height).toBeGreaterThanOrEqual(8 * 32);
  await page.setViewportSize({ width: 1280, height: 720 });
  await sizeText(page, 125);
  expect((await box(region(page, 'Log'))).height).toBeGreaterThanOrEqual(8 * 20);
});

test('the odds do not push the dice box out of sight', async ({ page }) => {
  await openSample(page);
  await fight(page, '2 zombies');
  await button(page, 'End the fight').click();
  await expect(region(page, 'Summary of the fight')).toBeVisible();
  await field(page, 'Dice').fill('2d6');
  await expect(page.getByRole('group', { name: 'Odds' })).toBeVisible();
  await expect(field(page, 'Dice')).toBeInViewport();
});

test('under large text the strip says who is to act, and that the fight has ended', async ({ page }) => {
  await call(page, 'app.new', { name: 'Trial', ruleset: 'fifth', kit: true });
  await fight(page, '3 thugs');
  await sizeText(page, 200);
  const strip = page.locator('.latest-lines');
  for (const { name } of (await call(page, 'fight.view', {}))!.fighters) {
    await expect(strip.locator('strong')).toHaveText(name);
    await page.keyboard.press('n');
  }
  await page.keyboard.press('x');
  await expect(strip).toContainText('The fight ends');
  await expect(strip.locator('strong')).toHaveCount(0);
});

test('asked for real dice under large text, the GM sees what is wrong, and can blank the players’ screen', async ({
  page,
}) => {
  await call(page, 'app.new', { name: 'Trial', ruleset: 'minimal-d6', kit: true });
  await fight(page, '3 thugs');
  await useRealDice(page, 'Everyone');
  await sizeText(page, 200);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Face')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press('b');
  await expect.poll(async () => (await call(page, 'players.status', {})).blank).toBe(true);
  await expect(field(page, 'Face')).toHaveValue('');
});

test('under large text the latest result stays in the window, unspoken and clear of the focus', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await call(page, 'app.new', { name: 'Trial', ruleset: 'fifth', kit: true });
  await fight(page, '3 thugs');
  const strip = page.locator('.latest-lines');
  await expect(strip).toHaveCount(0);
  await sizeText(page, 200);
  await page.keyboard.press('a');
  await page.keyboard.press('Enter');
  const blow = region(page, 'Log')
    .locator('[data-latest] .text')
    .filter({ hasText: /attacks|hits|misses/ });
  await expect(strip).toContainText((await blow.first().textContent())!);
  await expect(strip).toBeInViewport({ ratio: 1 });
  await expect(strip).toHaveAttribute('aria-hidden', 'true');
  expect(await page.evaluate('scrollY')).toBe(0);

  const edge = (await box(strip)).y;
  await button(page, 'End the fight').focus();
  const last = page.locator('.record :is(button, input)').last();
  for (let stop = 0; stop < 45; stop += 1) {
    await page.keyboard.press('Tab');
    const { y, height } = await box(page.locator(':focus'));
    expect(y + height).toBeLessThanOrEqual(edge + 1);
  }
  await last.focus();
  const { y, height } = await box(last);
  expect(y + height).toBeLessThanOrEqual(edge + 1);
});
