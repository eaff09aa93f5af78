import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countCells } from '../../../renderer/picture/count.ts';
import { applied, faultOf, fit, frameOf, inverted, markedCentres } from '../../../renderer/picture/fit.ts';
import { cellAt, centreOf, cornersOf } from '../../../shared/grid.ts';

const GRIDS = [
  { shape: 'hex-flat', shift: 'even' },
  { shape: 'hex-flat', shift: 'odd' },
  { shape: 'hex-pointy', shift: 'even' },
  { shape: 'hex-pointy', shift: 'odd' },
  { shape: 'square', shift: null },
];

const whole = (min, max) => fc.integer({ min, max });
const anyCell = fc.tuple(whole(-50, 50), whole(-50, 50)).map(([col, row]) => ({ col, row }));
/** From the map to a scan that is stretched by up to a quarter, turned by up to 6°, and a little slanted. */
const anyScan = fc
  .tuple(whole(20, 60), whole(80, 125), whole(-100, 100), whole(-30, 30), whole(-500, 500), whole(-500, 500))
  .map(([unit, stretch, turn, slant, x, y]) => {
    const [wide, angle, lean] = [(unit * stretch) / 100, turn / 1000, (turn + slant) / 1000];
    return [wide * Math.cos(angle), wide * Math.sin(angle), -unit * Math.sin(lean), unit * Math.cos(lean), x, y];
  });
const anySlips = fc.array(whole(-2, 2), { minLength: 6, maxLength: 6 });

const clicks = (scan, span, first, slips = [0, 0, 0, 0, 0, 0]) =>
  markedCentres(span, first)
    .map((centre) => applied(scan, centre))
    .map(({ x, y }, mark) => ({ x: x + slips[mark * 2], y: y + slips[mark * 2 + 1] }));

function cellsOf({ cols, rows }, first) {
  return Array.from({ length: cols * rows }, (_, at) => ({
    col: first.col + (at % cols),
    row: first.row + Math.floor(at / cols),
  }));
}

/** Looks at a scan on which the cells' outlines are inked. */
const inked = (scan, span, first) => (corners, size) => {
  const greys = new Float32Array(size * size).fill(255);
  const back = inverted(frameOf(corners));
  const outline = cornersOf(span.grid);
  for (const cell of cellsOf(span, first)) {
    const centre = centreOf(span.grid, cell);
    const points = outline.map(({ x, y }) => applied(back, applied(scan, { x: centre.x + x, y: centre.y + y })));
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length];
      const steps = Math.ceil(2 * size * Math.hypot(to.x - from.x, to.y - from.y));
      for (let step = 0; step <= steps; step++) {
        const x = Math.floor(size * (from.x + ((to.x - from.x) * step) / steps));
        const y = Math.floor(size * (from.y + ((to.y - from.y) * step) / steps));
        if (x >= 0 && y >= 0 && x < size && y < size) greys[y * size + x] = 0;
      }
    });
  }
  return greys;
};

describe.each(GRIDS)('a $shape grid, shifted $shift', (grid) => {
  const anySpan = (least, most) =>
    fc.tuple(whole(least, most), whole(least, most)).map(([cols, rows]) => ({ grid, cols, rows }));

  it('is fitted exactly by three true centres, far beyond them too', async () => {
    await fc.assert(
      fc.property(anyScan, anySpan(2, 60), anyCell, anyCell, (scan, span, first, other) => {
        const marks = clicks(scan, span, first);
        const centre = centreOf(grid, other);
        const found = applied(fit(marks, span, first), applied(scan, centre));
        expect(faultOf(marks)).toBeNull();
        expect(Math.hypot(found.x - centre.x, found.y - centre.y)).toBeLessThan(1e-6);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('finds every cell between marks that are two pixels out', async () => {
    await fc.assert(
      fc.property(anyScan, anySpan(3, 20), anyCell, anySlips, (scan, span, first, slips) => {
        const toMap = fit(clicks(scan, span, first, slips), span, first);
        const cells = cellsOf(span, first);
        expect(cells.map((cell) => cellAt(grid, applied(toMap, applied(scan, centreOf(grid, cell)))))).toEqual(cells);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it('is told from its print, with its shift and its counts', async () => {
    await fc.assert(
      fc.property(anyScan, anySpan(5, 12), anyCell, anySlips, (scan, span, first, slips) => {
        expect(countCells(inked(scan, span, first), clicks(scan, span, first, slips), first)).toEqual(span);
      }),
      { seed: 3, numRuns: 5, endOnFailure: true },
    );
  });
});

describe('marks that make no grid', () => {
  const [corner, right, below] = [
    { x: 0, y: 0 },
    { x: 200, y: 0 },
    { x: 0, y: 200 },
  ];

  it('are told why', () => {
    expect(faultOf([corner, right, { x: 400, y: 9 }])).toContain('one line');
    expect(faultOf([corner, corner, below])).toContain('one line');
    expect(faultOf([corner, below, right])).toContain('mirrored');
  });

  it('count nothing on blank paper', () => {
    const blank = (_, size) => new Float32Array(size * size).fill(255);
    expect(countCells(blank, [corner, right, below], { col: 1, row: 1 })).toBeNull();
  });
});
