import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, region } from './window.ts';

const palette = (page: Page) => page.getByRole('dialog', { name: 'Find or do anything' });

/** Enter comes at once, ahead of the answer, as a quick typist's does. */
async function say(page: Page, words: string, key = 'Enter') {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
  await page.keyboard.press(key);
  await expect(palette(page)).toBeHidden();
}

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /^Open the sample/).click();
  await expect(region(page, 'Here')).toBeVisible();
});

test('the palette rolls, reads rules, brings in foes, and runs commands', async ({ page }) => {
  const log = region(page, 'Log');
  await field(page, 'Dice').focus();
  await say(page, '3d1+1');
  await expect(log).toContainText('3d1+1 = 4');
  await expect(field(page, 'Dice')).toBeFocused();

  await say(page, 'temple encounters', 'Shift+Enter');
  await expect(log).toContainText('Temple encounters');

  const { sections } = await call(page, 'campaign.reference', {});
  await say(page, `rules for ${sections[1]!.title}`);
  await expect(page.getByRole('dialog', { name: sections[1]!.title })).toBeVisible();
  await page.keyboard.press('Escape');

  await say(page, 'light theme');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await say(page, 'new note');
  await expect(field(page, 'Note name')).toHaveValue('New note');

  const roster = page.getByRole('list', { name: 'Order of play' });
  await say(page, '3 bandits');
  await expect(roster).toContainText('Bandit 3');
  await say(page, '5 goblins');
  await expect(roster).toContainText('Goblin 5');
  const { acting } = (await call(page, 'fight.status', {}))!;
  await say(page, 'next turn');
  await expect.poll(async () => (await call(page, 'fight.status', {}))!.acting).not.toEqual(acting);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('2d6+');
  await expect(palette(page).getByRole('option')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(palette(page)).toBeVisible();
});

test('the palette walks, waits and wounds, and a line takes a list of names', async ({ page }) => {
  const log = region(page, 'Log');
  const now = async () => (await call(page, 'clock.view', {})).time;
  const start = await now();
  await say(page, '2 hours');
  await expect.poll(now).toBe(start + 7200);
  await say(page, 'damage bruno 2');
  await expect(field(page, 'HP of Bruno')).toHaveValue('7');
  await say(page, 'go north');
  await expect(region(page, 'Here')).toContainText('7I');
  await page.keyboard.press('u');
  await expect(region(page, 'Here')).toContainText('The bridge');

  await say(page, 'start a fight by name');
  await page.keyboard.type('2 bandits and an imp');
  await expect(page.getByRole('option').first()).toContainText('2 × Bandit; “Imp”, with a plain sheet');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Order of play' })).toContainText('Bandit 2');
  const { time } = await call(page, 'clock.view', {});
  await say(page, 'skip turn');
  expect(await now()).toBeLessThan(time + 600);
  await page.keyboard.type('dbandit 4');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.type('d1 b1, imp');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/1 damage to Bandit 1 and Imp/]);
  await page.keyboard.press('Enter');
  await expect(log).toContainText(/Imp.*→/);

  await page.keyboard.type('vb1 & b2\nd1 imp');
  await expect(page.getByRole('dialog', { name: 'Damage to 2 fighters' })).toContainText('clear the selection first');
});

test('the history goes back several steps at once, and forward again', async ({ page }) => {
  for (const dice of ['1d1', '2d1', '3d1']) await call(page, 'dice.roll', { dice });
  const log = region(page, 'Log');
  await expect(log).toContainText('3d1 = 3');
  await page.keyboard.press('h');
  const history = page.getByRole('dialog', { name: 'History' });
  const steps = history.getByRole('option');
  await expect(steps).toHaveText([/Roll 3d1\s*Now/, /Roll 2d1/, /Roll 1d1/, /The beginning/]);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(steps).toHaveText([/Undone/, /Undone/, /Roll 1d1\s*Now/, /The beginning/]);
  await expect(log).not.toContainText('2d1');

  await page.keyboard.type('2d1\n');
  await expect(log).toContainText('2d1 = 2');
  await expect(steps).toHaveText([/Roll 2d1\s*Now/]);
  await page.keyboard.press('Enter');
  await expect(history).toBeHidden();
  await expect(button(page, 'Redo “Roll 3d1”')).toBeEnabled();
});

test('the tour comes once, can be skipped, and is offered again', async ({ page }) => {
  const tour = region(page, 'Tour');
  await call(page, 'app.settings', { toured: false });
  await page.reload();
  await expect(tour).toContainText('Move the party');
  await button(tour, 'Skip the tour').click();
  await expect.poll(async () => (await call(page, 'app.state', {})).settings.toured).toBe(true);
  await page.reload();
  await expect(region(page, 'Here')).toBeVisible();
  await expect(tour).toBeHidden();

  await say(page, 'tour');
  for (let stop = 1; stop <= 5; stop += 1) {
    await expect(tour).toContainText(`${stop} of 5`);
    await expect(tour).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Enter');
  }
  await expect(tour).toBeHidden();
});
