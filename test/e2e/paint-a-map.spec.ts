import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, choice, clickCell, dragOver, field, go, region, undo, write } from './window.ts';

const choose = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true }).check();
const latestStep = (page: Page) => button(page, /^Undo/);

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function open(page: Page, name: string) {
  await type(page, 'Find a cell', name);
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

test.beforeEach(async ({ sixwatch, page }) => {
  expect(sixwatch.cli('new', 'isle.sixwatch', '--empty').status).toBe(0);
  await sixwatch.start('isle.sixwatch');
  await go(page, 'Map');
  await button(page, 'New map').click();
  await field(page, 'Name').fill('Gull Isle');
  await page.getByLabel('Columns').fill('12');
  await page.getByLabel('Rows', { exact: true }).fill('8');
  await choice(page, 'Covered with').selectOption('Water');
  await button(page, 'Create').click();
  await expect(page.getByText('96 cells', { exact: true })).toBeVisible();
});

test('paints an island, a stroke to an undo step', async ({ page }) => {
  await choose(page, 'Brush', '5');
  await dragOver(page, ['0504', '0804']);
  await choose(page, 'Terrain', 'Forest');
  await choose(page, 'Brush', '3');
  await dragOver(page, ['0404', '0504']);
  await type(page, 'A terrain of your own', 'salt flats');
  await choose(page, 'Brush', '1');
  await dragOver(page, ['0905', '1004']);
  await choose(page, 'Terrain', 'Mountains');
  await dragOver(page, ['0703', '0803']);
  await dragOver(page, ['0404', '0704']);
  await undo(page);

  await choose(page, 'What to paint', 'Regions');
  await type(page, 'Name a new region', 'The Tangle');
  await choose(page, 'Brush', 'Fill');
  await clickCell(page, '0404');
  await choose(page, 'What to paint', 'Paths');
  await choose(page, 'Kind of path', 'River');
  await field(page, 'Name of what you draw').fill('The Eel');
  await dragOver(page, ['0703', '0707']);
  await choose(page, 'Kind of path', 'Road');
  await dragOver(page, ['0505', '0705', '0905']);
  await choose(page, 'Stroke', 'Erase');
  await clickCell(page, '0905');
  await choose(page, 'What to paint', 'Features');
  await clickCell(page, '0705');
  await choose(page, 'What to paint', 'Fog');
  await clickCell(page, '0705');
  await expect(latestStep(page)).toHaveAccessibleName(/Mark as seen/);

  await open(page, '0504');
  await expect(choice(page, 'Terrain')).toHaveValue('forest');
  await expect(choice(page, 'Region')).toHaveValue('The Tangle');
  await expect(page.getByRole('radio', { name: 'Unknown' })).toBeChecked();
  await open(page, '0905');
  await expect(choice(page, 'Terrain')).toHaveValue('salt flats');
  await expect(field(page, 'Name of the road')).toBeHidden();
  await open(page, '0705');
  await expect(choice(page, 'Region')).toHaveValue('');
  await expect(field(page, 'Name of the river')).toHaveValue('The Eel');
  await expect(field(page, 'Name of the road')).toBeVisible();
  await expect(button(page, 'Remove village')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Seen' })).toBeChecked();
});

test('adds and removes cells, sparing one with writing', async ({ page }) => {
  await open(page, '0102');
  await write(field(page, 'Secret'), 'A wreck');
  await choose(page, 'Panel', 'Paint');
  await choose(page, 'What to paint', 'Cells');
  await dragOver(page, ['1303', '1304']);
  await expect(page.getByText('98 cells')).toBeVisible();
  await choose(page, 'Stroke', 'Remove');
  await dragOver(page, ['0101', '0104']);
  await expect(page.getByText('95 cells')).toBeVisible();
  await expect(page.getByText(/Kept 0102/)).toBeVisible();
  await open(page, '0102');
  await button(page, 'Remove the cell').click();
  await expect(page.getByText('Removed 0102, with a secret.')).toBeVisible();
  await undo(page);
  await expect(field(page, 'Secret')).toHaveValue('A wreck');
});

test('opens a cell into a dungeon, whose rooms are pasted, reordered and linked', async ({ page }) => {
  await go(page, 'Tables');
  await button(page, 'New table').click();
  await write(field(page, 'Table name'), 'Grave goods');
  await go(page, 'Map');
  await open(page, '0604');
  await write(field(page, 'Name'), 'The Barrow');
  await button(page, 'Open into a map or rooms').click();
  await button(page, 'A new list of rooms').click();
  await button(page, 'Create').click();
  await expect(field(page, 'Map name')).toHaveValue('The Barrow');

  await type(page, 'New rooms', '1. Gate: rusted half open\n2. Hall of urns\n3. Crypt: cold, and very still');
  const rooms = region(page, 'Rooms').getByRole('listitem');
  await rooms.getByText('Crypt').click();
  await expect(field(page, 'Read aloud')).toHaveValue('cold, and very still');
  await write(field(page, 'Secret'), 'The king is awake.');
  await button(page, 'Link an NPC or a table').click();
  await type(page, 'Find an NPC or a table', 'grave');
  await button(page, 'Move room 3 up').click();
  await expect(rooms).toHaveText([/Gate/, /Crypt.*secret/s, /Hall/]);
  await rooms.last().dragTo(rooms.first());
  await expect(rooms).toHaveText([/Hall/, /Gate/, /Crypt/]);
  await rooms.getByText('Crypt').click();

  await button(page, 'Grave goods').click();
  await expect(field(page, 'Table name')).toHaveValue('Grave goods');
  await go(page, 'Map');
  await expect(field(page, 'Secret')).toHaveValue('The king is awake.');
  await button(page, 'Remove the room').click();
  await expect(rooms).toHaveCount(2);
  await expect(choice(page, 'Map shown').getByRole('option')).toHaveText(['Gull Isle', '› The Barrow']);
  await choose(page, 'Panel', 'Travel');
  await button(page, 'Gull Isle, 0604').click();
  await expect(button(page, 'The Barrow')).toBeVisible();
});

test('changes a map’s grid, numbering and fog', async ({ page }) => {
  await open(page, '0304');
  await write(field(page, 'Name'), 'Seal Rock');
  await choose(page, 'Fog', 'Visited');
  await choose(page, 'Panel', 'Settings');
  await choose(page, 'Grid', 'Pointy hexes');
  await choose(page, 'Style of numbers', 'C4');
  await expect(field(page, 'Number of the first cell')).toHaveValue('A1');
  await write(field(page, 'Number of the first cell'), 'first');
  await expect(page.getByRole('alert')).toContainText('Write it like A1');
  await write(field(page, 'Number of the first cell'), 'B1');
  await choose(page, 'Fog lifts', 'Only by hand');
  await button(page, 'Reset the fog').click();
  await expect(latestStep(page)).toHaveAccessibleName(/Reset the fog/);

  await type(page, 'Find a cell', 'seal');
  await expect(page.getByRole('heading', { name: 'D4' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Unknown' })).toBeChecked();
});
