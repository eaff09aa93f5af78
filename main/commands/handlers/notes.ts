import type { noteCommands } from '../../../shared/commands/notes.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordLine } from '../../../shared/log/words.ts';
import { FRONT_MATTER, plainWords } from '../../../shared/markup/plain.ts';
import type { Note, NoteListing } from '../../../shared/views/notes.ts';
import { byName, counted, folded } from '../../../shared/words.ts';
import { remembered } from '../../campaign/remembered.ts';
import { findDice } from '../../dice/index.ts';
import { readNotes } from '../../import/notes.ts';
import type { Handlers, Reads } from '../context.ts';
import { backlinksTo, find, offersFor, whenOf } from '../notes/finding.ts';
import { namesIn } from '../notes/names.ts';
import { addNote, freeName, noteNames, refuseBadName, requireNote, writeNote } from '../play/notes.ts';
import { unpacked } from '../uploads.ts';

const LINES_AROUND = 40;
const OPENING = 80;

function openingOf({ name, text }: Note): string {
  for (const line of text.replace(FRONT_MATTER, '').split('\n')) {
    const words = plainWords(line);
    if (words !== '' && words !== name) return words.slice(0, OPENING);
  }
  return '';
}

/** As of the latest listing, so that writing in one note reads the markup of no other. */
let listed = new Map<number, { text: string; listing: NoteListing }>();

const listNotes = remembered('noteTexts', ({ notes }) => {
  const known = listed;
  listed = new Map();
  for (const note of notes.select<Note>('SELECT id, name, substr(text, 1, 1000) AS text FROM notes')) {
    const { id, name, text } = note;
    const last = known.get(id);
    const isSame = last?.text === text && last.listing.name === name;
    listed.set(id, isSame ? last : { text, listing: { id, name, opening: openingOf(note) } });
  }
  return Array.from(listed.values(), ({ listing }) => listing).sort(byName);
});

export const noteHandlers: Handlers<typeof noteCommands> = {
  'note.list': (_, { records }) => listNotes(records),

  'note.view': ({ id }, { records }) => records.notes.get(id) ?? null,

  'note.add'({ name: given, text }, context) {
    const name = given ?? freeName(noteNames(context), 'New note');
    refuseBadName(context, name);
    return { label: given ? `Add the note ${name}` : 'Add a note', result: { id: addNote(context, name, text) } };
  },

  'note.write': ({ id, text }, context) => ({ label: `Write in ${writeNote(context, id, text).name}` }),

  'note.rename'({ id, name }, context) {
    const note = requireNote(context, id);
    refuseBadName(context, name, id);
    context.records.notes.update(id, { name });
    return { label: `Rename ${note.name} to ${name}` };
  },

  'note.remove'({ id }, context) {
    const { name } = requireNote(context, id);
    context.records.notes.delete({ id });
    return { label: `Delete ${name}` };
  },

  'note.import'({ files }, context) {
    const { notes, warnings } = readNotes(unpacked(files));
    if (notes.length === 0) {
      throw new Refusal('invalid', ['There are no notes in what was chosen.', ...warnings].join(' '));
    }
    const taken = noteNames(context);
    const ids: number[] = [];
    for (const { name: wanted, text } of notes) {
      const name = freeName(taken, wanted);
      // It may have come in before, under its own name or with a number added.
      const isHere = (count: number): boolean => {
        const id = taken.get(folded(count === 1 ? wanted : `${wanted} ${count}`));
        return id !== undefined && (requireNote(context, id).text === text || isHere(count + 1));
      };
      if (isHere(1)) continue;
      if (name !== wanted) warnings.push(`Another note is called “${wanted}”, so this one came in as “${name}”.`);
      const id = addNote(context, name, text);
      taken.set(folded(name), id);
      ids.push(id);
    }
    const result = { ids, unchanged: notes.length - ids.length, warnings };
    return { label: `Import ${counted(ids.length, 'note')}`, result };
  },

  'markup.marks'({ links, runs }, { records }) {
    const names = links.length > 0 ? namesIn(records) : null;
    return {
      links: links.map((target) => {
        const found = names?.resolve(target);
        return [target, found ? { thing: found.thing, name: found.name } : null];
      }),
      dice: runs.map((run) => [run, findDice(run)]),
    };
  },

  'markup.offers': ({ typed }, { records }) => offersFor(records, typed),

  'markup.backlinks'({ to }, { records }) {
    const id = to.kind === 'cell' ? records.cells.first({ mapId: to.mapId, col: to.col, row: to.row })?.id : to.id;
    return id === undefined ? [] : backlinksTo(records, { kind: to.kind, id });
  },

  'search.find': ({ typed, each }, context) => find(context, typed, each),

  'search.around': ({ id }, { records }) =>
    records.log
      .where('id BETWEEN ? AND ? ORDER BY id', id - LINES_AROUND, id + LINES_AROUND)
      .map((line) => ({ id: line.id, when: whenOf(records, line.time), text: wordLine(line) })),
};

export const noteReads: Reads = {
  'note.list': ['notes'],
  'note.view': ['notes'],
  'markup.marks': ['names', 'cellPlaces'],
  'markup.backlinks': [
    'notes',
    'rollTables',
    'tableRows',
    'characters',
    'dossiers',
    'sessions',
    'maps',
    'cells',
    'preparedEncounters',
    'hearsay',
    'mapMarks',
    'cases',
    'clues',
    'caseEvents',
  ],
};
