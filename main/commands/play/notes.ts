import { Refusal } from '../../../shared/failure.ts';
import { LONGEST_NOTE, type Note } from '../../../shared/views/notes.ts';
import { folded } from '../../../shared/words.ts';
import { freshId, type Records } from '../../campaign/records.ts';

type Holding = { records: Records };

export function requireNote({ records }: Holding, id: number): Note {
  const note = records.notes.get(id);
  if (!note) throw new Refusal('not-found', 'That note is no longer in the campaign.', { field: 'id' });
  return note;
}

/** The ids of the notes, by their folded names. */
export function noteNames({ records }: Holding): Map<string, number> {
  const notes = records.notes.select<Omit<Note, 'text'>>('SELECT id, name FROM notes');
  return new Map(notes.map(({ id, name }) => [folded(name), id]));
}

export function freeName(taken: Map<string, number>, wanted: string): string {
  let name = wanted;
  for (let count = 2; taken.has(folded(name)); count++) name = `${wanted} ${count}`;
  return name;
}

/** A link must be able to name the note, and no other. */
export function refuseBadName(context: Holding, name: string, id?: number): void {
  if (/[|\n]/.test(name)) {
    throw new Refusal('invalid', 'A note’s name cannot hold “|” or a line break, or no link could name it.', {
      field: 'name',
    });
  }
  if ((noteNames(context).get(folded(name)) ?? id) !== id) {
    throw new Refusal('invalid', `There is already a note called “${name}”.`, { field: 'name' });
  }
}

function fitting(text: string): string {
  if (text.length <= LONGEST_NOTE) return text;
  const message = `A note holds up to ${LONGEST_NOTE.toLocaleString('en')} characters. Move part of this one to another.`;
  throw new Refusal('invalid', message, { field: 'text' });
}

export function addNote({ records }: Holding, name: string, text: string): number {
  return records.notes.insert({ id: freshId(records), name, text: fitting(text) });
}

export function writeNote(context: Holding, id: number, text: string): Note {
  const note = requireNote(context, id);
  context.records.notes.update(id, { text: fitting(text) });
  return { ...note, text };
}

/** As a paragraph of its own, so that it never runs on into a GM-only passage or a list. */
export function appendToNote(context: Holding, id: number, text: string): Note {
  const before = requireNote(context, id).text.trimEnd();
  return writeNote(context, id, `${before}${before && '\n\n'}${text}\n`);
}
