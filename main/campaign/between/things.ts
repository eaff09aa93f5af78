import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const THING_STEP = ``;

export type ThingRecords = object;

export function thingRecords(db: Database): ThingRecords {
  return {};
}
