import { cellAt, cellKey, centreOf, neighboursOf, sameCell } from '../../shared/grid.ts';
import type { Cell, Grid, MapPath, Point } from '../../shared/map.ts';

/** Short enough that two points in a row lie in the same cell, or in cells that touch. */
const STRIDE = 0.3;

/** The points after `from`, up to and with `to`. */
function stridesBetween(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  const between = Array.from({ length: Math.max(0, count - 1) }, (_, index) => {
    const share = (index + 1) / count;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
  return [...between, to];
}

function stridesAlong(line: Point[]): Point[] {
  return line.flatMap((point, index) => stridesBetween(line[index - 1] ?? point, point));
}

function withoutRepeats(cells: Cell[]): Cell[] {
  return cells.filter((cell, index) => index === 0 || !sameCell(cell, cells[index - 1] ?? cell));
}

/** The cells after `from` on the straight way to `to`, less any that the way only clips. */
function stepsBetween(grid: Grid, from: Cell, to: Cell): Cell[] {
  const touch = (a: Cell, b: Cell): boolean => neighboursOf(grid, a).some((other) => sameCell(other, b));
  // The nudge settles which side is taken where the way runs exactly along an edge.
  const crossed = stridesBetween(centreOf(grid, from), centreOf(grid, to)).map(({ x, y }) =>
    cellAt(grid, { x: x + 1e-4, y: y + 1e-4 }),
  );
  const steps: Cell[] = [];
  for (const cell of withoutRepeats([from, ...crossed]).slice(1)) {
    if (steps.length > 0 && touch(steps.at(-2) ?? from, cell)) steps.pop();
    steps.push(cell);
  }
  return steps;
}

/** The same course with its gaps bridged, so that each cell touches the next. */
export function joinedUp(grid: Grid, cells: Cell[]): Cell[] {
  return cells.flatMap((cell, index) => {
    const before = cells[index - 1];
    return before ? stepsBetween(grid, before, cell) : [cell];
  });
}

/** Dragging back over the last cell takes that step back. */
export function withoutBacktracks(cells: Cell[]): Cell[] {
  const course: Cell[] = [];
  for (const cell of cells) {
    const beforeLast = course.at(-2);
    if (beforeLast && sameCell(beforeLast, cell)) course.pop();
    else course.push(cell);
  }
  return course;
}

/** One course of the two, running as `old` does, or null unless they meet end to end. */
export function spliced(old: Cell[], added: Cell[]): Cell[] | null {
  const meet = (a?: Cell, b?: Cell): boolean => !!a && !!b && sameCell(a, b);
  for (const more of [added, added.toReversed()]) {
    if (meet(old.at(-1), more[0])) return [...old, ...more.slice(1)];
    if (meet(more.at(-1), old[0])) return [...more, ...old.slice(1)];
  }
  return null;
}

function runsOf<Item>(items: Item[], keeps: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items) {
    if (keeps(item)) runs.at(-1)?.push(item);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** What is left of a path outside the cells with these keys. A free line keeps its shape. */
export function piecesOutside(grid: Grid, { kind, label, cells, line }: MapPath, erased: Set<string>): MapPath[] {
  const spared = (cell: Cell): boolean => !erased.has(cellKey(cell));
  if (!line) return runsOf(cells, spared).map((run) => ({ kind, label, cells: run }));
  const corners = new Set(line);
  return runsOf(stridesAlong(line), (point) => spared(cellAt(grid, point))).map((run) => ({
    kind,
    label,
    cells: withoutRepeats(run.map((point) => cellAt(grid, point))),
    line: run.filter((point, index) => corners.has(point) || index === 0 || index === run.length - 1),
  }));
}
