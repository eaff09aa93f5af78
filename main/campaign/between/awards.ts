import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const AWARD_STEP = ``;

export type AwardRecords = object;

export function awardRecords(db: Database): AwardRecords {
  return {};
}
