import { cellAt, cellKey, centreOf, neighboursOf, sameCell } from '../../shared/grid.ts';
import { isWithin } from '../../shared/map-blocks.ts';
import type { Cell, Extent, Grid, Point } from '../../shared/map.ts';

/** A `radius` of 0 is one cell. A `joined` brush draws a chain of cells that touch, as a road is. */
export type Brush = { radius: number; joined?: boolean; onstroke(cells: Cell[]): void };

/** A joined stroke over squares takes a cell only so near its centre, or no diagonal could be drawn. */
const NEAR_CENTRE = 0.75;

/** The cells within so many steps, the nearest first. */
export function cellsAround(grid: Grid, centre: Cell, radius: number): Cell[] {
  const found = new Map([[cellKey(centre), centre]]);
  for (let ring = 0; ring < radius; ring += 1) {
    for (const cell of [...found.values()].flatMap((one) => neighboursOf(grid, one))) found.set(cellKey(cell), cell);
  }
  return [...found.values()];
}

/** The straightest chain of touching cells, without `from`. */
function cellsTowards(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const away = (cell: Cell): number => Math.hypot(centreOf(grid, cell).x - end.x, centreOf(grid, cell).y - end.y);
  const aside = (cell: Cell): number => {
    const { x, y } = centreOf(grid, cell);
    return Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x)) / away(from);
  };
  const chain: Cell[] = [];
  for (let here = from; !sameCell(here, to); chain.push(here)) {
    const limit = away(here) - 0.01;
    here = neighboursOf(grid, here)
      .filter((cell) => away(cell) < limit)
      .reduce((best, cell) => (away(cell) + aside(cell) < away(best) + aside(best) ? cell : best));
  }
  return chain;
}

/** One drag of a brush. A quick hand skips no cell. */
export class Stroke {
  readonly #grid: Grid;
  readonly #brush: Omit<Brush, 'onstroke'>;
  readonly #reach: Extent;
  readonly #chain: Cell[] = [];
  readonly #painted = new Map<string, Cell>();

  constructor(grid: Grid, brush: Omit<Brush, 'onstroke'>, reach: Extent) {
    this.#grid = grid;
    this.#brush = brush;
    this.#reach = reach;
  }

  get cells(): Cell[] {
    return this.#brush.joined ? [...this.#chain] : [...this.#painted.values()];
  }

  moveTo(point: Point): void {
    const cell = cellAt(this.#grid, point);
    const centre = centreOf(this.#grid, cell);
    const isCorner = this.#grid.shape === 'square' && Math.hypot(centre.x - point.x, centre.y - point.y) > NEAR_CENTRE;
    if (!(this.#brush.joined && isCorner && this.#chain.length > 0)) this.reach(cell);
  }

  reach(cell: Cell): void {
    const last = this.#chain.at(-1);
    for (const next of last ? cellsTowards(this.#grid, last, cell) : [cell]) {
      if (this.#brush.joined) this.#join(next);
      else this.#dab(next);
    }
  }

  /** Going back takes the last step back. */
  #join(cell: Cell): void {
    const [before, last] = [this.#chain.at(-2), this.#chain.at(-1)];
    const touches = !last || neighboursOf(this.#grid, last).some((other) => sameCell(other, cell));
    if (before && sameCell(before, cell)) this.#chain.pop();
    else if (touches && isWithin(this.#reach, cell)) this.#chain.push(cell);
  }

  #dab(cell: Cell): void {
    this.#chain.push(cell);
    for (const near of cellsAround(this.#grid, cell, this.#brush.radius)) {
      if (isWithin(this.#reach, near)) this.#painted.set(cellKey(near), near);
    }
  }
}
