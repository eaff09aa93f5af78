import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** Rulings, what the log is filtered by, and the mark on a step that an overruling can reach past. */
export const RULING_STEP = `
  CREATE TABLE rulings (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL,
    action TEXT,
    actionLabel TEXT NOT NULL,
    onlyWith TEXT NOT NULL,
    sessionId INTEGER NOT NULL
  ) STRICT;

  ALTER TABLE log ADD COLUMN action TEXT;
  CREATE INDEX logByKind ON log (kind);

  ALTER TABLE history ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
`;

/** `actionLabel` stands in under rules that lack the action. */
export type RulingRow = {
  id: number;
  text: string;
  action: string | null;
  actionLabel: string;
  onlyWith: string;
  sessionId: number;
};

export type RulingRecords = { rulings: Rows<RulingRow> };

export function rulingRecords(db: Database): RulingRecords {
  return { rulings: new Rows(db, 'rulings') };
}
