import { linksIn, relinked } from '../../../shared/markup/links.ts';
import type { Named } from '../../../shared/views/notes.ts';
import { folded, listed } from '../../../shared/words.ts';
import { WRITTEN_CELL } from '../../campaign/prep/notes.ts';
import type { Records, StoredEntry } from '../../campaign/records.ts';
import type { Rename } from '../../campaign/renames.ts';
import type { Searched } from '../../campaign/search/documents.ts';
import type { Changing } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { keyOf, Names } from './names.ts';

const NOUNS: Partial<Record<Named['thing']['kind'], string>> = {
  note: 'a note',
  table: 'a table',
  character: 'a character',
  npc: 'an NPC',
  creature: 'a creature',
  map: 'a map',
  encounter: 'an encounter',
};

/** `kind` and `id` are those of the thing that the text belongs to. */
type Edit = (text: string, kind: Searched, id: number, inRow?: true) => string;

/** `sparesTold` passes over what the players are told of rumours, handouts and cases. */
type Reach = { sparesTold?: boolean };

/** Goes through every text of the GM's that may hold a link, and keeps what `edit` makes of it. It writes only what differs. */
export function editLinkedTexts(records: Records, edit: Edit, { sparesTold = false }: Reach = {}): void {
  const holding = (...columns: string[]): string => `instr(${columns.join(' || ')}, '[[')`;
  function edited<Key extends string>(
    kind: Searched,
    row: { id: number } & Record<NoInfer<Key>, string>,
    ...keys: Key[]
  ): Partial<Record<Key, string>> {
    const pairs = keys.map((key) => [key, edit(row[key], kind, row.id)] as const);
    return Object.fromEntries(pairs.filter(([key, text]) => text !== row[key])) as Partial<Record<Key, string>>;
  }

  const { notes, cells, characters, dossiers, preparedEncounters, sessions, rollTables, tableRows } = records;
  for (const note of notes.where(holding('text'))) notes.update(note.id, edited('note', note, 'text'));
  for (const cell of cells.where(`${WRITTEN_CELL} AND ${holding('notes', 'secret')}`))
    cells.update(cell.id, edited('cell', cell, 'notes', 'secret'));
  for (const character of characters.where(`role <> 'extra' AND ${holding('look', 'notes')}`))
    characters.update(character.id, edited('character', character, 'look', 'notes'));
  for (const dossier of dossiers.where(holding('want', 'secret')))
    dossiers.update(dossier.id, edited('character', dossier, 'want', 'secret'));
  for (const encounter of preparedEncounters.where(holding('text', 'notes')))
    preparedEncounters.update(encounter.id, edited('encounter', encounter, 'text', 'notes'));
  for (const { id, recap } of sessions.where(holding('recap'))) {
    const text = recap && edit(recap.text, 'session', id);
    if (recap && text && text !== recap.text) sessions.update(id, { recap: { ...recap, text } });
  }
  for (const table of rollTables.where(holding('description')))
    rollTables.update(table.id, edited('table', table, 'description'));
  for (const { id, tableId, first, entry, more } of tableRows.where(holding(`coalesce(first, '')`, 'entry', 'more'))) {
    const editEntry = (old: StoredEntry): StoredEntry => ({ ...old, text: edit(old.text, 'table', tableId, true) });
    const next = { first: first && editEntry(first), entry: editEntry(entry), more: more.map(editEntry) };
    if (JSON.stringify(next) !== JSON.stringify({ first, entry, more })) tableRows.update(id, next);
  }

  const { hearsay, mapMarks, cases, clues, caseEvents } = records;
  const told = <Key extends string>(key: Key): Key[] => (sparesTold ? [] : [key]);
  for (const heard of hearsay.where(holding('text', 'secret')))
    hearsay.update(heard.id, edited('hearsay', heard, ...told('text'), 'secret'));
  for (const mark of mapMarks.where(holding('secret'))) mapMarks.update(mark.id, edited('mark', mark, 'secret'));
  for (const file of cases.where(holding('text', 'secret', 'reward')))
    cases.update(file.id, edited('case', file, ...told('text'), 'secret', ...told('reward')));
  for (const parts of sparesTold ? [] : [clues, caseEvents]) {
    for (const { id, caseId, text } of parts.where(holding('text')))
      parts.update(id, edited('case', { id: caseId, text }, 'text'));
  }
}

export function retargetLinks(records: Records, retarget: (target: string) => string | null, reach?: Reach): void {
  // In a row, a link means a table or a creature first, and those links are the tables' own to rewrite.
  const bestiary = new Bestiary(records);
  const edit: Edit = (text, _, id, inRow) =>
    relinked(text, (target) => (inRow && bestiary.target(target, id) ? null : retarget(target)));
  editLinkedTexts(records, edit, reach);
}

/** Links go by name, so two things of one name share theirs, and no later rename can part them again. */
function askAboutNamesakes({ records, ask }: Changing, names: Names, renamed: Named[]): void {
  const shared = renamed.filter((named) => named.thing.kind !== 'cell' && names.namesakesOf(named).length > 0);
  if (shared.length === 0) return;
  const linked = new Set<string>();
  editLinkedTexts(records, (text) => {
    for (const { target } of linksIn(text)) linked.add(folded(target)).add(folded(target.replace(/#[^#]*$/, '')));
    return text;
  });
  for (const named of shared.filter(({ name }) => linked.has(folded(name)))) {
    const kinds = listed([...new Set(names.namesakesOf(named).map(({ thing }) => NOUNS[thing.kind] ?? 'a cell'))]);
    const label = `“${named.name}” is already the name of ${kinds}. Links cannot tell them apart, so some may open the wrong one. Take the name all the same?`;
    ask.fill('namesake', { label, fields: [] });
  }
}

/** Rewrites the links that led to these things by their old names. */
export function followRenames(context: Changing, renames: Rename[]): void {
  if (renames.every(({ was }) => was === '')) return;
  const { records } = context;
  const [before, now] = [new Names(records, renames), new Names(records)];
  const renamed = new Set(renames.map(keyOf));
  const present = new Map(now.all.map((named) => [keyOf(named.thing), named]));

  function retarget(target: string): string | null {
    const link = before.resolve(target);
    const named = link?.by && renamed.has(keyOf(link.by)) && present.get(keyOf(link.by));
    if (!link || !named || named.name.includes('|')) return null;
    // A new version of a map may move a name from one cell to another.
    const heir = now.resolve(target)?.by;
    if (named.thing.kind === 'cell' && heir?.kind === 'cell' && renamed.has(keyOf(heir))) return null;
    const next = (now.targetOf(named) ?? named.name) + link.rest;
    return folded(next) === folded(target) ? null : next;
  }
  // The new name may be one that the players have yet to learn.
  retargetLinks(records, retarget, { sparesTold: true });

  const newlyNamed = renames.flatMap((rename) => {
    const named = present.get(keyOf(rename));
    return named && folded(named.name) !== folded(rename.was) ? named : [];
  });
  askAboutNamesakes(context, now, newlyNamed);
}
