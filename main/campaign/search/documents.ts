import { wordLine } from '../../../shared/log/words.ts';
import type { Records } from '../records.ts';

export const SEARCHED = ['note', 'table', 'character', 'map', 'cell', 'encounter', 'session'] as const;

export type Searched = (typeof SEARCHED)[number];

/** What a search reads of a thing. */
export type Document = { name: string; texts: string[] };

/** `when` keeps rows with nothing to find out of the index's way; `@` stands for the row. */
export type Source = { kind: Searched | 'log'; table: keyof Records; id: string; when?: string };

/** Every table whose rows go into a document, and the column that says into whose. */
export const SOURCES: Source[] = [
  { kind: 'note', table: 'notes', id: 'id' },
  { kind: 'table', table: 'rollTables', id: 'id' },
  { kind: 'table', table: 'tableRows', id: 'tableId' },
  { kind: 'character', table: 'characters', id: 'id', when: `@.role <> 'extra'` },
  { kind: 'character', table: 'dossiers', id: 'id' },
  { kind: 'encounter', table: 'preparedEncounters', id: 'id' },
  { kind: 'session', table: 'sessions', id: 'id' },
  { kind: 'map', table: 'maps', id: 'id' },
  {
    kind: 'cell',
    table: 'cells',
    id: 'id',
    when: `@.label <> '' OR @.notes <> '' OR @.secret <> '' OR @.features <> '[]'`,
  },
  { kind: 'log', table: 'log', id: 'id' },
];

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value === 'none' ? [] : [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(wordsIn) : [];
}

const READERS: Record<Source['kind'], (records: Records, id: number) => Document | undefined> = {
  note(records, id) {
    const note = records.notes.get(id);
    return note && { name: note.name, texts: [note.text] };
  },
  table(records, id) {
    const table = records.rollTables.get(id);
    const rows = records.tableRows.all({ tableId: id }, { by: 'position' });
    const entries = rows.flatMap(({ first, entry, more }) => [
      first?.text ?? '',
      entry.text,
      ...more.map(({ text }) => text),
    ]);
    return table && { name: table.name, texts: [table.description, ...table.columns, ...entries] };
  },
  character(records, id) {
    const character = records.characters.get(id);
    if (!character || character.role === 'extra') return undefined;
    const { name, look, notes, items, sheet } = character;
    const { want = '', secret = '' } = records.dossiers.get(id) ?? {};
    return { name, texts: [look, want, secret, notes, ...items.map((item) => item.name), ...wordsIn(sheet)] };
  },
  map(records, id) {
    const map = records.maps.get(id);
    return map && { name: map.name, texts: [] };
  },
  cell(records, id) {
    const cell = records.cells.get(id);
    return cell && { name: cell.label, texts: [cell.notes, cell.secret, ...cell.features] };
  },
  encounter(records, id) {
    const encounter = records.preparedEncounters.get(id);
    return encounter && { name: encounter.name, texts: [encounter.text, encounter.notes] };
  },
  session(records, id) {
    const session = records.sessions.get(id);
    return session && { name: session.name ?? '', texts: [session.recap?.text ?? ''] };
  },
  log(records, id) {
    const line = records.log.get(id);
    return line && { name: '', texts: [wordLine(line)] };
  },
};

/** Undefined where the thing is gone. */
export function documentOf(records: Records, kind: Source['kind'], id: number): Document | undefined {
  return READERS[kind](records, id);
}
