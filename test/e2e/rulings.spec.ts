import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, region, typeFaces, useRealDice } from './window.ts';

test('a miss is overruled after a loose roll, the ruling comes back, and the log is filtered', async ({
  page,
  sixwatch,
}) => {
  sixwatch.cli('new', 'road.sixwatch', '--ruleset', 'classic-d20');
  await sixwatch.start('road.sixwatch');
  await go(page, 'Run');
  const [log, actor] = [region(page, 'Log'), region(page, 'Actor')];
  const overrule = page.getByRole('dialog', { name: 'Overrule' });
  const reminder = actor.getByRole('note', { name: 'Your rulings' });
  const bear = (await call(page, 'character.list', {})).find(({ name }) => name === 'Cave bear')!;
  await call(page, 'fight.bringIn', { joining: [{ creatureId: bear.id, name: bear.name, count: 1 }] });
  const fight = (await call(page, 'fight.view', {}))!;
  if (fight.fighters.find(({ id }) => id === fight.acting[0])!.side !== 'party')
    await call(page, 'roster.nextTurn', {});

  await useRealDice(page, 'Players');
  await button(actor, 'Attack Cave bear').click();
  await typeFaces(page, 'd20', '5');
  await expect(log).toContainText('(a miss)');
  await field(page, 'Dice').fill('d1');
  await page.keyboard.press('Enter');
  await expect(log).toContainText('d1 = 1');

  await button(log, /attacks Cave bear/).click();
  await button(log, /^needs \d+ .*a miss/).click();
  await overrule.getByRole('textbox').fill('4');
  await page.keyboard.press('Enter');
  await typeFaces(page, 'Damage', '1');
  await expect(log).toContainText(/d1 = 1.*needs 4 \(overruled, was \d+\): a hit/s);

  await button(log, /^Damage/).click();
  await field(overrule, 'Or count it as').fill('9');
  await page.keyboard.press('Enter');
  await expect(log).toContainText('9 (overruled, was 1)');

  await expect(reminder).toBeHidden();
  await page.keyboard.press('r');
  await field(page, 'What you ruled').fill('A sleeping beast has no armour to speak of.');
  await expect(choice(page, 'For the action')).toHaveValue('attack');
  await page.keyboard.press('Enter');
  await expect(reminder).toContainText('A sleeping beast');

  await button(page, 'Filter the log').click();
  await choice(page, 'Kind of line').selectOption('Actions');
  await choice(page, 'Fighter in the log').selectOption('Cave bear');
  await choice(page, 'Round in the log').selectOption('Round 1');
  await expect(log).toContainText('attacks Cave bear');
  await expect(log).not.toContainText('d1 = 1');
  await choice(page, 'Kind of line').selectOption('Travel');
  await expect(log).toContainText('No line fits');
  await button(page, 'Show the whole log').click();
  await expect(log).toContainText('d1 = 1');

  await button(page, 'Rulings').click();
  const list = page.getByRole('dialog', { name: 'Rulings' });
  await list.getByRole('searchbox').fill('drowning');
  await expect(list).toContainText('No ruling holds');
  await list.getByRole('searchbox').fill('beast attack');
  await button(list, /^Edit/).click();
  await choice(page, 'Only with').fill('Ogre');
  await page.keyboard.press('Enter');
  await expect(list).toContainText('Only with Ogre');
  await expect(reminder).toBeHidden();
  await button(list, /^Remove/).click();
  await expect(list).toContainText('No rulings yet');
});
