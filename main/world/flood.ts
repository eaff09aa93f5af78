import { cellKey, neighboursOf } from '../../shared/grid.ts';
import type { Cell, Grid } from '../../shared/map.ts';

/** Those of `alike` that are joined to `start` by shared sides. Squares that meet at a corner hold a fill in. */
export function flooded<Found extends Cell>(grid: Grid, alike: Found[], start: Cell): Found[] {
  const dry = new Map(alike.map((cell) => [cellKey(cell), cell]));
  const wet: Found[] = [];
  const soak = (cell: Cell): void => {
    const key = cellKey(cell);
    const found = dry.get(key);
    if (found) wet.push(found);
    dry.delete(key);
  };
  soak(start);
  for (const cell of wet) {
    for (const next of neighboursOf(grid, cell)) {
      if (grid.shape !== 'square' || next.col === cell.col || next.row === cell.row) soak(next);
    }
  }
  return wet;
}
