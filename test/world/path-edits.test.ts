import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinedUp, piecesOutside } from '../../main/world/path-edits.ts';
import { neighboursOf } from '../../shared/grid.ts';
import type { Grid } from '../../shared/map.ts';

const SQUARES: Grid = { shape: 'square', shift: null };
const grids = fc.constantFrom<Grid>(
  SQUARES,
  ...(['hex-flat', 'hex-pointy'] as const).flatMap((shape) =>
    (['odd', 'even'] as const).map((shift) => ({ shape, shift })),
  ),
);
const line = fc.integer({ min: -6, max: 6 });

test('a joined course passes through the given cells, each step to a neighbour, and needs no more joining', async () => {
  await fc.assert(
    fc.property(grids, fc.array(fc.record({ col: line, row: line }), { minLength: 1, maxLength: 4 }), (grid, given) => {
      const course = joinedUp(grid, given);
      for (const { col, row } of given) expect(course).toContainEqual({ col, row });
      course.slice(1).forEach((cell, index) => expect(neighboursOf(grid, course[index]!)).toContainEqual(cell));
      expect(joinedUp(grid, course)).toEqual(course);
    }),
  );
});

test('a slanting course on squares goes from corner to corner', () => {
  const slant = [0, 1, 2, 3].map((step) => ({ col: step, row: 3 - step }));
  expect(joinedUp(SQUARES, [slant[0]!, slant[3]!])).toEqual(slant);
});

test('a free line keeps its shape on either side of a cut', () => {
  const cells = [0, 1, 2, 3, 4].map((col) => ({ col, row: 0 }));
  const corners = [
    { x: 0, y: 0 },
    { x: 1.6, y: 0.5 },
    { x: 6.4, y: 0 },
  ];
  const [west, east] = piecesOutside(SQUARES, { kind: 'river', label: 'Eel', cells, line: corners }, new Set(['2,0']));
  expect(west).toMatchObject({ label: 'Eel', cells: cells.slice(0, 2), line: [corners[0], corners[1], {}] });
  expect(east).toMatchObject({ label: 'Eel', cells: cells.slice(3), line: [{}, corners[2]] });
});
