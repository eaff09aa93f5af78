import type { Database } from 'better-sqlite3';
import type { NpcPart } from '../../../shared/views/npcs.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 4. */
export const NPC_STEP = `
  CREATE TABLE dossiers (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    templateId INTEGER REFERENCES characters ON DELETE SET NULL,
    want TEXT NOT NULL,
    secret TEXT NOT NULL,
    portraitId INTEGER
  ) STRICT;

  CREATE TABLE npcTables (
    id INTEGER PRIMARY KEY,
    part TEXT NOT NULL,
    tableId INTEGER NOT NULL REFERENCES rollTables ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE preparedEncounters (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    notes TEXT NOT NULL,
    met INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE preparedFoes (
    id INTEGER PRIMARY KEY,
    encounterId INTEGER NOT NULL REFERENCES preparedEncounters ON DELETE CASCADE,
    creatureId INTEGER REFERENCES characters ON DELETE SET NULL,
    name TEXT NOT NULL,
    count TEXT NOT NULL
  ) STRICT;

  CREATE TABLE preparedCells (
    id INTEGER PRIMARY KEY,
    encounterId INTEGER NOT NULL REFERENCES preparedEncounters ON DELETE CASCADE,
    cellId INTEGER NOT NULL REFERENCES cells ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX preparedByCell ON preparedCells (cellId);
`;

/** What a character has beyond the rules' sheet. `id` is the character's. */
export type DossierRow = {
  id: number;
  templateId: number | null;
  want: string;
  secret: string;
  portraitId: number | null;
};

export type PreparedRow = { id: number; name: string; text: string; notes: string; met: boolean };

export type PreparedFoeRow = {
  id: number;
  encounterId: number;
  creatureId: number | null;
  name: string;
  count: string;
};

export type NpcRecords = {
  dossiers: Rows<DossierRow>;
  npcTables: Rows<{ id: number; part: NpcPart; tableId: number }>;
  preparedEncounters: Rows<PreparedRow>;
  preparedFoes: Rows<PreparedFoeRow>;
  preparedCells: Rows<{ id: number; encounterId: number; cellId: number }>;
};

export function npcRecords(db: Database): NpcRecords {
  return {
    dossiers: new Rows(db, 'dossiers'),
    npcTables: new Rows(db, 'npcTables'),
    preparedEncounters: new Rows(db, 'preparedEncounters', { met: 'flag' }),
    preparedFoes: new Rows(db, 'preparedFoes'),
    preparedCells: new Rows(db, 'preparedCells'),
  };
}
