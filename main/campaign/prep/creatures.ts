import type { Database } from 'better-sqlite3';
import type { Character } from '../../../shared/character.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 4. */
export const CREATURE_STEP = `
  CREATE TABLE statBlocks (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    written TEXT NOT NULL
  ) STRICT;
`;

/** What an import put on a sheet. `notes` has a paragraph for each thing that was kept as text. */
export type Written = Pick<Character, 'sheet' | 'tracks' | 'items'> & { notes: string[] };

/** A creature's last import, under the creature's id. By it the next import tells the GM's changes from the file's. */
export type StatBlockRow = { id: number; source: string; name: string; written: Written };

export type CreatureRecords = { statBlocks: Rows<StatBlockRow> };

export function creatureRecords(db: Database): CreatureRecords {
  return { statBlocks: new Rows(db, 'statBlocks', { written: 'json' }) };
}
