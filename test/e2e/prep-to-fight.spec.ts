import { expect, test } from './harness.ts';
import { button, field, go, typeFaces, useRealDice } from './window.ts';

test('a GM pastes a table and a stat block, links them, rolls, and fights the result', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'fen.sixwatch', '--ruleset', 'classic-d20');
  await sixwatch.start('fen.sixwatch');
  await useRealDice(page, 'Everyone');
  const dialog = page.getByRole('dialog');

  await go(page, 'Bestiary');
  await button(page, 'Import…').click();
  await field(dialog, 'Stat blocks').fill('Bog hag: AC 5 [14], HD 3 (15hp), Att 1 × claw (1d8), ML 8');
  await button(dialog, 'Preview').click();
  await button(dialog, 'Add 1 creature').click();

  await go(page, 'Tables');
  await button(page, 'Paste a table').click();
  await dialog.getByRole('textbox').first().fill('d4 Fen meetings\n1-3 Mist\n4 A cackle in the reeds');
  await button(dialog, 'Add the table').click();
  await page.getByRole('grid').getByText('A cackle in the reeds').dblclick();
  await page.keyboard.press('End');
  await page.keyboard.type(': 2 [[bog\n\n');
  await expect(page.getByRole('grid')).toContainText('Bog hag');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');

  await button(page, 'Roll in play').click();
  await typeFaces(page, 'Fen meetings', '4');
  const result = page.getByRole('article', { name: 'Result', exact: true });
  await expect(result).toContainText('A cackle in the reeds: 2 Bog hag');
  await button(result, 'Fight them').click();
  await typeFaces(page, 'Initiative of The party', '6');
  await typeFaces(page, 'Initiative of The foes', '1');

  const hags = page.getByRole('list', { name: 'Order of play' }).getByRole('listitem').filter({ hasText: 'Bog hag' });
  await expect(hags).toHaveCount(2);
  await button(page, 'Attack Bog hag 1').click();
  await typeFaces(page, 'To hit', '19');
  await typeFaces(page, 'Damage', '4');
  await expect(page.getByText(/attacks Bog hag 1 .*a hit/).first()).toBeVisible();
  const hag = JSON.parse(sixwatch.cli('export', 'fen.sixwatch').stdout).characters.find(
    ({ name }) => name === 'Bog hag 1',
  );
  expect(hag.sheet).toMatchObject({ stated_ac: 14, full_hp: 15 });
  expect(hag.tracks.hp).toBeLessThan(15);
});
