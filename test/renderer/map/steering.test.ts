import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsAround, Stroke } from '../../../renderer/map/stroke.ts';
import { wheelReader } from '../../../renderer/map/wheel.ts';
import { tile } from '../../../renderer/print/tiling.ts';
import { neighboursOf } from '../../../shared/grid.ts';

const GRIDS = [
  { shape: 'square', shift: null },
  ...['hex-flat', 'hex-pointy'].flatMap((shape) => ['odd', 'even'].map((shift) => ({ shape, shift }))),
];
const everywhere = { from: { col: -99, row: -99 }, to: { col: 99, row: 99 } };
const anyCell = fc.record({ col: fc.integer({ min: -20, max: 20 }), row: fc.integer({ min: -20, max: 20 }) });

describe('a stroke', () => {
  it('joins the cells that a quick hand jumps between, on every grid', async () => {
    await fc.assert(
      fc.property(fc.constantFrom(...GRIDS), fc.array(anyCell, { minLength: 1, maxLength: 4 }), (grid, stops) => {
        const stroke = new Stroke(grid, { radius: 0, joined: true }, everywhere);
        for (const stop of stops) stroke.reach(stop);
        const { cells } = stroke;
        expect([cells[0], cells.at(-1)]).toEqual([stops[0], stops.at(-1)]);
        cells.slice(1).forEach((cell, index) => expect(neighboursOf(grid, cells[index])).toContainEqual({ ...cell }));
      }),
      { seed: 5 },
    );
  });

  it('is as wide as its brush, and stays within reach', () => {
    expect(cellsAround(GRIDS[1], { col: 5, row: 5 }, 2)).toHaveLength(19);
    const stroke = new Stroke(GRIDS[0], { radius: 1 }, { from: { col: 0, row: 0 }, to: { col: 9, row: 9 } });
    stroke.reach({ col: 0, row: 0 });
    stroke.reach({ col: 3, row: 0 });
    expect(stroke.cells).toHaveLength(10);
  });
});

describe('the wheel', () => {
  const turn = (more) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, timeStamp: 0, ...more });

  it('zooms by a mouse’s notch, however small, and by a pinch', () => {
    for (const more of [{ deltaY: 100 }, { deltaY: 4, wheelDeltaY: -120 }, { deltaY: 3, ctrlKey: true }]) {
      expect(wheelReader()(turn(more)).zoom).toBeLessThan(1);
    }
  });

  it('pans by two fingers, even when they speed up', () => {
    const read = wheelReader();
    expect(read(turn({ deltaY: 2, wheelDeltaY: -6 })).pan.y).toBe(-2);
    expect(read(turn({ deltaY: 80, wheelDeltaY: -240, timeStamp: 16 })).pan.y).toBe(-80);
    expect(read(turn({ deltaY: 100, timeStamp: 900 }))).toHaveProperty('zoom');
  });
});

it('pages cover a map at a legible size, and each fits its paper', async () => {
  const side = fc.integer({ min: 3, max: 130 });
  await fc.assert(
    fc.property(side, side, (right, bottom) => {
      const { scale, boxes } = tile({ left: 0, top: 0, right, bottom }, { width: 680, height: 950 }, 'legible', 1.73);
      expect(scale).toBeGreaterThan(25.99);
      expect(boxes.at(-1).right).toBeCloseTo(right);
      expect(boxes.at(-1).bottom).toBeCloseTo(bottom);
      for (const box of boxes) {
        expect((box.right - box.left) * scale).toBeLessThan(680.01);
        expect((box.bottom - box.top) * scale).toBeLessThan(950.01);
      }
    }),
    { seed: 5 },
  );
});
