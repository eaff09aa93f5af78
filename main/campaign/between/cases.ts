import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const CASE_STEP = ``;

export type CaseRecords = object;

export function caseRecords(db: Database): CaseRecords {
  return {};
}
