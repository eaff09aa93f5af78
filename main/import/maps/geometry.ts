import { cellAt, centreOf, sameCell } from '../../../shared/grid.ts';
import type { Cell, Grid, Point } from '../../../shared/map.ts';

/** Less than half the gap between any two cells that do not touch. */
const STRIDE = 0.4;
/** Keeps a line that runs along an edge to one side of it. */
const NUDGE = { x: 0.013, y: 0.007 };

/** From a source's pixels to ours. `pitch` is from one column and row to the next, `centre` that of an unshifted 0,0. */
export function fromPixels(grid: Grid, pitch: Point, centre: Point): (pixel: Point) => Point {
  const step = pitchOf(grid);
  return ({ x, y }) => ({ x: ((x - centre.x) / pitch.x) * step.x, y: ((y - centre.y) / pitch.y) * step.y });
}

function pitchOf(grid: Grid): Point {
  const [from, to] = [centreOf(grid, { col: 0, row: 0 }), centreOf(grid, { col: 2, row: 2 })];
  return { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function lengthOf(line: Point[]): number {
  return line.reduce((sum, point, at) => sum + distance(line[at - 1] ?? point, point), 0);
}

/** The cells that a line crosses, each touching the one before. */
export function cellsAlong(grid: Grid, line: Point[]): Cell[] {
  const cells: Cell[] = [];
  line.forEach((to, at) => {
    const from = line[at - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / STRIDE));
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(grid, {
        x: from.x + ((to.x - from.x) * step) / steps + NUDGE.x,
        y: from.y + ((to.y - from.y) * step) / steps + NUDGE.y,
      });
      const last = cells.at(-1);
      if (!last || !sameCell(last, cell)) cells.push(cell);
    }
  });
  return cells;
}

export function boundsOf(points: Point[]): { from: Point; to: Point } {
  const pick = (choose: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: choose(a.x, b.x), y: choose(a.y, b.y) }), points[0] ?? { x: 0, y: 0 });
  return { from: pick(Math.min), to: pick(Math.max) };
}

/** The cells whose centres an outline holds. */
export function cellsInside(grid: Grid, outline: Point[]): Cell[] {
  const { from, to } = boundsOf(outline);
  const [start, end] = [cellAt(grid, from), cellAt(grid, to)];
  const cells: Cell[] = [];
  for (let row = start.row - 1; row <= end.row + 1; row++) {
    for (let col = start.col - 1; col <= end.col + 1; col++) {
      if (holds(outline, centreOf(grid, { col, row }))) cells.push({ col, row });
    }
  }
  return cells;
}

function holds(outline: Point[], { x, y }: Point): boolean {
  return outline.reduce((inside, a, at) => {
    const b = outline.at(at - 1) ?? a;
    const crosses = a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    return crosses !== inside;
  }, false);
}

/** Points on a cubic curve, after its start. */
export function curve(from: Point, a: Point, b: Point, to: Point): Point[] {
  return Array.from({ length: 8 }, (_, step) => {
    const t = (step + 1) / 8;
    const u = 1 - t;
    const along = (axis: 'x' | 'y'): number =>
      u ** 3 * from[axis] + 3 * u * u * t * a[axis] + 3 * u * t * t * b[axis] + t ** 3 * to[axis];
    return { x: along('x'), y: along('y') };
  });
}
