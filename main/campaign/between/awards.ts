import type { Database } from 'better-sqlite3';
import type { Topic } from '../../../shared/views/awards.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const AWARD_STEP = `
  CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    sessionId INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    time INTEGER NOT NULL,
    afterLine INTEGER NOT NULL,
    topic TEXT NOT NULL,
    text TEXT NOT NULL,
    secret INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX deedsBySession ON deeds (sessionId);
  CREATE TABLE unopened (id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE) STRICT;
  CREATE TABLE tallies (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    experience INTEGER NOT NULL
  ) STRICT;
`;

/** Something for a session's recap. `afterLine` is the last line that the log had before it. */
type DeedRow = {
  id: number;
  sessionId: number;
  time: number;
  afterLine: number;
  topic: Topic;
  text: string;
  secret: boolean;
  /** Names what it tells of, where a correction can take it back. */
  about: string;
};

export type AwardRecords = {
  deeds: Rows<DeedRow>;
  /** A session that began as the last one ended, and that the GM has yet to open. */
  unopened: Rows<{ id: number }>;
  /** A character's experience, in a game that keeps none of its own. */
  tallies: Rows<{ id: number; experience: number }>;
};

export function awardRecords(db: Database): AwardRecords {
  return {
    deeds: new Rows(db, 'deeds', { secret: 'flag' }),
    unopened: new Rows(db, 'unopened'),
    tallies: new Rows(db, 'tallies'),
  };
}
