import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const PARTY_STEP = `
  ALTER TABLE campaign ADD COLUMN partyId INTEGER;

  CREATE TABLE lags (
    id INTEGER PRIMARY KEY REFERENCES parties ON DELETE CASCADE,
    seconds INTEGER NOT NULL
  ) STRICT;
`;

/** How far a party is behind the clock. `id` is the party's, and one that is abreast of the clock has no row. */
export type PartyRecords = { lags: Rows<{ id: number; seconds: number }> };

export function partyRecords(db: Database): PartyRecords {
  return { lags: new Rows(db, 'lags') };
}
