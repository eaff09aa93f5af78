import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellName, parseCellName } from '../../shared/cell-names.ts';
import { cellAt, cellKey, centreOf, cornersOf, neighboursOf, sameCell } from '../../shared/grid.ts';
import type { Cell, Grid } from '../../shared/map.ts';

const flatEven: Grid = { shape: 'hex-flat', shift: 'even' };
const flatOdd: Grid = { shape: 'hex-flat', shift: 'odd' };
const pointyEven: Grid = { shape: 'hex-pointy', shift: 'even' };
const pointyOdd: Grid = { shape: 'hex-pointy', shift: 'odd' };
const square: Grid = { shape: 'square', shift: null };

const anyGrid = fc.constantFrom(flatEven, flatOdd, pointyEven, pointyOdd, square);
const anyNumber = fc.integer({ min: -800, max: 800 });
const anyCell = fc.tuple(anyNumber, anyNumber).map(([col, row]) => ({ col, row }));
const anyNaming = fc.record({
  style: fc.constantFrom('digits', 'number-letter', 'letter-number'),
  swapped: fc.boolean(),
  rowsUp: fc.boolean(),
  origin: anyCell,
});
const seeded = { seed: 1, numRuns: 500 };
const around = (grid: Grid, cell: Cell) => neighboursOf(grid, cell).map((each) => cellName({ style: 'digits' }, each));

describe('geometry', () => {
  it('pushes the shifted columns half a hex down, negative ones too', () => {
    expect(centreOf(flatEven, { col: 1, row: 0 })).toEqual({ x: 1.5, y: 0 });
    expect(centreOf(flatEven, { col: -2, row: 0 })).toEqual({ x: -3, y: Math.sqrt(3) / 2 });
    expect(centreOf(flatOdd, { col: -1, row: 0 })).toEqual({ x: -1.5, y: Math.sqrt(3) / 2 });
  });

  it('pushes the shifted rows half a hex right', () => {
    expect(centreOf(pointyOdd, { col: 0, row: 1 })).toEqual({ x: Math.sqrt(3) / 2, y: 1.5 });
    expect(centreOf(pointyEven, { col: 0, row: 1 })).toEqual({ x: 0, y: 1.5 });
  });

  it('finds a cell from its centre to just inside each corner, and another just outside', async () => {
    await fc.assert(
      fc.property(anyGrid, anyCell, (grid, cell) => {
        const { x, y } = centreOf(grid, cell);
        for (const corner of cornersOf(grid)) {
          const towards = (part: number) => cellAt(grid, { x: x + corner.x * part, y: y + corner.y * part });
          expect([towards(0), towards(0.99)]).toEqual([cell, cell]);
          expect(neighboursOf(grid, cell)).toContainEqual(towards(1.01));
        }
      }),
      seeded,
    );
  });

  it('never gives a negative zero', () => {
    expect(cellAt(square, { x: -0.1, y: -0.1 })).toEqual({ col: 0, row: 0 });
    expect(parseCellName({ style: 'digits' }, '-00-00')).toEqual({ col: 0, row: 0 });
  });
});

describe('neighbours', () => {
  it('depend on whether the column or row is shifted', () => {
    expect(around(flatEven, { col: 2, row: 2 })).toEqual(['0201', '0302', '0303', '0203', '0103', '0102']);
    expect(around(flatEven, { col: 3, row: 2 })).toEqual(['0301', '0401', '0402', '0303', '0202', '0201']);
    expect(around(pointyOdd, { col: 1, row: 1 })).toEqual(['0100', '0200', '0201', '0202', '0102', '0001']);
  });

  it('are six on hexes and eight on squares, and mutual', async () => {
    await fc.assert(
      fc.property(anyGrid, anyCell, (grid, cell) => {
        const neighbours = neighboursOf(grid, cell);
        expect(new Set(neighbours.map(cellKey)).size).toBe(grid === square ? 8 : 6);
        for (const other of neighbours)
          expect(neighboursOf(grid, other).some((back) => sameCell(back, cell))).toBe(true);
      }),
      seeded,
    );
  });
});

describe('names', () => {
  it.each([
    ['digits', 3, 4, '0304'],
    ['digits', -1, 2, '-0102'],
    ['digits', 3, -1, '03-01'],
    ['digits', 100, 7, '100.07'],
    ['number-letter', 3, 4, '4C'],
    ['number-letter', 26, 1, '1Z'],
    ['number-letter', 27, 1, '1AA'],
    ['number-letter', 0, 1, '0001'],
    ['letter-number', 3, 4, 'C4'],
    ['rooms', 0, 4, '4'],
  ] as const)('in %s, column %i and row %i is %s', (style, col, row, name) => {
    expect(cellName({ style }, { col, row })).toBe(name);
  });

  it('can start elsewhere, put the row first, and count rows upwards', () => {
    expect(
      cellName({ style: 'digits', swapped: true, rowsUp: true, origin: { col: 1, row: 20 } }, { col: 2, row: 5 }),
    ).toBe('1503');
  });

  it('read back as the cell that they name', async () => {
    await fc.assert(
      fc.property(anyNaming, anyCell, (naming, cell) => {
        expect(parseCellName(naming, cellName(naming, cell))).toEqual(cell);
      }),
      seeded,
    );
  });

  it('may be typed in any case, letter first or last', () => {
    for (const name of ['4c', 'C4', ' c 4 '])
      expect(parseCellName({ style: 'number-letter' }, name)).toEqual({ col: 3, row: 4 });
  });

  it('of the other naming, or of none, are no cell', () => {
    for (const name of ['', '4C', '304', '030405']) expect(parseCellName({ style: 'digits' }, name)).toBeNull();
    for (const name of ['', '0304', 'C', '4C4']) expect(parseCellName({ style: 'number-letter' }, name)).toBeNull();
  });
});
