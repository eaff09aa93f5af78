import type { Locator, Page } from '@playwright/test';
import { parseCellName } from '../../shared/cell-names.ts';
import { centreOf } from '../../shared/grid.ts';
import type { Grid, Naming } from '../../shared/map.ts';
import { expect } from './harness.ts';

type Within = Page | Locator;

export const button = (within: Within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
export const field = (within: Within, name: string) => within.getByRole('textbox', { name, exact: true });
export const choice = (within: Within, name: string) => within.getByRole('combobox', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const pick = (within: Within, name: string) => within.getByRole('radio', { name }).check();
export const go = (page: Page, screen: string) => button(page.getByRole('navigation'), screen).click();
export const undo = (page: Page) => button(page, /^Undo/).click();

export async function write(input: Locator, text: string) {
  await input.fill(text);
  await input.blur();
}

export async function useRealDice(page: Page, whose: 'Nobody' | 'Players' | 'Everyone') {
  const saved = page.waitForResponse((response) => response.request().postData()?.includes('app.state') ?? false);
  await pick(page, whose);
  await saved;
}

/** Types in real dice, once the question that holds these words is up. */
export async function typeFaces(page: Page, asked: string | RegExp, faces: string) {
  const dialog = page.getByRole('dialog', { name: 'Roll real dice' });
  await expect(dialog).toContainText(asked);
  await dialog.getByRole('textbox', { name: /^Faces?$/ }).fill(faces);
  const question = await dialog.allTextContents();
  await page.keyboard.press('Enter');
  // Else the next answer could go to this question, whose words may be alike.
  await expect.poll(() => dialog.allTextContents()).not.toEqual(question);
}

/** Makes someone on the Party or Bestiary screen, by its button for that. */
export async function beginCharacter(page: Page, what: string, name: string, way: string) {
  await button(page, what).click();
  await field(page.getByRole('dialog'), 'Name').fill(name);
  await pick(page, way);
  await button(page, 'Create').click();
}

/** The map's frame, once it has stopped moving and has all its cells. */
export async function settledMap(within: Within) {
  const frame = within.getByRole('application', { name: 'Map', exact: true });
  await expect(frame).toHaveAttribute('aria-busy', 'false');
  return frame;
}

/** The point of the map that is in the middle of its frame, and the pixels to one of the grid's units. */
export async function mapView(within: Within) {
  const [x = 0, y = 0, scale = 1] = (await (await settledMap(within)).getAttribute('data-view'))!
    .split(' ')
    .map(Number);
  return { x, y, scale };
}

/** Where a cell is in the window. One that is out of view is first panned to, as by a trackpad. */
export async function cellPoint(within: Within, name: string) {
  const frame = await settledMap(within);
  const { grid, naming } = JSON.parse((await frame.getAttribute('data-grid'))!) as { grid: Grid; naming: Naming };
  const cell = parseCellName(naming, name);
  if (!cell) throw new Error(`This map names no cell ${name}.`);
  const centre = centreOf(grid, cell);
  const box = (await frame.boundingBox())!;
  const fromMiddle = async () => {
    const { x, y, scale } = await mapView(within);
    return { x: (centre.x - x) * scale, y: (centre.y - y) * scale };
  };
  let { x, y } = await fromMiddle();
  if (Math.abs(x) > box.width / 2 - 4 || Math.abs(y) > box.height / 2 - 4) {
    await frame.dispatchEvent('wheel', { deltaX: x || 0.1, deltaY: y });
    ({ x, y } = await fromMiddle());
  }
  return { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
}

const mouseOf = (within: Within) => ('mouse' in within ? within : within.page()).mouse;

export async function clickCell(within: Within, name: string) {
  const { x, y } = await cellPoint(within, name);
  await mouseOf(within).click(x, y);
}

/** Presses on the first cell, and lets go on the last. */
export async function dragOver(within: Within, names: string[]) {
  for (const [index, name] of names.entries()) {
    const { x, y } = await cellPoint(within, name);
    await mouseOf(within).move(x, y);
    if (index === 0) await mouseOf(within).down();
  }
  await mouseOf(within).up();
}

/** What the map says of a cell when the pointer is over it. Null off the map, and while a brush is in hand. */
export async function describeCell(within: Within, name: string) {
  const { x, y } = await cellPoint(within, name);
  await mouseOf(within).move(x, y);
  return (await settledMap(within)).getAttribute('title');
}
