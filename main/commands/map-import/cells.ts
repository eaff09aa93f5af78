import type { MapPath } from '../../../shared/map.ts';
import type { Listing } from '../../../shared/views/map-import.ts';
import type { CellRow, Records } from '../../campaign/records.ts';
import { BLANK_CELL } from '../../campaign/rows-of/maps.ts';
import type { ImportedCell } from '../../import/maps/format.ts';
import { mergedNotes } from './notes.ts';

export type NewCell = Omit<CellRow, 'id'>;
export type Edit = { cell: CellRow; change: Partial<CellRow> };

const LONGEST_LISTING = 200;
const LONGEST_LINE = 300;

export function groundOf({ ground, source }: ImportedCell): string {
  return ground ?? source;
}

/** `terrains` holds the terrain for a ground, where that is not the reader's. */
export function newCell(mapId: number, cell: ImportedCell, terrains: Map<string, string>): NewCell {
  const { col, row, features, label, source, region = '', notes = '', secret = '' } = cell;
  const { fog = BLANK_CELL.fog, concealed = false } = cell;
  const terrain = terrains.get(groundOf(cell)) ?? cell.terrain;
  return { ...BLANK_CELL, mapId, col, row, terrain, features, label, source, region, fog, concealed, notes, secret };
}

export function insertPaths(records: Records, mapId: number, paths: MapPath[]): void {
  for (const { kind, label, cells, line } of paths) records.paths.insert({ mapId, kind, label, cells, line });
}

/** What the GM has moved between the notes and the secret stays where they put it. */
export function withNotes(cell: CellRow, { notes, secret }: NewCell): Pick<CellRow, 'notes' | 'secret'> {
  return { notes: mergedNotes(cell.notes, notes, cell.secret), secret: mergedNotes(cell.secret, secret, cell.notes) };
}

/** Null where the cell already has all that is wanted. */
export function editOf(cell: CellRow, wanted: Partial<CellRow>): Edit | null {
  const differing = Object.entries(wanted).filter(([field, value]) => {
    const present = cell[field as keyof CellRow];
    return value !== present && (typeof value !== 'object' || JSON.stringify(value) !== JSON.stringify(present));
  });
  return differing.length > 0 ? { cell, change: Object.fromEntries(differing) } : null;
}

/** Empty for an edit that the GM would not see. */
export function wordEdit({ cell, change }: Edit): string {
  const turn = (from: string, to: string | undefined): string | false =>
    to !== undefined && (from && to ? `${from} → ${to}` : to ? `${to} added` : `${from} removed`);
  return [
    turn(cell.label, change.label),
    turn(cell.terrain, change.terrain),
    turn(cell.features.join(', '), change.features?.join(', ')),
    turn(cell.region, change.region),
    change.notes !== undefined && 'notes added',
    change.secret !== undefined && 'a secret added',
    change.concealed && 'hidden from the players',
  ]
    .filter(Boolean)
    .join('; ');
}

export function wordCell({ label, terrain, features, notes, secret }: NewCell): string {
  return [label, terrain, ...features, notes, secret].filter(Boolean).join(' · ');
}

export function listing<Item>(items: Item[], line: (item: Item) => [name: string, text: string]): Listing {
  const first = items.slice(0, LONGEST_LISTING).map((item) => {
    const [name, text] = line(item);
    return { name, text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE).toWellFormed()}…` : text };
  });
  return { count: items.length, first };
}
