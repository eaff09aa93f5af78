import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { extractImages } from 'unpdf';
import type { Grid } from '../../shared/map.ts';
import { call } from './calls.ts';
import { expect, pdfPages, test } from './harness.ts';
import { button, choice, describeCell, field, go, mapView, pick, settledMap, write } from './window.ts';

const FLAT: Grid = { shape: 'hex-flat', shift: 'even' };

async function blankMap(page: Page, columns: number, rows: number, grid = FLAT) {
  await call(page, 'app.new', { name: 'Marches', ruleset: 'freeform', kit: false });
  return (await call(page, 'map.create', { name: 'Weald', blank: { grid, columns, rows, terrain: 'forest' } })).mapId;
}

async function printed(page: Page, what: string) {
  await expect(page.getByText(`${what} on `)).toBeVisible();
  await page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
  const pdf = await page.pdf({ preferCSSPageSize: true });
  const pages = await pdfPages(pdf);
  await expect(page.getByText(`${what} on ${pages.length} page`)).toBeVisible();
  const [image] = await extractImages(new Uint8Array(pdf), 1);
  const pixels = image && createHash('sha256').update(image.data).digest('hex');
  const points = Number(/MediaBox \[0 0 (\d+)/.exec(pdf.toString('latin1'))?.[1]);
  return { pages, text: pages.join('\n'), pixels, points };
}

async function exported(page: Page, what: string) {
  await button(page, 'Export or print the map').click();
  const saving = page.waitForEvent('download');
  await button(page, what).click();
  const file = await saving;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('a large map is steered by trackpad, mouse and keyboard, and only what is in view is fetched', async ({
  page,
  sixwatch,
}) => {
  await sixwatch.start();
  const mapId = await blankMap(page, 300, 300, { shape: 'hex-pointy', shift: 'odd' });
  await call(page, 'party.put', { mapId, col: 10, row: 10 });
  await call(page, 'map.editCell', { mapId, col: 12, row: 10, label: 'Eel Market', features: ['village'] });
  await call(page, 'map.editCell', { mapId, col: 250, row: 250, label: 'Far Tower' });
  const blocks: string[] = [];
  page.on('request', (request) => request.postData()?.includes('map.block') && blocks.push(request.postData()!));
  await page.reload();
  const frame = await settledMap(page);
  expect(new Set(blocks).size).toBe(1);

  await test.step('two fingers pan, and a wheel zooms', async () => {
    const before = await mapView(page);
    await frame.hover();
    await page.mouse.wheel(32, 16);
    await expect.poll(async () => (await mapView(page)).x).toBeCloseTo(before.x + 32 / before.scale);
    // A notch that follows a swipe at once is taken for more of it.
    await expect(async () => {
      await page.mouse.wheel(0, -100);
      expect((await mapView(page)).scale).toBeGreaterThan(before.scale);
    }).toPass({ intervals: [300] });
  });

  await test.step('the cursor speaks each cell, and Enter picks it', async () => {
    const spoken = page.locator('.spoken[aria-live]');
    await frame.press('Home');
    await expect(spoken).toHaveText('1010 · forest · visited');
    await frame.press('ArrowRight');
    await expect(spoken).toHaveText('1110 · forest · seen');
    await frame.press('ArrowRight');
    await expect(spoken).toHaveText('1210 · Eel Market · village · forest · unknown');
    await frame.press('Enter');
    await expect(page.getByRole('img', { name: 'The route to 1210' })).toBeVisible();
  });

  expect(await describeCell(page, '250.250')).toContain('Far Tower');

  await test.step('the whole map is shown from a sample', async () => {
    await button(page, 'Fit the map').click();
    const { scale } = await mapView(page);
    expect(scale * 300 * Math.sqrt(3)).toBeLessThan((await frame.boundingBox())!.width);
    expect(new Set(blocks).size).toBeLessThan(50);
  });
});

test('the GM’s map has every secret, and the players’ has none, on paper or as a PNG', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const mapId = await blankMap(page, 8, 6);
  const edit = (col: number, row: number, change: object) => call(page, 'map.editCell', { mapId, col, row, ...change });
  for (const col of [3, 4, 5]) await edit(col, 3, { fog: 'seen' });

  async function playersCopies() {
    await go(page, 'Map');
    const png = await exported(page, 'The players’ map as PNG');
    await button(page, 'Export or print the map').click();
    await button(page, 'Print…').click();
    await pick(page, 'For the players');
    const { text, pixels } = await printed(page, 'The players’ map');
    expect(pixels).toBeDefined();
    return { text, pixels, png: createHash('sha256').update(png.bytes).digest('hex') };
  }

  const innocent = await playersCopies();
  await edit(3, 3, { notes: 'Mist in the hollows.', secret: 'The miller is a spy.' });
  await edit(4, 3, { label: 'Hag’s Den', features: ['cave'], concealed: true });
  await edit(4, 4, { label: 'Barrow', features: ['ruin'], terrain: 'hills', region: 'Downs' });
  const cells = [6, 7, 8].map((col) => ({ col, row: 6 }));
  await call(page, 'map.drawPath', { mapId, cells, kind: 'trail', label: 'Smugglers’ Way' });
  const crypt = await call(page, 'map.create', { name: 'Crypt', inside: { mapId, col: 4, row: 3 } });
  await call(page, 'map.addRooms', { ...crypt, text: 'Stair\nOssuary' });
  // Nor does the window's theme reach them.
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  expect(await playersCopies()).toEqual(innocent);

  await test.step('what they may know does show', async () => {
    await edit(5, 3, { label: 'Mill' });
    const told = await playersCopies();
    expect(told.pixels).not.toBe(innocent.pixels);
    expect(told.png).not.toBe(innocent.png);
  });

  await pick(page, 'For the GM');
  const { text } = await printed(page, 'The GM’s map');
  for (const words of ['Mist in the', 'miller is a spy', 'Hag’s Den', 'Barrow', 'Opens into Crypt', 'trail', 'hills']) {
    expect(text).toContain(words);
  }

  await choice(page, 'Map').selectOption({ label: 'Crypt' });
  expect((await printed(page, 'The key')).text).toMatch(/Crypt\s+1\s*Stair\s+2\s*Ossuary/);

  await go(page, 'Map');
  const source = await exported(page, 'Text Mapper text');
  expect([source.name, source.bytes.toString()]).toEqual(['Weald.txt', expect.stringContaining('"Barrow"')]);
});

test('a picture shows to the players only where they have been', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Marches', ruleset: 'freeform', kit: false });
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 100 });
    ['#f00', '#0f0', '#00f', '#f0f'].forEach((fillStyle, index) =>
      Object.assign(canvas.getContext('2d')!, { fillStyle }).fillRect(index * 100, 0, 100, 100),
    );
    return canvas.toDataURL().split(',')[1]!;
  });
  const { mapId } = await call(page, 'picture.import', {
    ...{ name: 'Strip', ground: 'plains', tint: 0.3, naming: { style: 'digits' } },
    grid: { shape: 'square', shift: null },
    // The last quarter of the picture is margin.
    extent: { from: { col: 1, row: 1 }, to: { col: 3, row: 1 } },
    toMap: [0.016, 0, 0, 0.016, 0.8, 0.8],
    image: { name: 'strip.png', base64, width: 400, height: 100 },
  });
  await call(page, 'map.editCell', { mapId, col: 1, row: 1, fog: 'visited' });
  await call(page, 'map.editCell', { mapId, col: 2, row: 1, fog: 'seen', concealed: true });
  await call(page, 'map.editCell', { mapId, col: 3, row: 1, fog: 'unknown' });
  await go(page, 'Map');

  async function coloursOf(what: string) {
    const pixels = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        pen.drawImage(image, 0, 0);
        return [...new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer))];
      },
      [...(await exported(page, what)).bytes],
    );
    const pure = { red: 0xff0000ff, green: 0xff00ff00, blue: 0xffff0000, pink: 0xffff00ff };
    return Object.entries(pure).flatMap(([name, pixel]) => (pixels.includes(pixel) ? name : []));
  }
  expect(await coloursOf('The GM’s map as PNG')).toEqual(['red', 'green', 'blue', 'pink']);
  expect(await coloursOf('The players’ map as PNG')).toEqual(['red']);
});

test('a large map is tiled over A4 or Letter, or printed in part', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await blankMap(page, 30, 30);
  await go(page, 'Print');
  for (const [paper, width] of Object.entries({ Letter: 612, A4: 595 })) {
    await pick(page, paper);
    await expect(async () => {
      const { pages, points } = await printed(page, 'The GM’s map');
      expect(Math.abs(points - width)).toBeLessThan(2);
      expect(pages.map((text) => /Sheet (\d) of 4/.exec(text)?.[1])).toEqual(['1', '2', '3', '4']);
    }).toPass();
  }
  await write(field(page, 'To cell'), '4040');
  await expect(page.getByText('Weald has no cell “4040”.')).toBeVisible();
  await write(field(page, 'To cell'), '1010');
  expect((await printed(page, 'The GM’s map')).pages).toHaveLength(1);
});
