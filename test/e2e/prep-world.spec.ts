import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, cellPoint, choice, clickCell, describeCell, field, go, undo, write } from './window.ts';

const FEN = `0101 swamp
0102 swamp village "Eel Market"
0103 forest
0201 swamp
0202 swamp
0203 forest
0301 water
0302 forest
0303 mountain
0102-0303 road
`;

const FEN_TABLE = `Fen encounters
1-3 1d4 giant frogs
4-5 A lantern, far off
6 Mist`;

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const size = (page: Page, cells: string) => page.getByRole('main').getByText(`${cells} cells`, { exact: true });
const row = (page: Page, number: number) => page.getByRole('row', { name: `Row ${number}`, exact: true });
const cell = (page: Page, number: number, column = 1) => row(page, number).getByRole('gridcell').nth(column);

async function typeOver(page: Page, number: number, column: number, text: string) {
  await cell(page, number, column).click();
  await page.keyboard.type(text);
}

async function importMap(page: Page, name = 'fen.txt', text = FEN) {
  await go(page, 'Map');
  await page.getByLabel('Map files').setInputFiles(file(name, text));
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function paste(page: Page, text = FEN_TABLE) {
  await go(page, 'Tables');
  await button(page, 'Paste a table').click();
  await field(page, 'The table’s text').fill(text);
  return page.getByRole('dialog');
}

async function addTable(page: Page) {
  await button(await paste(page), 'Add the table').click();
  await expect(field(page, 'Table name')).toHaveValue('Fen encounters');
}

test.beforeEach(async ({ sixwatch }) => {
  expect(sixwatch.cli('new', 'fen.sixwatch', '--empty').status).toBe(0);
  await sixwatch.start('fen.sixwatch');
});

test.describe('the Map screen', () => {
  test('finds the map among several files, and previews it with its includes', async ({ page }) => {
    await go(page, 'Map');
    await expect(page.getByText('No map yet')).toBeVisible();
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Import a map').click();
    await (
      await chooser
    ).setFiles([
      file('east.txt', '0401 desert\n0402 desert\n'),
      file('fen.txt', `${FEN}include east.txt\ninclude lost.txt\n`),
    ]);

    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('11 cells');
    await expect(dialog.getByRole('note')).toContainText('lost.txt');
    await field(dialog, 'Name').fill('The Fen');
    await button(dialog, 'Import').click();

    await expect(field(page, 'Map name')).toHaveValue('The Fen');
    await expect(size(page, '11')).toBeVisible();
    await expect(page.getByRole('img', { name: /^The party, at/ })).toBeVisible();
  });

  test('says why a dropped file is no map, and imports nothing', async ({ page }) => {
    await go(page, 'Map');
    const dataTransfer = await page.evaluateHandle(`(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['Dear all, the game is off.'], 'fen.txt'));
      return transfer;
    })()`);
    await page.getByText('No map yet').dispatchEvent('drop', { dataTransfer });

    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('map');
    await expect(button(page, 'Import')).toBeDisabled();
    await button(page, 'Cancel').click();
    await expect(page.getByText('No map yet')).toBeVisible();
  });

  test('saves what is typed about a cell to that cell, on leaving it for another', async ({ page }) => {
    await importMap(page);
    await clickCell(page, '0303');
    await write(field(page, 'Name'), 'Heron Peak');
    await button(page, 'Add a feature').click();
    await button(page, 'Tower').click();
    await choice(page, 'Terrain').selectOption('Another word…');
    await write(field(page, 'Terrain'), 'glass');
    await write(field(page, 'Read aloud'), 'Wind, and white birds.');
    await button(page, 'Put the party here').click();
    await field(page, 'Secret').fill('The herons are spies.');
    await clickCell(page, '0201');

    await expect(page.getByRole('heading', { name: '0201' })).toBeVisible();
    await expect(field(page, 'Secret')).toHaveValue('');
    expect(await describeCell(page, '0303')).toContain('0303 · Heron Peak · tower · glass');
    await expect(page.getByRole('img', { name: 'The party, at 0303' })).toBeVisible();
    await field(page, 'Find a cell').fill('heron');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Read aloud')).toHaveValue('Wind, and white birds.');
    await expect(field(page, 'Secret')).toHaveValue('The herons are spies.');
  });

  test('shows the narrowest rule at each cell, and keeps a mistyped chance', async ({ page }) => {
    await addTable(page);
    await importMap(page);
    await page.getByRole('radio', { name: 'Encounters' }).check();
    await choice(page, 'Table for Whole map').selectOption('Fen encounters');
    await write(field(page, 'Chance for Swamp'), '1 in 2');
    await write(field(page, 'Chance for Road'), '1 on 20');
    await expect(page.getByRole('alert')).toContainText('“1 on 20” is not a chance');
    await expect(field(page, 'Chance for Road')).toHaveValue('1 on 20');
    await write(field(page, 'Chance for Road'), '1/20');
    await expect(field(page, 'Chance for Road')).toHaveValue('1 in 20');

    const here = page.getByRole('region', { name: 'Encounters here' }).getByRole('definition');
    for (const [name, chance] of Object.entries({
      '0301': /1 in 6/,
      '0101': /1 in 2 .*swamp/,
      '0102': /1 in 20 .*road/,
    })) {
      await clickCell(page, name);
      await expect(here).toHaveText([chance, /Fen encounters/]);
    }
    await write(field(page, 'Chance for 0102'), 'never');
    await expect(here.first()).toContainText('never');
  });

  test('forces an encounter on a cell, which the party then meets', async ({ page }) => {
    await importMap(page);
    await clickCell(page, '0101');
    await expect(page.getByRole('heading', { name: '0101' })).toBeVisible();
    await button(page, 'Force an encounter').click();
    await write(field(page, 'Forced encounter'), 'Something stirs in the reeds');
    await button(page, 'Link a creature').click();
    await field(page, 'Find a creature').fill('Bog hag');
    await page.keyboard.press('Enter');
    await write(field(page.getByRole('group', { name: 'Bog hag' }), 'How many'), '2');
    await clickCell(page, '0201');
    await button(page, 'Put the party here').click();

    await go(page, 'Run');
    await button(page, 'Move to 0101').press('Enter');
    await expect(page.getByText('Something stirs in the reeds').first()).toBeVisible();
    await expect(page.getByRole('img', { name: 'The party, at 0101' })).toBeVisible();
  });

  test('renames, switches and deletes maps, and undo brings one back', async ({ page }) => {
    await importMap(page);
    await write(field(page, 'Map name'), 'The Fen');
    await importMap(page, 'isle.txt', '0101 sand\n0102 water\n');
    await expect(size(page, '2')).toBeVisible();
    await choice(page, 'Map shown').selectOption('The Fen (party)');
    await expect(size(page, '9')).toBeVisible();
    await page.getByRole('radio', { name: 'Settings' }).check();
    await button(page, 'Delete the map').click();
    await expect(size(page, '2')).toBeVisible();
    await undo(page);
    await expect(field(page, 'Map name')).toHaveValue('The Fen');
  });

  test('follows the party across a wide map on Run, once zoomed in', async ({ page }) => {
    const names = Array.from({ length: 20 * 8 }, (_, n) =>
      String(101 + (n % 20) * 100 + Math.floor(n / 20)).padStart(4, '0'),
    );
    await importMap(page, 'wide.txt', names.map((name) => `${name} hills`).join('\n'));
    await clickCell(page, '1204');
    await expect(page.getByRole('heading', { name: '1204' })).toBeVisible();
    await button(page, 'Put the party here').click();
    await go(page, 'Run');
    for (let step = 0; step < 3; step += 1) await button(page, 'Zoom in').click();
    for (let col = 13; col <= 18; col += 1) await button(page, `Move to ${col}04`).click();
    await expect(page.getByRole('img', { name: 'The party, at 1804' })).toBeInViewport({ ratio: 0.9 });
  });

  test('finds a cell of a huge map, and takes a drag for no click', async ({ page }) => {
    const name = (n: number) => String(n + 1).padStart(2, '0');
    const lines = Array.from({ length: 200 * 200 }, (_, n) => `${name(n % 200)}.${name(Math.floor(n / 200))} forest`);
    await importMap(page, 'wide.txt', lines.join('\n'));
    await field(page, 'Find a cell').fill('150.150');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: '150.150' })).toBeVisible();
    const before = await cellPoint(page, '150.150');

    await page.mouse.move(before.x + 40, before.y + 40);
    await page.mouse.down();
    await page.mouse.move(before.x + 160, before.y + 40, { steps: 4 });
    await page.mouse.up();
    expect((await cellPoint(page, '150.150')).x).not.toBeCloseTo(before.x, -1);
    await expect(page.getByRole('heading', { name: '150.150' })).toBeVisible();
  });
});

test.describe('the Tables screen', () => {
  test('previews a paste, follows other dice, and attaches the table to a terrain', async ({ page }) => {
    await importMap(page);
    const dialog = await paste(page);
    await expect(dialog.getByRole('row')).toHaveText([/frog.*50%/s, /lantern.*33\.3%/s, /Mist.*16\.7%/s]);
    await field(dialog, 'Dice').fill('d8');
    await expect(dialog.getByRole('row').first()).toContainText('37.5%');
    await expect(dialog.getByRole('note')).toHaveText('No row covers 7–8.');
    await field(dialog, 'Dice').fill('d6');
    await choice(dialog, 'Attach to').selectOption('Swamp (4 cells)');
    await field(dialog, 'Chance').fill('2 in 6');
    await button(dialog, 'Add the table').click();

    const uses = page.getByRole('region', { name: 'Where it is used' });
    await expect(uses.getByRole('listitem')).toHaveText([/Swamp\s+2 in 6/]);
    await button(uses, 'Detach from Swamp').click();
    await expect(uses.getByText('no part of a map yet')).toBeVisible();
    await button(uses, 'Attach…').click();
    await choice(page, 'Attach to').selectOption('Whole map');
    await button(page, 'Attach').click();
    await expect(uses.getByRole('listitem')).toHaveText(['Whole map']);
  });

  test('adds only the ticked tables of a paste', async ({ page }) => {
    const dialog = await paste(page, `${FEN_TABLE}\n\nWeather\n1 Rain\n2 Fog\n\nSmells\n1 Peat\n2 Smoke`);
    await dialog.getByRole('checkbox', { name: 'Add Weather' }).uncheck();
    await button(dialog, 'Add 2 tables').click();
    await expect(page.getByRole('region', { name: 'Tables' }).getByRole('listitem')).toHaveText([/Fen/, /Smells/]);
  });

  test('gives each nameless paste a name of its own', async ({ page }) => {
    for (const name of ['Pasted table', 'Pasted table 2']) {
      await button(await paste(page, '1 Rain\n2 Fog'), 'Add the table').click();
      await expect(field(page, 'Table name')).toHaveValue(name);
    }
  });

  test('keeps refused dice and ranges in their fields, and warns of a gap', async ({ page }) => {
    await addTable(page);
    await write(field(page, 'Dice'), '2d');
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(field(page, 'Dice')).toHaveValue('2d');
    await write(field(page, 'Dice'), '2d6');
    await expect(row(page, 3)).toContainText('13.9%');
    await expect(page.getByRole('main').getByRole('note').first()).toContainText('7');

    await typeOver(page, 3, 0, 'six up\n');
    await expect(page.getByRole('alert')).toContainText('“six up” is not a range');
    await write(field(row(page, 3), 'Range'), '6+');
    await expect(row(page, 3)).toContainText('72.2%');
    await expect(page.getByRole('alert')).toBeHidden();
  });

  test('says so when a refused text is left behind for another screen', async ({ page }) => {
    await addTable(page);
    await field(page, 'Dice').fill('2d');
    await go(page, 'Map');
    await expect(page.getByRole('alert')).toContainText('Dice was not changed to “2d”');
  });

  test('keeps an edit that is left by clicking on another change', async ({ page }) => {
    await addTable(page);
    await typeOver(page, 3, 1, '3 eels');
    await button(page, 'Move the row up').click();
    await expect(field(page, 'How many')).toHaveValue('3');
    await cell(page, 3).click();
    await button(page, 'Delete the row').click();

    await expect(page.getByRole('main').getByRole('note').first()).toHaveText('No row covers 5–6.');
    await expect(row(page, 2)).toHaveText(/^4\s*3 eels/);
  });

  test('adds a missing creature to the bestiary, from where other rows can pick it', async ({ page }) => {
    await addTable(page);
    await expect(page.getByRole('main').getByRole('note')).toContainText(
      'Not in the bestiary: Giant frog. It fights with a plain sheet',
    );
    await page.getByRole('button', { name: /to the bestiary$/ }).click();
    await expect(page.getByRole('main').getByRole('note')).toBeHidden();

    await cell(page, 3).click();
    await button(page, 'Link a creature').click();
    await page.getByRole('dialog').getByRole('button', { name: /frog/i }).click();
    await write(field(page, 'How many'), '2d6');
    await page.getByTitle('Open in the bestiary').click();
    await expect(page.getByRole('main', { name: 'Bestiary' })).toContainText(/giant frog/i);
    await go(page, 'Tables');
    await expect(cell(page, 3)).toContainText('2d6 Giant frog');
  });

  test('gives a first-time entry once, until it is reset', async ({ page }) => {
    await addTable(page);
    await write(field(page, 'Dice'), '6');
    await cell(page, 3).click();
    await button(page, 'Add a first-time entry').click();
    await page.keyboard.type('A drowned bell');
    const result = page.getByRole('article', { name: 'Result', exact: true });

    await button(page, 'Roll in play').click();
    await expect(result).toContainText('A drowned bell');
    await button(page, 'Roll in play').click();
    await expect(result).toContainText('Mist');
    await button(page, 'Reset the row').click();
    await button(page, 'Roll in play').click();
    await expect(result).toContainText('A drowned bell');
    await undo(page);
    await expect(result).toContainText('Mist');
    await expect(cell(page, 3, 2)).toHaveText('A drowned bell');
  });

  test('starts a blank table, and deletes it without asking', async ({ page }) => {
    await go(page, 'Tables');
    await button(page, 'New table').click();
    await typeOver(page, 1, 1, 'Rain');
    await button(page, 'Delete the table').click();
    await expect(page.getByText('No tables yet')).toBeVisible();
    await undo(page);
    await expect(cell(page, 1)).toHaveText('Rain');
  });
});
