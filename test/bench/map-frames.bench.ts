import type { Page } from '@playwright/test';
import { call, upload } from '../e2e/calls.ts';
import { expect, test } from '../e2e/harness.ts';
import { go, mapView, settledMap } from '../e2e/window.ts';

const MOST_RATIO = 1.5;
/** Pixels to a hex's radius: with names, with symbols, with colours only, and the small map all but whole. */
const SCALES = [32, 16, 11, 6.5];
const ROUNDS = 3;
const FRAMES = 20;
const TERRAINS = ['forest', 'plains', 'hills', 'mountains', 'water', 'swamp', 'desert'];

/** The same country at any size: patches of terrain, a named village in every 50 cells, and a road every 10 rows. */
function country(side: number) {
  const name = (col: number, row: number) => `${String(col).padStart(2, '0')}.${String(row).padStart(2, '0')}`;
  const lines: string[] = [];
  for (let col = 1; col <= side; col += 1) {
    for (let row = 1; row <= side; row += 1) {
      const terrain = TERRAINS[((col >> 2) * 3 + (row >> 1) * 5 + ((col * row) % 2)) % TERRAINS.length];
      lines.push(`${name(col, row)} ${terrain}${(col * 7 + row * 13) % 50 === 0 ? ' village "Oxford"' : ''}`);
    }
  }
  for (let row = 5; row <= side; row += 10) lines.push(`${name(1, row)}-${name(side, row)} road`);
  return lines.join('\n');
}

/** Each frame is panned to by a trackpad's event, and timed until its pixels can be read back. */
async function frameCosts(page: Page) {
  return (await settledMap(page)).evaluate(async (frame, count) => {
    const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    const costs: number[] = [];
    for (let index = 0; index < count; index += 1) {
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
      const before = frame.dataset.view;
      const start = performance.now();
      const by = index % 2 ? -6 : 6;
      frame.dispatchEvent(new WheelEvent('wheel', { deltaX: by, deltaY: by, cancelable: true }));
      for (let turn = 0; turn < 5; turn += 1) await Promise.resolve();
      copy.drawImage(frame.querySelector('canvas')!, 0, 0);
      copy.getImageData(0, 0, 1, 1);
      if (frame.dataset.view !== before) costs.push(performance.now() - start);
    }
    return costs;
  }, FRAMES);
}

/** By pinching and swiping, to the same part of either map. */
async function lookAt(page: Page, scale: number) {
  const frame = await settledMap(page);
  const { x, y, width, height } = (await frame.boundingBox())!;
  const middle = { clientX: x + width / 2, clientY: y + height / 2 };
  for (let tries = 0; tries < 12; tries += 1) {
    const power = Math.log((await mapView(page)).scale / scale);
    if (Math.abs(power) > 1e-3) await frame.dispatchEvent('wheel', { ...middle, ctrlKey: true, deltaY: power * 100 });
    else break;
  }
  const view = await mapView(page);
  expect(view.scale).toBeCloseTo(scale, 1);
  await frame.dispatchEvent('wheel', { deltaX: (38 - view.x) * scale + 0.1, deltaY: (44 - view.y) * scale });
}

/** Other work on the machine only ever adds to a frame, so the quicker ones are the truer. */
const lowerQuartile = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 2]!;

test('a frame of 250,000 cells against one of 2,500', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Frames', ruleset: 'freeform', kit: false });
  const maps = [];
  for (const side of [50, 500]) {
    const { mapId } = await call(page, 'map.import', { file: upload(`${side}.txt`, country(side)) });
    maps.push({ mapId, costs: SCALES.map((): number[] => []) });
  }
  expect((await call(page, 'map.list', {})).map(({ cells }) => cells).sort()).toEqual([2500, 250_000]);
  await go(page, 'Map');

  // By turns, so that whatever else the machine is doing falls on both.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { mapId, costs } of maps) {
      await showMap(page, mapId);
      for (const [index, scale] of SCALES.entries()) {
        await lookAt(page, scale);
        costs[index]!.push(...(await frameCosts(page)));
      }
    }
  }

  for (const [index, scale] of SCALES.entries()) {
    const [small, large] = maps.map(({ costs }) => lowerQuartile(costs[index]!)) as [number, number];
    const ratio = large / small;
    console.log(
      `${scale} px: 2,500 cells ${small.toFixed(1)} ms, 250,000 cells ${large.toFixed(1)} ms, ratio ${ratio.toFixed(2)}`,
    );
    expect.soft(ratio).toBeLessThanOrEqual(MOST_RATIO);
  }
});

async function showMap(page: Page, mapId: number) {
  await page.getByRole('combobox', { name: 'Map shown' }).selectOption(String(mapId));
  await expect(page.getByRole('application', { name: 'Map' })).toHaveAttribute('data-map', String(mapId));
}
