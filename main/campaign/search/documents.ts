import { wordLine } from '../../../shared/log/words.ts';
import type { Records } from '../records.ts';

const LINKED = ['note', 'table', 'character', 'map', 'cell', 'encounter', 'session'] as const;

export const SEARCHED = [...LINKED, 'party', 'holding', 'supply', 'hearsay', 'mark', 'case'] as const;

/** What a link can lead to, or stand in. */
export type Linked = (typeof LINKED)[number];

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
  { kind: 'character', table: 'followers', id: 'id' },
  { kind: 'party', table: 'parties', id: 'id' },
  { kind: 'holding', table: 'holdings', id: 'id' },
  { kind: 'supply', table: 'supplies', id: 'id' },
  { kind: 'hearsay', table: 'hearsay', id: 'id' },
  { kind: 'mark', table: 'mapMarks', id: 'id' },
  { kind: 'case', table: 'cases', id: 'id' },
  { kind: 'case', table: 'clues', id: 'caseId' },
  { kind: 'case', table: 'caseEvents', id: 'caseId' },
  { kind: 'log', table: 'log', id: 'id' },
];

/** Such as a spell's, which an excerpt would else show as the rules write it. */
const IS_ID = /^[a-z\d_]+$/;

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string')
    return value === 'none' ? [] : [IS_ID.test(value) ? value.replaceAll('_', ' ') : value];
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
    const job = records.followers.get(id)?.job ?? '';
    return { name, texts: [look, job, want, secret, notes, ...items.map((item) => item.name), ...wordsIn(sheet)] };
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
  party(records, id) {
    const party = records.parties.get(id);
    return party && { name: party.name, texts: [] };
  },
  holding(records, id) {
    const holding = records.holdings.get(id);
    // A character's items are found with the character.
    return holding?.items.length ? { name: holding.name, texts: holding.items.map(({ name }) => name) } : undefined;
  },
  supply(records, id) {
    const supply = records.supplies.get(id);
    return supply && { name: supply.name, texts: [] };
  },
  hearsay(records, id) {
    const heard = records.hearsay.get(id);
    return heard && { name: heard.title, texts: [heard.text, heard.secret] };
  },
  mark(records, id) {
    const mark = records.mapMarks.get(id);
    return mark && { name: mark.label, texts: [mark.secret] };
  },
  case(records, caseId) {
    const found = records.cases.get(caseId);
    const clues = records.clues.all({ caseId }).flatMap(({ name, text }) => [name, text]);
    const events = records.caseEvents.all({ caseId }).map(({ text }) => text);
    return found && { name: found.name, texts: [found.text, found.secret, found.reward, ...clues, ...events] };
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
