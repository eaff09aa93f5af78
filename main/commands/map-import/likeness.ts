import { cellKey } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import type { CellRow } from '../../campaign/records.ts';
import type { ImportedCell } from '../../import/maps/format.ts';
import { groundOf } from './cells.ts';

/** What can be told by laying a map and its revision side by side. */

const STILL: Cell = { col: 0, row: 0 };

export function movedBy({ col, row }: Cell, moved: Cell): Cell {
  return { col: col + moved.col, row: row + moved.row };
}

function commonest<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...Map.groupBy(items, keyOf).values()].reduce((most, some) => (some.length > most.length ? some : most), []);
}

function cornerOf(cells: Cell[], pick: (a: number, b: number) => number): Cell {
  return cells.reduce((a, b) => ({ col: pick(a.col, b.col), row: pick(a.row, b.row) }), cells[0] ?? STILL);
}

/**
 * A map that has grown at its left or top is numbered afresh by most editors. So try the moves that keep its edges or
 * its labels in place, and take one only if it makes nearly every cell agree, and far fewer disagree than before.
 */
export function likelyMove(before: CellRow[], after: ImportedCell[]): Cell {
  const file = new Map(after.map((cell) => [cellKey(cell), cell]));
  const misfits = (moved: Cell): number =>
    before.filter((cell) => {
      const other = file.get(cellKey(movedBy(cell, moved)));
      return other?.source !== cell.source || (other.label !== '' && other.label !== cell.label);
    }).length;
  const unmoved = misfits(STILL);
  if (unmoved === 0) return STILL;

  const between = (from: Cell, to: Cell): Cell => ({ col: to.col - from.col, row: to.row - from.row });
  const labelled = new Map(after.filter(({ label }) => label).map((cell) => [cell.label, cell]));
  const byLabel = before.flatMap((cell) => {
    const other = labelled.get(cell.label);
    return other ? between(cell, other) : [];
  });
  const low = between(cornerOf(before, Math.min), cornerOf(after, Math.min));
  const high = between(cornerOf(before, Math.max), cornerOf(after, Math.max));
  const middle = { col: Math.round((low.col + high.col) / 2) + 0, row: Math.round((low.row + high.row) / 2) + 0 };
  const moves = [
    ...commonest(byLabel, cellKey).slice(0, 1),
    low,
    high,
    middle,
    { ...low, col: high.col },
    { ...low, row: high.row },
  ];
  const [best] = [...new Map(moves.map((moved) => [cellKey(moved), moved])).values()]
    .map((moved) => ({ moved, count: misfits(moved) }))
    .sort((a, b) => a.count - b.count);
  return best && best.count * 2 < unmoved && best.count * 4 < before.length ? best.moved : STILL;
}

/** The terrain that most of a ground's cells have on the map, which is how the GM mapped it when it came in. */
export function learnedTerrains(after: ImportedCell[], before: Map<string, CellRow>): Map<string, string> {
  const known = new Map(after.map((cell) => [cell.source, groundOf(cell)]));
  const imported = [...before.values()].filter(({ source }) => source !== '' && known.has(source));
  const learned = new Map<string, string>();
  for (const [ground = '', cells] of Map.groupBy(imported, ({ source }) => known.get(source))) {
    const most = commonest(cells, ({ terrain }) => terrain);
    if (most[0] && most.length * 2 > cells.length) learned.set(ground, most[0].terrain);
  }
  return learned;
}
