import { cellKey, neighboursOf } from '../../../shared/grid.ts';
import type { Cell, Grid } from '../../../shared/map.ts';
import { checkPathCells } from './format.ts';

type Stop = { cell: Cell; links: Set<Stop> };

/** Routes through cells that each hold a tile of one road or river. Which way a tile's picture runs is unknown. */
export function joinUp(grid: Grid, cells: Cell[]): Cell[][] {
  checkPathCells(cells.length);
  const stops = new Map<string, Stop>(cells.map((cell) => [cellKey(cell), { cell, links: new Set() }]));
  const isStraight = (a: Cell, b: Cell): boolean => grid.shape !== 'square' || a.col === b.col || a.row === b.row;
  for (const straight of [true, false]) {
    for (const stop of stops.values()) {
      for (const cell of neighboursOf(grid, stop.cell)) {
        const other = stops.get(cellKey(cell));
        // Three cells that all touch are a bend or a fork, not a triangle.
        if (!other || isStraight(stop.cell, cell) !== straight || !stop.links.isDisjointFrom(other.links)) continue;
        stop.links.add(other);
        other.links.add(stop);
      }
    }
  }

  const every = [...stops.values()];
  const routes = every.filter(({ links }) => links.size === 0).map(({ cell }) => [cell]);
  for (const start of [...every.filter(({ links }) => links.size & 1), ...every]) {
    while (start.links.size > 0) routes.push(follow(start));
  }
  return routes;
}

/** Uses up the links that it takes. */
function follow(start: Stop): Cell[] {
  const route = [start.cell];
  for (let here = start; ;) {
    const [next] = here.links;
    if (!next) return route;
    here.links.delete(next);
    next.links.delete(here);
    route.push(next.cell);
    here = next;
  }
}
