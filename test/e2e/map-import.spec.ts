import type { Page } from '@playwright/test';
import { postChanges } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, undo, write } from './window.ts';

const FEN = `0101 swamp
0102 swamp village "Eel Market"
0103 gloop
0201 swamp
0202 forest
0203 gloop
0301 water
0302 forest
0303 mountain
0102-0303 road
`;

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(`(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
    return transfer;
  })()`);
  await page.locator('body').dispatchEvent('drop', { dataTransfer });
}

test.beforeEach(async ({ sixwatch, page }) => {
  expect(sixwatch.cli('new', 'fen.sixwatch', '--empty').status).toBe(0);
  await sixwatch.start('fen.sixwatch');
  await expect(page.getByRole('main')).toBeVisible();
});

test('previews a dropped map, merges its key, and takes a revision', async ({ page, sixwatch }) => {
  const campaign = () => JSON.parse(sixwatch.cli('export', 'fen.sixwatch', '--json').stdout);
  const at = ({ cells }, col, row) => cells.find((cell) => cell.col === col && cell.row === row);
  const dialog = page.getByRole('dialog');
  async function confirm(word: string) {
    await button(dialog, word).click();
    await expect(dialog).toBeHidden();
    return campaign();
  }

  await drop(page, 'fen.txt', `${FEN}include east.txt\n`);
  await expect(dialog.getByRole('note')).toContainText('east.txt');
  const chooser = page.waitForEvent('filechooser');
  await button(dialog, 'Add east.txt…').click();
  await (await chooser).setFiles(file('east (1).txt', '0401 desert\n'));
  await expect(dialog).toContainText('10 cells');
  await expect(dialog.getByRole('note')).toHaveCount(0);

  await postChanges(page);
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  await pick(dialog, 'Odd columns');
  await choice(dialog, 'Numbering').selectOption('Like C4');
  await write(field(dialog, 'Upper left cell'), 'A11');
  await pick(dialog, 'Terrains');
  await choice(dialog, 'Terrain for gloop').selectOption('Jungle');
  const imported = await confirm('Import');
  expect(sent.join()).not.toMatch(/base64|map\.preview/);
  await expect(field(page, 'Map name')).toHaveValue('fen');
  expect(imported.maps[0].grid).toEqual({ shape: 'hex-flat', shift: 'odd' });
  expect(at(imported, 1, 3).terrain).toBe('jungle');

  await go(page, 'Rules');
  await drop(
    page,
    'key.csv',
    'Hex,Name,Description\nB12,Heronry,Nests in every tree.\nH19,Far Off,Nobody goes here.\n',
  );
  await expect(dialog.getByRole('list', { name: 'Cells changed' })).toContainText('B12');
  await expect(dialog.getByRole('list', { name: 'Cells not on this map' })).toContainText(/H19.*Nobody goes here/);
  const keyed = await confirm('Merge');
  expect(at(keyed, 2, 2)).toMatchObject({ label: 'Heronry', notes: 'Nests in every tree.' });

  await page.getByLabel('Map files').setInputFiles(file('fen.txt', FEN.replace('0202 forest', '0202 gloop')));
  await button(dialog, 'Revise it instead').click();
  await expect(dialog.getByRole('list', { name: 'Cells changed' })).toHaveText('B12 forest → jungle');
  await expect(dialog).toContainText('1 cell removed');
  const revised = await confirm('Revise');
  expect(at(revised, 2, 2)).toEqual({ ...at(keyed, 2, 2), terrain: 'jungle', source: 'gloop' });
  expect([revised.maps, revised.parties, revised.cells.length]).toEqual([keyed.maps, keyed.parties, 9]);

  await undo(page);
  await expect.poll(campaign).toEqual(keyed);
  await undo(page);
  await expect.poll(campaign).toEqual(imported);
});

test('names a file that is no map', async ({ page }) => {
  await drop(page, 'letter.txt', 'Dear all, we play on Friday.');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('letter.txt');
  await expect(button(page, 'Import')).toBeDisabled();
});

test('makes a map of a key that gives the row first', async ({ page, sixwatch }) => {
  await drop(page, 'key.csv', 'Hex,Terrain,Name\n0103,Forest,Ash\n0104,Hills,\n');
  await page.getByRole('checkbox', { name: 'The key gives the row first' }).check();
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const { maps, cells } = JSON.parse(sixwatch.cli('export', 'fen.sixwatch', '--json').stdout);
  expect(maps[0].naming).toMatchObject({ swapped: true });
  expect(cells[0]).toMatchObject({ col: 3, row: 1, label: 'Ash' });
});

test('hands a picture on to have its grid fitted', async ({ page }) => {
  await drop(
    page,
    'scan.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><circle r="90"/></svg>',
  );
  await expect(page.getByRole('dialog', { name: /picture/i })).toBeVisible();
});
