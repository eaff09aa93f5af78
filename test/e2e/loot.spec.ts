import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field } from './window.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await expect(button(page, 'Roll the table')).toBeVisible();
});

test('the fallen leave loot on Run, which is shared out', async ({ page }) => {
  await call(page, 'fight.bringIn', { joining: [{ creatureId: null, name: 'Bandit', count: 2, side: 'foes' }] });
  const fight = await call(page, 'fight.view', {});
  for (const { id, side } of fight.fighters) {
    if (side === 'foes') await call(page, 'character.edit', { id, tracks: { hp: 0 } });
  }
  await expect(button(page, 'End it and take the loot')).toBeVisible();
  await button(page, 'End the fight').click();
  const here = page.getByRole('group', { name: 'Lying here' });
  await expect(here).toContainText('Bow ×2');
  await button(here, 'Share out Bandit × 2').click();
  await choice(page, 'Taken by').selectOption('Tito');
  await button(page, 'Take one Bow').click();
  await expect(page.getByText('Tito takes Bow from Bandit × 2')).toBeVisible();
  await button(page, 'Take it all').click();
  await expect(here).toBeHidden();
});

test('a find is read and corrected, and supplies and lights are kept', async ({ page }) => {
  await button(page, 'Loot and supplies').click();
  await field(page, 'What is found').fill('30 silver, 9 rations and a brass lamp');
  await button(page, 'Read it').click();
  await expect(field(page, 'Thing, line 3')).toHaveValue('Brass lamp');
  await field(page, 'How many, line 2').fill('12');
  await button(page, 'Add rations').click();
  await button(page, 'Add fuel').click();
  await expect(field(page, 'Fuel carried')).toBeVisible();
  await button(page, 'The party takes it').click();
  await expect(page.getByRole('group', { name: 'Supply of Rations' })).toContainText('Stores 12');
  await button(page, 'Light Torch').click();
  await button(page, 'Close').click();
  await expect(page.getByRole('note', { name: 'Next' })).toContainText('Torch burns out');
});
