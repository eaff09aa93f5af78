import { expect, test } from './harness.ts';
import { button, field, go, pick, region } from './window.ts';

test('a GM writes a note, follows its links, rolls its dice and finds it again', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await go(page, 'Notes');
  await button(page, 'New note').click();
  await expect(field(page, 'Note name')).toHaveValue('New note');
  await expect(field(page, 'Note name')).toBeFocused();
  await page.keyboard.type('Doña Eulalia\n');
  await page.keyboard.type('<b>Rides</b> with 3d1 mules from [[santa b');
  await expect(page.getByRole('option')).toHaveText([/Santa Brígida/]);
  await page.getByRole('option').click();
  await page.keyboard.type(' to [[The ford]].\n\n> [!secret]\nShe is a spy.');

  // Cut off before the pause at which typing is saved.
  await page.reload();
  await go(page, 'Notes');
  const note = page.getByRole('article', { name: 'Doña Eulalia' });
  await pick(note, 'Read');
  await expect(note).toContainText('<b>Rides</b> with 3d1 mules from Santa Brígida to The ford.');
  await expect(note.getByRole('note')).toContainText('She is a spy.');
  await button(note, '3d1').click();
  await expect(note).toContainText('3d1 = 3');
  await pick(note, 'For players');
  await expect(note).not.toContainText('spy');

  await note.getByTitle('Make the note “The ford”').click();
  await expect(field(page, 'Note name')).toHaveValue('The ford');
  await button(region(page, 'Linked from'), /Doña Eulalia/).click();
  await note.getByTitle('Cell: Santa Brígida').click();
  await expect(field(page, 'Read aloud')).toHaveValue(/whitewashed town/);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('3d1');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText([/3d1.*Dice/s, /Doña Eulalia/, /3d1 = 3/]);
  await page.getByRole('combobox', { name: 'Search for' }).fill('dona eul');
  await page.keyboard.press('Enter');
  await expect(note).toBeVisible();
});
