import { cellKey } from '../../../shared/grid.ts';
import { unabridged } from '../../../shared/map-blocks.ts';
import type { MapCell } from '../../../shared/map.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import type { MapMarkRow } from '../../campaign/between/hearsay.ts';
import type { CellRow, Records } from '../../campaign/records.ts';

/** What the players' map has been given, by cell. */
export function shownMarks(records: Records): Map<number | null, MapMarkRow[]> {
  return Map.groupBy(records.mapMarks.all({ shown: true }), ({ cellId }) => cellId);
}

/** Adds the marks among `cells` to what the players know. They show through the fog, and tell nothing of the land. */
export function markedForPlayers(records: Records, cells: CellRow[], known: MapCell[]): MapCell[] {
  const marks = shownMarks(records);
  if (marks.size === 0) return known;
  const shown = new Map(known.map((cell) => [cellKey(cell), cell]));
  for (const { id, col, row } of cells) {
    const here = marks.get(id);
    if (!here) continue;
    const cell = shown.get(cellKey({ col, row })) ?? unabridged({ col, row });
    const labels = new Set([cell.label, ...here.map(({ label }) => label)].filter(Boolean));
    const features = [...new Set([...cell.features, ...here.map(({ feature }) => feature)])];
    shown.set(cellKey(cell), { ...cell, label: [...labels].join(' / '), features });
  }
  return [...shown.values()];
}

/** The GM's map has a sign for the marks, and draws them too where the cell has nothing of its own. */
export function markedForGm(cell: DrawnCell, marks: MapMarkRow[] | undefined): DrawnCell {
  if (!marks) return cell;
  const labels = marks.map(({ label, isTrue }) => (isTrue ? label : `${label} (false)`));
  return {
    ...cell,
    label: cell.label || labels.join(' / '),
    features: cell.features.length > 0 ? cell.features : [...new Set(marks.map(({ feature }) => feature))],
    marked: marks.every(({ isTrue }) => isTrue) ? 'true' : 'false',
  };
}

export function wordMark({ label, isTrue, secret }: MapMarkRow): string {
  return `“${label}”, which is ${isTrue ? 'true' : 'false'}.${secret && ` ${secret}`}`;
}
