import type { Cell, Extent, MapCell } from './map.ts';
import type { BriefCell, DrawnCell } from './views/map-views.ts';

/** A map is fetched in square blocks of so many cells a side. From afar, a block holds only every `step`th cell. */
export const BLOCK_SIDE = 32;

const BLANK = { terrain: '', features: [], label: '', region: '', fog: 'unknown', concealed: false } as const;

export function abridged({ col, row, features, fog, ...rest }: DrawnCell): BriefCell {
  return {
    col,
    row,
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value)),
    ...(features.length > 0 && { features }),
    ...(fog !== BLANK.fog && { fog }),
  };
}

export function unabridged(cell: BriefCell): DrawnCell {
  return { ...BLANK, features: [], ...cell };
}

/**
 * All that the players may know of some cells. That one is concealed is itself a secret, and is told only where a
 * picture has to be covered there. Of its features they get the one that is drawn, so any more are marks.
 */
export function forPlayers(cells: MapCell[], pictured: boolean): MapCell[] {
  return cells
    .filter(({ fog }) => fog !== 'unknown')
    .map(({ col, row, terrain, features, label, region, fog, concealed }) => ({
      col,
      row,
      terrain,
      region,
      fog,
      features: concealed ? [] : features.slice(0, 1),
      label: concealed ? '' : label,
      concealed: concealed && pictured,
    }));
}

export function isWithin({ from, to }: Extent, { col, row }: Cell): boolean {
  return col >= from.col && col <= to.col && row >= from.row && row <= to.row;
}

export function grown({ from, to }: Extent, by: number): Extent {
  return { from: { col: from.col - by, row: from.row - by }, to: { col: to.col + by, row: to.row + by } };
}

/** Where they do not meet, its `to` lies before its `from`. */
export function overlapOf(a: Extent, b: Extent): Extent {
  return {
    from: { col: Math.max(a.from.col, b.from.col), row: Math.max(a.from.row, b.from.row) },
    to: { col: Math.min(a.to.col, b.to.col), row: Math.min(a.to.row, b.to.row) },
  };
}

export function extentOf(cells: Cell[]): Extent | null {
  if (!cells[0]) return null;
  const from = { col: cells[0].col, row: cells[0].row };
  const to = { ...from };
  for (const { col, row } of cells) {
    from.col = Math.min(from.col, col);
    from.row = Math.min(from.row, row);
    to.col = Math.max(to.col, col);
    to.row = Math.max(to.row, row);
  }
  return { from, to };
}
