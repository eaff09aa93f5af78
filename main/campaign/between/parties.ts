import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const PARTY_STEP = `
  ALTER TABLE campaign ADD COLUMN partyId INTEGER;
`;

export type PartyRecords = object;

export function partyRecords(db: Database): PartyRecords {
  return {};
}
