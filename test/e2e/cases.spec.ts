import { expect, test } from './harness.ts';
import { button, field, go, pick, region, undo, write } from './window.ts';

test('a case is written, loses a clue to lost time, and pays when it is solved', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'case.sixwatch', '--ruleset', 'drudgeons');
  await sixwatch.start('case.sixwatch');
  await go(page, 'Party');
  await button(page, 'Cases').click();
  await button(page, 'Pause').click();

  await field(page, 'Name of a new case').fill('The mill');
  await button(page, 'Open').click();
  const file = page.getByRole('article', { name: 'The mill' });
  for (const name of ['Flour', 'Bootprint']) {
    await field(file, 'A new clue').fill(name);
    await button(file, 'Add clue').click();
    await expect(file.getByRole('radiogroup', { name })).toBeVisible();
  }
  await pick(file.getByRole('radiogroup', { name: 'Flour' }), /^Found/);
  await button(file, 'Set off event 4 now').click();
  await expect(file.getByRole('radiogroup', { name: 'Bootprint' }).getByRole('radio', { name: 'Lost' })).toBeChecked();
  await write(field(file, 'Reward, dollars'), '30');

  await go(page, 'Run');
  const strip = region(page, 'Open cases');
  await expect(strip).toHaveText(/^\s*The mill\s*1 of 2 clues · 0 parts spent · event in 6\s*$/);
  await button(strip, /^The mill/).click();
  await button(file, 'Close the case').click();
  await button(file, 'Solved').click();
  await expect(file).toContainText('Reward, paid');
  await page.keyboard.press('Escape');
  await expect(region(page, 'Log')).toContainText('dollars 0 → 30');
  await expect(strip).toBeHidden();
  await undo(page);
  await expect(strip).toBeVisible();
});
