import { linksIn, relinked, relinkedUnseen } from '../../../shared/markup/links.ts';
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

/** A text is the GM's own, is told to the players, or is a table's row. */
type Place = 'own' | 'told' | 'row';

/** `kind` and `id` are those of the thing that the text belongs to. */
type Edit = (text: string, kind: Searched, id: number, place: Place) => string;

/** Goes through every text of the GM's that may hold a link, and keeps what `edit` makes of it. It writes only what differs. */
export function editLinkedTexts(records: Records, edit: Edit): void {
  const holding = (...columns: string[]): string => `instr(${columns.join(' || ')}, '[[')`;
  function edited<Key extends string>(
    kind: Searched,
    row: { id: number } & Record<NoInfer<Key>, string>,
    places: Record<Key, Place>,
  ): Partial<Record<Key, string>> {
    const pairs = (Object.keys(places) as Key[]).map(
      (key) => [key, edit(row[key], kind, row.id, places[key])] as const,
    );
    return Object.fromEntries(pairs.filter(([key, text]) => text !== row[key])) as Partial<Record<Key, string>>;
  }

  const { notes, cells, characters, dossiers, preparedEncounters, sessions, rollTables, tableRows } = records;
  for (const note of notes.where(holding('text'))) notes.update(note.id, edited('note', note, { text: 'own' }));
  for (const cell of cells.where(`${WRITTEN_CELL} AND ${holding('notes', 'secret')}`))
    cells.update(cell.id, edited('cell', cell, { notes: 'told', secret: 'own' }));
  for (const character of characters.where(`role <> 'extra' AND ${holding('look', 'notes')}`))
    characters.update(character.id, edited('character', character, { look: 'told', notes: 'own' }));
  for (const dossier of dossiers.where(holding('want', 'secret')))
    dossiers.update(dossier.id, edited('character', dossier, { want: 'own', secret: 'own' }));
  for (const encounter of preparedEncounters.where(holding('text', 'notes')))
    preparedEncounters.update(encounter.id, edited('encounter', encounter, { text: 'told', notes: 'own' }));
  for (const { id, recap } of sessions.where(holding('recap'))) {
    const text = recap && edit(recap.text, 'session', id, 'told');
    if (recap && text && text !== recap.text) sessions.update(id, { recap: { ...recap, text } });
  }
  for (const table of rollTables.where(holding('description')))
    rollTables.update(table.id, edited('table', table, { description: 'own' }));
  for (const { id, tableId, first, entry, more } of tableRows.where(holding(`coalesce(first, '')`, 'entry', 'more'))) {
    const editEntry = (old: StoredEntry): StoredEntry => ({ ...old, text: edit(old.text, 'table', tableId, 'row') });
    const next = { first: first && editEntry(first), entry: editEntry(entry), more: more.map(editEntry) };
    if (JSON.stringify(next) !== JSON.stringify({ first, entry, more })) tableRows.update(id, next);
  }

  const { hearsay, mapMarks, cases, clues, caseEvents } = records;
  for (const heard of hearsay.where(holding('text', 'secret')))
    hearsay.update(heard.id, edited('hearsay', heard, { text: 'told', secret: 'own' }));
  for (const mark of mapMarks.where(holding('secret')))
    mapMarks.update(mark.id, edited('mark', mark, { secret: 'own' }));
  for (const file of cases.where(holding('text', 'secret', 'reward')))
    cases.update(file.id, edited('case', file, { text: 'told', secret: 'own', reward: 'told' }));
  for (const parts of [clues, caseEvents]) {
    for (const { id, caseId, text } of parts.where(holding('text')))
      parts.update(id, edited('case', { id: caseId, text }, { text: 'told' }));
  }
}

/** With `keepsWords`, what the players are told reads as before. */
export function retargetLinks(
  records: Records,
  retarget: (target: string) => string | null,
  { keepsWords = false } = {},
): void {
  // In a row, a link means a table or a creature first, and those links are the tables' own to rewrite.
  const bestiary = new Bestiary(records);
  editLinkedTexts(records, (text, _, id, place) => {
    if (place === 'told' && keepsWords) return relinkedUnseen(text, retarget);
    return relinked(text, (target) => (place === 'row' && bestiary.target(target, id) ? null : retarget(target)));
  });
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
  retargetLinks(records, retarget, { keepsWords: true });

  const newlyNamed = renames.flatMap((rename) => {
    const named = present.get(keyOf(rename));
    return named && folded(named.name) !== folded(rename.was) ? named : [];
  });
  askAboutNamesakes(context, now, newlyNamed);
}
