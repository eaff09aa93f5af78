import { cellAt, cellKey, centreOf, cornersOf, type Point } from '../../shared/grid.ts';
import type { Cell, Grid, MapCell, MapDrawing } from '../../shared/map.ts';

export type Box = { left: number; top: number; right: number; bottom: number };

/** A map's cells by their keys, and the box around them in the grid's units. */
export type Layout = { cells: Map<string, MapCell>; bounds: Box };

export function layOut({ grid, cells }: MapDrawing): Layout {
  const corners = cornersOf(grid);
  const reach = { x: Math.max(...corners.map(({ x }) => x)), y: Math.max(...corners.map(({ y }) => y)) };
  const first = centreOf(grid, cells[0] ?? { col: 0, row: 0 });
  const bounds = { left: first.x, top: first.y, right: first.x, bottom: first.y };
  for (const cell of cells) {
    const { x, y } = centreOf(grid, cell);
    bounds.left = Math.min(bounds.left, x - reach.x);
    bounds.right = Math.max(bounds.right, x + reach.x);
    bounds.top = Math.min(bounds.top, y - reach.y);
    bounds.bottom = Math.max(bounds.bottom, y + reach.y);
  }
  return { cells: new Map(cells.map((cell) => [cellKey(cell), cell])), bounds };
}

/** The first and last column and row that can show in a box. */
export function spanOf(grid: Grid, box: Box): { from: Cell; to: Cell } {
  const from = cellAt(grid, { x: box.left, y: box.top });
  const to = cellAt(grid, { x: box.right, y: box.bottom });
  return { from: { col: from.col - 1, row: from.row - 1 }, to: { col: to.col + 1, row: to.row + 1 } };
}

export function cellsBetween({ cells }: Layout, from: Cell, to: Cell): MapCell[] {
  const found: MapCell[] = [];
  for (let row = from.row; row <= to.row; row += 1) {
    for (let col = from.col; col <= to.col; col += 1) {
      const cell = cells.get(cellKey({ col, row }));
      if (cell) found.push(cell);
    }
  }
  return found;
}

/** A cell's outline as SVG path data, at `size` times the cell's own. */
export function outlineOf(grid: Grid, cell: Cell, size = 1): string {
  const centre = centreOf(grid, cell);
  const corners = cornersOf(grid).map(({ x, y }) => pointData({ x: centre.x + x * size, y: centre.y + y * size }));
  return `M${corners.join(' ')}z`;
}

export function pointData({ x, y }: Point): string {
  return `${x.toFixed(3)} ${y.toFixed(3)}`;
}
