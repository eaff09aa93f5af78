import { expect, test } from './harness.ts';
import { button, choice, go, region } from './window.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('moor.sixwatch');
  await go(page, 'Rules');
});

test('the reference can be searched, and narrowed to our rulings', async ({ page }) => {
  const passages = page.getByRole('article').locator('section > p');
  await expect(page.getByRole('article')).toContainText('Lance Dyas');
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('RIPOSTE');
  await expect(passages.filter({ hasNotText: /riposte/i })).toHaveCount(0);
  await expect(passages.filter({ hasNotText: /^\s*Ruling/ }).first()).toBeVisible();
  await page.getByRole('checkbox', { name: 'Only our rulings' }).check();
  await expect(passages.filter({ hasNotText: /^\s*Ruling/ })).toHaveCount(0);
  await expect(passages.first()).toContainText('Ruling');
});

test('an option is changed in mid-campaign, logged, and used by the next roll', async ({ page }) => {
  await button(page, /^Options/).click();
  await choice(page, 'Dice').selectOption('4d6');
  await go(page, 'Run');
  await expect(region(page, 'Log')).toContainText('Dice d20 → 4d6');
  await button(region(page, 'The party'), 'Wren').click();
  await button(region(page, 'Actor'), 'Check').click();
  await expect(region(page, 'Log').getByRole('img', { name: /^d6 showing/ })).toHaveCount(4);
});
