import type { Database } from 'better-sqlite3';
import type { Presence, Terms } from '../../../shared/company.ts';
import type { Coins } from '../../../shared/things.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const COMPANY_STEP = `
  CREATE TABLE members (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    partyId INTEGER REFERENCES parties ON DELETE SET NULL,
    presence TEXT NOT NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL
  ) STRICT;
  CREATE TABLE followers (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    job TEXT NOT NULL,
    employerId INTEGER REFERENCES characters ON DELETE SET NULL,
    wage TEXT NOT NULL,
    everyDays INTEGER NOT NULL,
    dueDay INTEGER NOT NULL,
    owed TEXT NOT NULL,
    share REAL NOT NULL,
    morale INTEGER NOT NULL,
    fights INTEGER NOT NULL,
    carries INTEGER NOT NULL,
    percent INTEGER NOT NULL
  ) STRICT;
`;

/** Where a player character or a follower is. `id` is the character's, and `cellId` is where they were left. */
export type MemberRow = { id: number; partyId: number | null; presence: Presence; cellId: number | null };

/** The wage next falls due at the dawn of `dueDay`. One who was dismissed keeps this row while anything is `owed`. */
export type FollowerRow = Terms & { id: number; dueDay: number; owed: Coins };

export type CompanyRecords = { members: Rows<MemberRow>; followers: Rows<FollowerRow> };

export function companyRecords(db: Database): CompanyRecords {
  return {
    members: new Rows(db, 'members'),
    followers: new Rows(db, 'followers', { wage: 'json', owed: 'json', fights: 'flag' }),
  };
}
