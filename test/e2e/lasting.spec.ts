import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, region, undo } from './window.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await expect(button(page, 'Roll the table')).toBeVisible();
  await call(page, 'roster.join', { text: '2 bandits' });
  await expect(button(page, 'Park the fight')).toBeVisible();
});

test('a condition ends at the turn that was named, with a reminder, and undo brings it back', async ({ page }) => {
  const [holder, , third] = (await call(page, 'fight.view', {})).fighters;
  await page.keyboard.press('c');
  await page.keyboard.type('Dazzled');
  await choice(page, 'Lasts').selectOption('Start of the next turn of…');
  await choice(page, 'Whose turn').selectOption(third.name);
  await page.getByRole('dialog').getByRole('checkbox', { name: holder.name }).check();
  await button(page, 'Give it').click();
  const roster = page.getByRole('list', { name: 'Order of play' });
  await expect(roster).toContainText('Dazzled');
  await call(page, 'roster.nextTurn', {});
  await call(page, 'roster.nextTurn', {});
  const reminder = region(page, 'Conditions that have ended');
  await expect(reminder).toContainText(`Dazzled ends for ${holder.name}`);
  await expect(roster).not.toContainText('Dazzled');
  await undo(page);
  await expect(roster).toContainText('Dazzled');
  await expect(reminder).not.toContainText('Dazzled');
});

test('a fight is parked for another, resumed, and summed up as it ends', async ({ page }) => {
  await page.keyboard.press('p');
  const parked = page.getByRole('list', { name: 'Parked fights' });
  await expect(parked).toContainText('Parked in round 1');
  await call(page, 'roster.join', { text: 'Ogre' });
  await button(page, 'Resume the fight with Bandit × 2').click();
  await expect(parked).toContainText('Ogre');
  for (const { id, side } of (await call(page, 'fight.view', {})).fighters) {
    if (side === 'foes') await call(page, 'character.edit', { id, tracks: { hp: 0 } });
    else await call(page, 'condition.give', { ids: [id], condition: 'Dazzled', lasts: { kind: 'rounds', rounds: 9 } });
  }
  await expect(button(page, 'End it and take the loot')).toBeVisible();
  await button(page, 'End the fight').click();
  const summary = region(page, 'Summary of the fight');
  await expect(summary).toContainText('The party has won');
  await expect(summary).toContainText('Dazzled');
  await button(summary, 'Dismiss the summary').click();
  await expect(summary).toBeHidden();
});

test('the focus stays in a dialog when the row that had it is removed', async ({ page }) => {
  const ids = (await call(page, 'fight.view', {})).fighters.map(({ id }) => id);
  await call(page, 'condition.give', { ids, condition: 'Dazzled', lasts: { kind: 'usual' } });
  await page.keyboard.press('c');
  const end = button(page, /^End Dazzled for/);
  await end.press('Enter');
  await expect(end).toBeHidden();
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
});
