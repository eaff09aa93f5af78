import type { Page } from '@playwright/test';
import { applied } from '../../renderer/picture/fit.ts';
import { cellName } from '../../shared/cell-names.ts';
import { cellAt, centreOf } from '../../shared/grid.ts';
import { expect, test } from './harness.ts';
import {
  bookOf,
  finish,
  importPicture,
  markCorners,
  offerPicture,
  pixelOf,
  scanOf,
  sizeOf,
  svgOf,
} from './pictures.ts';
import { VALLEY, type Print } from './pictures.ts';
import { button, pick, undo } from './window.ts';

const exported = (sixwatch) => JSON.parse(sixwatch.cli('export', 'fen.sixwatch').stdout);

/** The far corner has no mark, and so shows the worst of a fit. */
function expectFit(map, print: Print, name: string) {
  const { x, y } = pixelOf(print, { col: print.cols, row: print.rows });
  const scale = map.picture.width / sizeOf(print).width;
  const point = applied(map.picture.toMap, { x: x * scale, y: y * scale });
  const cell = cellAt(map.grid, point);
  const centre = centreOf(map.grid, cell);
  expect(map.grid).toEqual(print.grid);
  expect(cellName(map.naming, cell)).toBe(name);
  expect(Math.hypot(point.x - centre.x, point.y - centre.y)).toBeLessThan(0.12);
}

/** Lays a JPEG on its side, with EXIF that says to turn it back, as a telephone does. */
async function onItsSide(page: Page, jpeg: Buffer) {
  const turned = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: image.height, height: image.width });
    const pen = canvas.getContext('2d')!;
    pen.setTransform(0, -1, 1, 0, 0, image.width);
    pen.drawImage(image, 0, 0);
    return canvas.toDataURL('image/jpeg').split(',')[1]!;
  }, jpeg.toString('base64'));
  const exif = 'ffd8ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  return Buffer.concat([Buffer.from(exif, 'hex'), Buffer.from(turned, 'base64').subarray(2)]);
}

test.beforeEach(async ({ sixwatch }) => {
  sixwatch.cli('new', 'fen.sixwatch', '--empty');
  await sixwatch.start('fen.sixwatch');
});

test('a stretched scan is fitted, then replaced by a wider photograph, and both are undone', async ({
  page,
  sixwatch,
}) => {
  const empty = exported(sixwatch);
  await importPicture(page, { terrain: 'desert', firstNumber: 'C5' });
  const first = exported(sixwatch);
  expectFit(first.maps[0], VALLEY, 'P13');
  expect(first.cells.map(({ terrain }) => terrain)).toEqual(Array(14 * 9).fill('desert'));

  const wider = { ...VALLEY, cols: 17, stretch: 0.9, turn: -1 };
  const scan = await scanOf(page, wider);
  await pick(page, 'Settings');
  await button(page, 'Fit the grid to the picture').click();
  await expect(button(page, 'Mark 1')).toBeVisible();
  await page.getByLabel('Another picture').setInputFiles({ ...scan, buffer: await onItsSide(page, scan.buffer) });
  await expect(page.getByRole('dialog')).toContainText('Notes and fog stay');
  await button(page, 'Clear the marks').click();
  await markCorners(page, wider);
  const { x } = (await button(page, 'Mark 2').boundingBox())!;
  await button(page, 'Mark 2').press('Shift+ArrowRight');
  expect((await button(page, 'Mark 2').boundingBox())!.x).toBeCloseTo(x + 5, 0);
  await button(page, 'Mark 2').press('Shift+ArrowLeft');
  await finish(page, 'Apply');

  const second = exported(sixwatch);
  expectFit(second.maps[0], wider, 'S13');
  expect(second.cells.slice(0, 14 * 9)).toEqual(first.cells);
  await undo(page);
  await expect.poll(() => exported(sixwatch)).toEqual(first);
  await undo(page);
  await expect.poll(() => exported(sixwatch)).toEqual(empty);
});

test('marks on inner cells keep the edges, and a trim says what it removed', async ({ page, sixwatch }) => {
  await importPicture(page);
  const { cells } = exported(sixwatch);
  await pick(page, 'Settings');
  await button(page, 'Fit the grid to the picture').click();
  await button(page, 'Clear the marks').click();
  await markCorners(page, VALLEY, 2);
  await expect(page.getByLabel('Number at mark 1')).toHaveValue('0303');
  await page.getByText('Add or trim cells').click();
  await button(page, 'Cover the picture').click();
  await expect(page.getByLabel('Right', { exact: true })).toHaveValue(/^[01]$/);
  for (const side of ['Left', 'Top', 'Right', 'Bottom']) await page.getByLabel(side, { exact: true }).fill('0');
  await finish(page, 'Apply');
  expect(exported(sixwatch).cells).toEqual(cells);

  await button(page, 'Fit the grid to the picture').click();
  await page.getByText('Add or trim cells').click();
  await page.getByLabel('Right', { exact: true }).fill('-2');
  await finish(page, 'Apply');
  await expect(page.getByText('Removed 18 cells. Undo brings them back.').first()).toBeVisible();
});

test('a page of a PDF is chosen and fitted', async ({ page, sixwatch }) => {
  const print: Print = { grid: { shape: 'square', shift: null }, cols: 12, rows: 8 };
  await offerPicture(page, await bookOf(page, print));
  await button(page, 'Next page').click({ timeout: 60_000 });
  await markCorners(page, print);
  await finish(page, 'Import');
  expectFit(exported(sixwatch).maps[0], print, '1208');
});

test('an SVG is drawn, but runs no script and fetches nothing', async ({ page, sixwatch }) => {
  const print: Print = { grid: { shape: 'hex-pointy', shift: 'odd' }, cols: 10, rows: 7 };
  const asked: string[] = [];
  page.context().on('request', (request) => void (request.url().startsWith('http') && asked.push(request.url())));
  const linked = new URL('/linked.png', page.url()).href;
  const more = `<script>document.querySelector('style').remove(); fetch('${linked}')</script>
    <image href="${linked}" width="9" height="9"/><foreignObject width="9" height="9"/>`;
  await offerPicture(page, { name: 'Isles.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svgOf(print, more)) });
  await expect(page.getByRole('dialog').getByRole('note')).toContainText([
    `drawn without ${linked}`,
    'a script, which was not run',
  ]);
  await markCorners(page, print);
  await finish(page, 'Import');
  expectFit(exported(sixwatch).maps[0], print, '1007');
  expect(asked).not.toContain(linked);
});

test('a bad picture is refused by its cause, and a misnamed one is read', async ({ page }) => {
  const scan = await scanOf(page);
  const offer = (name: string, buffer: Buffer) =>
    page.getByLabel('Another picture').setInputFiles({ ...scan, name, buffer });
  await offerPicture(page, { ...scan, buffer: scan.buffer.subarray(0, 9000) });
  await expect(page.getByRole('alert')).toContainText('Valley.jpg is cut short');
  await offer('book.pdf', Buffer.from('%PDF-1.7\n1 0 obj\n<<'));
  await expect(page.getByRole('alert')).toContainText('book.pdf is cut short');
  await offer('scan.png', Buffer.from('II*\0'));
  await expect(page.getByRole('alert')).toContainText('scan.png is in the TIFF format');
  await offer('scan.png', scan.buffer);
  await expect(page.getByRole('dialog').getByRole('note')).toContainText('read as the JPEG it is');
});
