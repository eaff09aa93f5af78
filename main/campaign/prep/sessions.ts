import type { Database } from 'better-sqlite3';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 4. */
export const SESSION_STEP = `
  ALTER TABLE sessions ADD COLUMN name TEXT NOT NULL DEFAULT '';
  ALTER TABLE sessions ADD COLUMN recap TEXT;
  CREATE INDEX logByScene ON log (sceneId);
`;

export type SessionRow = {
  id: number;
  startedAt: number;
  name?: string;
  /** The GM's own wording, which covers the log up to the line `through`. Null while it is all drawn from the log. */
  recap?: { text: string; through: number } | null;
};

export type SessionRecords = { sessions: Rows<SessionRow> };

export function sessionRecords(db: Database): SessionRecords {
  return { sessions: new Rows(db, 'sessions', { recap: 'json' }) };
}
