import type { Page } from '@playwright/test';
import { centreOf, cornersOf } from '../../shared/grid.ts';
import type { Cell, Grid, Point } from '../../shared/map.ts';
import { expect } from './harness.ts';
import { button, choice, field, go, write } from './window.ts';

/** A printed map whose first cell is 0101. `stretch` widens it, and `turn` is in degrees. */
export type Print = { grid: Grid; cols: number; rows: number; stretch?: number; turn?: number };
export type Upload = { name: string; mimeType: string; buffer: Buffer };

export const VALLEY: Print = {
  grid: { shape: 'hex-flat', shift: 'even' },
  cols: 14,
  rows: 9,
  stretch: 1.15,
  turn: 1.5,
};

const UNIT_PX = 40;
const MARGIN = 3;

export function sizeOf({ grid, cols, rows, stretch = 1 }: Print) {
  const far = centreOf(grid, { col: cols, row: rows });
  return { width: Math.round((far.x + MARGIN) * UNIT_PX * stretch), height: Math.round((far.y + MARGIN) * UNIT_PX) };
}

function onPaper({ stretch = 1, turn = 0 }: Print, { x, y }: Point): Point {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return { x: ((x + 0.7) * cos - y * sin) * UNIT_PX * stretch, y: (x * sin + (y + 0.3) * cos) * UNIT_PX };
}

export const pixelOf = (print: Print, cell: Cell) => onPaper(print, centreOf(print.grid, cell));

export function svgOf(print: Print, more = '') {
  const { width, height } = sizeOf(print);
  const cells = Array.from({ length: print.cols * print.rows }, (_, at) => {
    const cell = { col: 1 + (at % print.cols), row: 1 + Math.floor(at / print.cols) };
    const [centre, { x, y }] = [centreOf(print.grid, cell), pixelOf(print, cell)];
    const outline = cornersOf(print.grid).map((off) => onPaper(print, { x: centre.x + off.x, y: centre.y + off.y }));
    const name = [cell.col, cell.row].map((part) => String(part).padStart(2, '0')).join('');
    return `<polygon points="${outline.map((point) => `${point.x},${point.y}`).join(' ')}"/>
      <text x="${x}" y="${y - 18}">${name}</text>${at % 7 < 2 ? `<path d="M${x - 12} ${y + 12}l12-22l12 22z"/>` : ''}`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <style>polygon { fill: none; stroke: #543 } text { font: 11px serif; text-anchor: middle }</style>
    <rect width="${width}" height="${height}" fill="#efe4c8"/>${cells.join('')}${more}</svg>`;
}

async function withPaper<Result>(page: Page, html: string, use: (paper: Page) => Promise<Result>) {
  const paper = await page.context().newPage();
  await paper.setContent(`<style>body { margin: 0 } svg { display: block }</style>${html}`);
  const result = await use(paper);
  await paper.close();
  return result;
}

export async function scanOf(page: Page, print = VALLEY): Promise<Upload> {
  const buffer = await withPaper(page, svgOf(print), async (paper) => {
    await paper.setViewportSize(sizeOf(print));
    return paper.screenshot({ type: 'jpeg', quality: 70 });
  });
  return { name: 'Valley.jpg', mimeType: 'image/jpeg', buffer };
}

/** A title page, and then the map. */
export async function bookOf(page: Page, print: Print): Promise<Upload> {
  const html = `<h1 style="break-after: page">Gazetteer</h1>${svgOf(print).replace('<svg', '<svg height="99.9vh"')}`;
  const buffer = await withPaper(page, html, (paper) => paper.pdf(sizeOf(print)));
  return { name: 'Gazetteer.pdf', mimeType: 'application/pdf', buffer };
}

export async function offerPicture(page: Page, file: Upload) {
  await go(page, 'Map');
  await page.getByLabel('Map files').setInputFiles(file);
}

/** Clicks the three corner cells, in the dialog. */
export async function markCorners(page: Page, print: Print, inset = 0) {
  await expect(page.getByRole('dialog').locator('[aria-busy=false]')).toBeVisible({ timeout: 60_000 });
  const size = sizeOf(print);
  for (const cell of [
    { col: 1 + inset, row: 1 + inset },
    { col: print.cols - inset, row: 1 + inset },
    { col: 1 + inset, row: print.rows - inset },
  ]) {
    await page.getByLabel(/^The picture\./).hover();
    const sheet = (await page.locator('[data-sheet]').boundingBox())!;
    const { x, y } = pixelOf(print, cell);
    await page.mouse.click(sheet.x + (x / size.width) * sheet.width, sheet.y + (y / size.height) * sheet.height);
  }
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(`${print.cols} × ${print.rows} cells`);
}

export async function finish(page: Page, action: 'Import' | 'Apply') {
  await button(page.getByRole('dialog'), action).click();
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 60_000 });
}

/** Imports a stretched, turned scan as the map “Valley”, and fits its grid. A party with no place goes to its middle. */
export async function importPicture(page: Page, { print = VALLEY, terrain = 'plains', firstNumber = '0101' } = {}) {
  await offerPicture(page, await scanOf(page, print));
  await markCorners(page, print);
  await write(field(page, 'Number at mark 1'), firstNumber);
  await choice(page, 'Default terrain').selectOption(terrain);
  await finish(page, 'Import');
}
