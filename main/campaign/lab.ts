import type { Database } from 'better-sqlite3';
import { Rows } from './rows.ts';

/** The step to format 6. */
export const LAB_STEP = `
  CREATE TABLE scenarios (id INTEGER PRIMARY KEY, name TEXT NOT NULL, setup TEXT NOT NULL) STRICT;
`;

export type LabRecords = { scenarios: Rows<{ id: number; name: string; setup: unknown }> };

export function labRecords(db: Database): LabRecords {
  return { scenarios: new Rows(db, 'scenarios', { setup: 'json' }) };
}
