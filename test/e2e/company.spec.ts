import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, undo, write } from './window.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await go(page, 'Party');
});

test('one character is left at a cell, and another is replaced in one step', async ({ page }) => {
  await button(page, 'Who is here').click();
  await choice(page, 'Presence of Tito').selectOption('Left at a cell');
  await write(field(page, 'Cell where Tito waits'), '3B');
  await expect(region(page, 'Who is here')).toContainText('Waits at 3B');

  await button(page, 'Replace Bruno').click();
  await button(page, 'Make the character…').click();
  await field(page.getByRole('dialog'), 'Name').fill('Celia');
  await pick(page, 'A plain sheet');
  await button(page, 'Create').click();
  await expect(choice(page, 'Presence of Bruno')).toHaveValue('dead');
  await expect(choice(page, 'Presence of Celia')).toHaveValue('present');
  await button(page, 'Characters').click();
  await expect(button(page, /^Bruno/)).toContainText('Dead');
  await button(page, 'Who is here').click();
  await undo(page);
  await expect(choice(page, 'Presence of Bruno')).toHaveValue('present');
  await expect(choice(page, 'Presence of Celia')).toHaveCount(0);

  await call(page, 'party.place', { at: '3B' });
  await go(page, 'Run');
  await expect(button(page, 'Take Tito along')).toBeVisible();
  await button(page, 'Take Tito along').click();
  await expect(button(page, 'Take Tito along')).toHaveCount(0);
});

test('a guide is hired, goes unpaid, and is dismissed', async ({ page }) => {
  await button(page, 'Followers').click();
  await button(page, 'Hire a follower').click();
  const dialog = page.getByRole('dialog', { name: 'Hire a follower' });
  await field(dialog, 'Name').fill('Ximena');
  await field(dialog, 'Work').fill('guide');
  await choice(dialog, 'Employer').selectOption('Amaya');
  await dialog.getByRole('group', { name: 'Wage' }).getByRole('textbox').first().fill('5000');
  await button(dialog, 'Hire').click();
  const card = page.getByRole('article', { name: 'Ximena' });
  await expect(card).toContainText(/Amaya pays 5,?000 .* a day/);

  await call(page, 'clock.spend', { seconds: 86_400 });
  await expect(card).toContainText('Ximena is owed');
  await button(card, 'Dismiss').click();
  await button(card, 'Write off').click();
  await expect(card).toHaveCount(0);
});
