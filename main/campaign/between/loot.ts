import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const LOOT_STEP = ``;

export type LootRecords = object;

export function lootRecords(db: Database): LootRecords {
  return {};
}
