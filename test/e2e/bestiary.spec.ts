import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, undo } from './window.ts';

test('a pasted stat block is previewed, imported, found, and updated', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'fen.sixwatch', '--ruleset', 'classic-d20');
  await sixwatch.start('fen.sixwatch');
  await go(page, 'Bestiary');
  const dialog = page.getByRole('dialog', { name: 'Import creatures' });
  const creatures = region(page, 'NPCs and bestiary').getByRole('listitem').getByRole('button');
  async function paste(text) {
    await button(page, 'Import…').click();
    await field(dialog, 'Stat blocks').fill(text);
    await button(dialog, 'Preview').click();
  }

  await paste('Bog hag: AC 5, HD 3, hp 15, Att 2 claws (1d4), ML 8\n\nLeech: AC 9, HD 1, Att bite (1d2)');
  await expect(region(page, 'On the sheet')).toContainText('AC (ascending) 14');
  await pick(dialog, 'Ascending');
  await expect(region(page, 'On the sheet')).toContainText('AC (ascending) 5');
  await choice(dialog, 'Morale').selectOption('Keep as text');
  await expect(region(page, 'Kept as text')).toContainText('Morale. 8');
  await dialog.getByRole('checkbox', { name: 'Import Leech' }).uncheck();
  await button(dialog, 'Add 1 creature').click();
  await choice(page, 'Source').selectOption('Pasted');
  await expect(creatures).toHaveText([/Bog hag\s*15 HP/]);

  await paste('Bog hag: AC 5, HD 3, hp 20, Att 2 claws (1d4), ML 8');
  await button(dialog, 'Update 1 creature').click();
  await expect(creatures).toHaveText([/Bog hag\s*20 HP/]);
  await undo(page);
  await expect(creatures).toHaveText([/Bog hag\s*15 HP/]);
});
