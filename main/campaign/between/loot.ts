import type { Database } from 'better-sqlite3';
import type { Character } from '../../../shared/character.ts';
import type { Supply } from '../../../shared/views/supplies.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const LOOT_STEP = `
  CREATE TABLE defeats (
    id INTEGER PRIMARY KEY,
    sessionId INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    foe TEXT NOT NULL
  ) STRICT;

  CREATE TABLE lights (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seconds INTEGER NOT NULL) STRICT;

  CREATE TABLE supplies (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    amount INTEGER NOT NULL,
    per TEXT NOT NULL,
    every INTEGER NOT NULL,
    unit TEXT NOT NULL
  ) STRICT;
`;

/** `foe` is as they were when they left the fight. */
type DefeatRow = { id: number; sessionId: number; foe: Character };

/** How long the GM says that a thing burns. With 0 seconds, it is no light. */
type LightRow = { id: number; name: string; seconds: number };

export type LootRecords = { defeats: Rows<DefeatRow>; lights: Rows<LightRow>; supplies: Rows<Supply> };

export function lootRecords(db: Database): LootRecords {
  return {
    defeats: new Rows(db, 'defeats', { foe: 'json' }),
    lights: new Rows(db, 'lights'),
    supplies: new Rows(db, 'supplies'),
  };
}
