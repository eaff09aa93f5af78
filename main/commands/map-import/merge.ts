import { cellName, parseCellName } from '../../../shared/cell-names.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { MergePlan } from '../../../shared/views/map-import.ts';
import { folded } from '../../../shared/words.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { requireMap } from '../play/places.ts';
import { editOf, groundOf, listing, newCell, withNotes, wordCell, wordEdit, type Edit, type NewCell } from './cells.ts';
import { readSource } from './held.ts';
import { mergedNotes } from './notes.ts';

type Input = ParsedInputOf<'map.mergeKey'>;

/** `placed`: the name is of the map's kind, so that `row` says where such a cell would lie. */
type Unmatched = { name: string; row: NewCell; placed: boolean };

export type Merge = { map: MapRow; matched: number; disputed: number; edits: Edit[]; unmatched: Unmatched[] };

function differ(ours: string, theirs: string): boolean {
  return ours !== '' && theirs !== '' && folded(ours) !== folded(theirs);
}

/** A picture's ground is only what lies under a cell that nobody has painted. */
function paintOf({ picture }: MapRow, { terrain }: CellRow): string {
  return terrain === picture?.ground ? '' : terrain;
}

function mergedCell(map: MapRow, cell: CellRow, row: NewCell, prefer: Input['prefer']): Partial<CellRow> {
  const either = (ours: string, theirs: string): string =>
    prefer === 'file' && differ(ours, theirs) ? theirs : ours || theirs;
  const label = either(cell.label, row.label);
  const { notes, secret } = withNotes(cell, row);
  const otherName = differ(cell.label, row.label) ? `Also called ${prefer === 'file' ? cell.label : row.label}.` : '';
  return {
    label,
    terrain: either(paintOf(map, cell), row.terrain) || cell.terrain,
    region: either(cell.region, row.region),
    features: [...new Set([...cell.features, ...row.features])],
    concealed: cell.concealed || (row.concealed && label !== cell.label),
    notes: mergedNotes(notes, otherName, secret),
    secret,
  };
}

/** Finds each row's cell by the name that is printed on the map, wherever that puts it. */
export function planMerge(context: Reading, input: Input): Merge {
  const map = requireMap(context, input.mapId);
  const key = readSource(input);
  const naming = input.turned ? { ...key.naming, swapped: !key.naming.swapped } : key.naming;
  const terrains = new Map(input.terrains);
  const merge: Merge = { map, matched: 0, disputed: 0, edits: [], unmatched: [] };
  for (const entry of key.cells) {
    const place = parseCellName(map.naming, cellName(naming, entry));
    const row = { ...newCell(map.id, entry, terrains), ...place };
    // A reader guesses at the ground under a village. That is no word of the key's against the map's.
    if (groundOf(entry) === '' && !terrains.has('')) row.terrain = '';
    const cell = place && context.records.cells.first({ mapId: map.id, ...place });
    if (!cell) {
      merge.unmatched.push({ name: cellName(key.naming, entry), row, placed: place !== null });
      continue;
    }
    merge.matched += 1;
    if (differ(cell.label, row.label) || differ(paintOf(map, cell), row.terrain) || differ(cell.region, row.region)) {
      merge.disputed += 1;
    }
    const edit = editOf(cell, mergedCell(map, cell, row, input.prefer));
    if (edit) merge.edits.push(edit);
  }
  return merge;
}

export function viewMerge({ map, matched, disputed, edits, unmatched }: Merge): MergePlan {
  return {
    matched,
    disputed,
    changed: listing(edits, (edit) => [cellName(map.naming, edit.cell), wordEdit(edit)]),
    unmatched: listing(unmatched, ({ name, row }) => [name, wordCell(row)]),
    addable: unmatched.filter(({ placed }) => placed).length,
  };
}
