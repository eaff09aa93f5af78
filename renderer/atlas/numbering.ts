import { parseCellName } from '../../shared/cell-names.ts';
import type { Cell, Extent, Naming } from '../../shared/map.ts';

/** The cell that counting starts from: the top left one, or the bottom left where rows count upwards. */
export function firstCell({ rowsUp }: Naming, { from, to }: Extent): Cell {
  return { col: from.col, row: rowsUp ? to.row : from.row };
}

function startingAt(naming: Naming, extent: Extent, printed: Cell): Naming {
  const { col, row } = firstCell(naming, extent);
  return { ...naming, origin: { col: printed.col - col, row: printed.row + (naming.rowsUp ? row : -row) } };
}

/** The naming that gives the first cell this name, or null if it is no name of that style. */
export function withFirstNamed(naming: Naming, extent: Extent, name: string): Naming | null {
  const printed = parseCellName({ style: naming.style, swapped: naming.swapped }, name);
  return printed && startingAt(naming, extent, printed);
}

/** Counts the rows from the other end, through the same numbers. */
export function withRowsTurned(naming: Naming, extent: Extent): Naming {
  const { origin = { col: 0, row: 0 }, rowsUp } = naming;
  const { col, row } = firstCell(naming, extent);
  const printed = { col: origin.col + col, row: origin.row + (rowsUp ? -row : row) };
  return startingAt({ ...naming, rowsUp: !rowsUp }, extent, printed);
}
