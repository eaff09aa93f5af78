import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const HEARSAY_STEP = ``;

export type HearsayRecords = object;

export function hearsayRecords(db: Database): HearsayRecords {
  return {};
}
