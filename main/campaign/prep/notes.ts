import type { Database } from 'better-sqlite3';
import type { Note } from '../../../shared/views/notes.ts';
import { Rows } from '../rows.ts';

/** A query that holds this very condition is answered from an index, however many cells are blank. */
export const WRITTEN_CELL = `(label <> '' OR notes <> '' OR secret <> '')`;

/** This part's share of the step to format 4. */
export const NOTE_STEP = `
  CREATE TABLE notes (id INTEGER PRIMARY KEY, name TEXT NOT NULL, text TEXT NOT NULL) STRICT;
  CREATE INDEX cellsWritten ON cells (id) WHERE (label <> '' OR notes <> '' OR secret <> '');
`;

export type NoteRecords = { notes: Rows<Note> };

export function noteRecords(db: Database): NoteRecords {
  return { notes: new Rows(db, 'notes') };
}
