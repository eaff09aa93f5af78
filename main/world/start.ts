import type { MapCell } from '../../shared/map.ts';

const SETTLEMENTS = ['village', 'town', 'city', 'castle'];

/** Where a party begins on a new map: the settlement nearest its middle, or else the dry land nearest it. */
export function startingCell<Cell extends Pick<MapCell, 'col' | 'row' | 'terrain' | 'features' | 'label'>>(
  cells: Cell[],
): Cell | undefined {
  const mean = (of: (cell: Cell) => number): number => cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length;
  const middle = { col: mean((cell) => cell.col), row: mean((cell) => cell.row) };
  const distance = ({ col, row }: Cell): number => Math.hypot(col - middle.col, row - middle.row);
  const liked = [
    cells.filter((cell) => cell.features.some((feature) => SETTLEMENTS.includes(feature))),
    cells.filter((cell) => cell.terrain !== 'water'),
    cells,
  ].find((some) => some.length > 0);
  return liked?.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
}
