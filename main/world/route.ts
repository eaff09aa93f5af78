import TinyQueue from 'tinyqueue';
import { centreOf, neighboursOf, sameCell } from '../../shared/grid.ts';
import type { Cell, Grid } from '../../shared/map.ts';
import type { HeadStart } from '../../shared/travel.ts';
import { CellMap } from './cell-map.ts';

export type Ground = {
  grid: Grid;
  /** What a step between neighbours costs, as a whole number, or null where it cannot be taken. */
  effort(from: Cell, to: Cell): number | null;
  /** No step costs less. */
  leastEffort: number;
  isWay(from: Cell, to: Cell): boolean;
};

/** `bound` is the least that a whole route through it can cost. `wander` decides between routes that cost the same. */
type Reached = Cell & { effort: number; bound: number; wander: number; before: Reached | null };

/**
 * The cells to walk through, without the first, or null if there is no way. Of equally quick routes it takes the
 * one that keeps to roads, and then the straightest.
 */
export function quickestRoute(ground: Ground, from: Cell, to: Cell, head: HeadStart | null = null): Cell[] | null {
  const { grid } = ground;
  const offsetsAt = neighbourOffsets(grid);
  const offLine = distanceFromLine(grid, from, to);
  const best = new CellMap<Reached>();
  const start = best.set(from, { col: from.col, row: from.row, effort: 0, bound: 0, wander: 0, before: null });
  const queue = new TinyQueue([start], (a, b) => a.bound - b.bound || a.wander - b.wander);

  for (let at = queue.pop(); at; at = queue.pop()) {
    if (best.get(at) !== at) continue;
    if (sameCell(at, to)) return trailOf(at);
    for (const offset of offsetsAt(at)) {
      const next = { col: at.col + offset.col, row: at.row + offset.row };
      const known = best.get(next);
      if (known && known.effort < at.effort + ground.leastEffort) continue;
      const step = ground.effort(at, next);
      if (step === null) continue;
      const walked = at === start && head && sameCell(head.meant, next) ? Math.round(step * head.done) : 0;
      const effort = at.effort + step - walked;
      if (known && known.effort < effort) continue;
      const wander = at.wander + (ground.isWay(at, next) ? 0 : 1 + offLine(next));
      if (known?.effort === effort && known.wander <= wander) continue;
      const bound = effort + ground.leastEffort * stepsBetween(grid, next, to);
      queue.push(best.set(next, { col: next.col, row: next.row, effort, bound, wander, before: at }));
    }
  }
  return null;
}

function trailOf(end: Reached): Cell[] {
  const cells: Cell[] = [];
  for (let at = end; at.before; at = at.before) cells.push({ col: at.col, row: at.row });
  return cells.reverse();
}

/** Neighbours lie the same way from all cells of the same parity. */
function neighbourOffsets(grid: Grid): (cell: Cell) => Cell[] {
  const byParity = [0, 1, 2, 3].map((parity) => {
    const cell = { col: parity & 1, row: parity >> 1 };
    return neighboursOf(grid, cell).map(({ col, row }) => ({ col: col - cell.col, row: row - cell.row }));
  });
  return ({ col, row }) => byParity[(col & 1) + 2 * (row & 1)] ?? [];
}

function stepsBetween({ shape, shift }: Grid, a: Cell, b: Cell): number {
  const [cols, rows] = [b.col - a.col, b.row - a.row];
  if (shape === 'square') return Math.max(Math.abs(cols), Math.abs(rows));
  const isFlat = shape === 'hex-flat';
  const pushed = (isFlat ? (b.col & 1) - (a.col & 1) : (b.row & 1) - (a.row & 1)) * (shift === 'odd' ? 0.5 : -0.5);
  const across = Math.abs(isFlat ? cols : rows);
  // Each step across the lines also gains half a cell along them.
  return across + Math.max(0, Math.abs((isFlat ? rows : cols) + pushed) - across / 2);
}

function distanceFromLine(grid: Grid, from: Cell, to: Cell): (cell: Cell) => number {
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  return (cell) => {
    const { x, y } = centreOf(grid, cell);
    return Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / length;
  };
}
