import { expect, test } from './harness.ts';
import { button, choice, go, region, typeFaces, undo, useRealDice } from './window.ts';

test('Drudgeons: each action spends a part of the day, and the sixth sets off an event', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'case.sixwatch', '--ruleset', 'drudgeons');
  await sixwatch.start('case.sixwatch');
  const [clock, actor] = [page.getByRole('timer'), region(page, 'Actor')];
  const event = page.getByRole('status', { name: 'Timed events' });
  await go(page, 'Run');
  await useRealDice(page, 'Everyone');
  await button(region(page, 'The party'), 'Sal Moretti').click();

  await choice(actor, 'Check').selectOption('Dexterity');
  await button(actor, 'Investigate').click();
  await typeFaces(page, 'Check', '14');
  await expect(region(page, 'Log')).toContainText('Sal Moretti spends the morning searching a scene (no progress)');
  await expect(clock).toHaveText('Day 1 · Noon');
  await expect(page.getByRole('banner')).toContainText(/Gannet Pier\s*in 5 parts/);

  for (const then of ['1 · Afternoon', '1 · Evening', '1 · Midnight', '1 · Pre-dawn', '2 · Morning']) {
    await expect(event).toBeHidden();
    await button(actor, 'Investigate').click();
    await expect(clock).toHaveText(`Day ${then}`);
  }
  await expect(event).toContainText('The enemy gains in strength');

  await undo(page);
  await expect(clock).toHaveText('Day 1 · Pre-dawn');
  await expect(event).toBeHidden();
});
