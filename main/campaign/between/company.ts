import type { Database } from 'better-sqlite3';
import type { Presence } from '../../../shared/company.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const COMPANY_STEP = `
  CREATE TABLE members (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    partyId INTEGER REFERENCES parties ON DELETE SET NULL,
    presence TEXT NOT NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL
  ) STRICT;
`;

/** Where a player character or a follower is. `id` is the character's, and `cellId` is where they were left. */
export type MemberRow = { id: number; partyId: number | null; presence: Presence; cellId: number | null };

export type CompanyRecords = { members: Rows<MemberRow> };

export function companyRecords(db: Database): CompanyRecords {
  return { members: new Rows(db, 'members') };
}
