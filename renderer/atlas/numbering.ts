import { parseCellName } from '../../shared/cell-names.ts';
import type { Cell, Extent, Naming } from '../../shared/map.ts';

const FURTHEST = 100_000;

/** The cell that counting starts from: the top left one, or the bottom left where rows count upwards. */
export function firstCell({ rowsUp }: Naming, { from, to }: Extent): Cell {
  return { col: from.col, row: rowsUp ? to.row : from.row };
}

/** The column and row that are printed in a cell. */
function printedAt({ origin = { col: 0, row: 0 }, rowsUp }: Naming, { col, row }: Cell): Cell {
  return { col: origin.col + col, row: origin.row + (rowsUp ? -row : row) };
}

function withPrinted(naming: Naming, { col, row }: Cell, printed: Cell): Naming {
  return { ...naming, origin: { col: printed.col - col, row: printed.row + (naming.rowsUp ? row : -row) } };
}

/** The naming that gives a cell this name, or null if it is no name of that style. */
export function withCellNamed(naming: Naming, cell: Cell, name: string): Naming | null {
  const printed = parseCellName({ style: naming.style, swapped: naming.swapped }, name);
  const isNear = printed && Math.abs(printed.col) <= FURTHEST && Math.abs(printed.row) <= FURTHEST;
  return isNear ? withPrinted(naming, cell, printed) : null;
}

/** Counts the rows from the other end, through the same numbers. */
export function withRowsTurned(naming: Naming, extent: Extent): Naming {
  const turned = { ...naming, rowsUp: !naming.rowsUp };
  return withPrinted(turned, firstCell(turned, extent), printedAt(naming, firstCell(naming, extent)));
}

/** Letters begin at A, so a map that is counted from 0 moves up one as it takes them. */
export function restyled(naming: Naming, extent: Extent, change: Partial<Pick<Naming, 'style' | 'swapped'>>): Naming {
  const next = { ...naming, ...change };
  if (next.style === 'digits') return next;
  const first = firstCell(next, extent);
  const { col, row } = printedAt(next, first);
  const wasDigits = naming.style === 'digits';
  return withPrinted(next, first, {
    col: wasDigits || !next.swapped ? Math.max(1, col) : col,
    row: wasDigits || next.swapped ? Math.max(1, row) : row,
  });
}
