import { centreOf, neighboursOf, sameCell } from './grid.ts';
import type { Cell, Grid, MapPath, Naming } from './map.ts';

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.shape === b.shape && a.shift === b.shift;
}

/** Paths for another grid than they were drawn on, where their cells may no longer touch, nor a free line fit. */
export function regridded(paths: MapPath[], from: Grid | null, to: Grid): MapPath[] {
  if (from && sameGrid(from, to)) return paths;
  return paths.map(({ kind, label, cells }) => ({ kind, label, cells: joined(to, cells) }));
}

export type Layout = { grid: Grid; naming: Naming };

/** A revised map keeps the grid and numbering that the GM settled on, unless the file has been numbered afresh. */
export function revisedLayout(map: Layout, file: Layout, moved: Cell): Layout {
  const { grid, naming } = moved.col === 0 && moved.row === 0 ? map : file;
  return { grid, naming };
}

function joined(grid: Grid, waypoints: Cell[]): Cell[] {
  const cells = waypoints.slice(0, 1);
  for (const goal of waypoints) {
    const end = centreOf(grid, goal);
    const away = (cell: Cell): number => {
      const { x, y } = centreOf(grid, cell);
      return Math.hypot(x - end.x, y - end.y);
    };
    let here = cells.at(-1) ?? goal;
    while (!sameCell(here, goal)) {
      here = neighboursOf(grid, here).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
      cells.push(here);
    }
  }
  return cells;
}
