import type { Database } from 'better-sqlite3';
import type { Goods } from '../../../shared/things.ts';
import type { CaseState, CaseUnit, ClueState, EventOrder } from '../../../shared/views/cases.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const CASE_STEP = `
  CREATE TABLE cases (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    text TEXT NOT NULL DEFAULT '',
    secret TEXT NOT NULL DEFAULT '',
    state TEXT NOT NULL DEFAULT 'open',
    reward TEXT NOT NULL DEFAULT '',
    goods TEXT NOT NULL DEFAULT '{"coins":{},"items":[]}',
    paid INTEGER NOT NULL DEFAULT 0,
    parts INTEGER NOT NULL DEFAULT 0,
    days INTEGER NOT NULL DEFAULT 0,
    since INTEGER NOT NULL,
    unit TEXT NOT NULL DEFAULT 'parts',
    every INTEGER NOT NULL,
    "order" TEXT NOT NULL DEFAULT 'listed',
    turn INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0,
    closedIn INTEGER
  ) STRICT;
  CREATE TABLE clues (
    id INTEGER PRIMARY KEY,
    caseId INTEGER NOT NULL REFERENCES cases (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    state TEXT NOT NULL,
    changedIn INTEGER
  ) STRICT;
  CREATE TABLE caseEvents (
    id INTEGER PRIMARY KEY,
    caseId INTEGER NOT NULL REFERENCES cases (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    at INTEGER,
    loses TEXT,
    tableId INTEGER,
    times INTEGER NOT NULL DEFAULT 0
  ) STRICT;
`;

export type CaseRow = {
  id: number;
  name: string;
  /** What the players are told. */
  text: string;
  secret: string;
  state: CaseState;
  reward: string;
  goods: Goods;
  paid: boolean;
  /** Both are counted up to `since`. What an open case has spent from then on is worked out on reading. */
  parts: number;
  days: number;
  since: number;
  unit: CaseUnit;
  every: number;
  order: EventOrder;
  /** The position from which the next event in order is looked for. */
  turn: number;
  /** Keeps its events from the players. */
  hidden: boolean;
  /** The session. */
  closedIn: number | null;
};

/** `changedIn` is the session in which it was found or lost. */
export type ClueRow = {
  id: number;
  caseId: number;
  name: string;
  text: string;
  state: ClueState;
  changedIn: number | null;
};

/** With no `at`, it takes its turn among those that recur. Its table may have been deleted since. */
export type CaseEventRow = {
  id: number;
  caseId: number;
  position: number;
  text: string;
  at: number | null;
  loses: number | 'any' | null;
  tableId: number | null;
  times: number;
};

export type CaseRecords = { cases: Rows<CaseRow>; clues: Rows<ClueRow>; caseEvents: Rows<CaseEventRow> };

export function caseRecords(db: Database): CaseRecords {
  return {
    cases: new Rows(db, 'cases', { goods: 'json', paid: 'flag', hidden: 'flag' }),
    clues: new Rows(db, 'clues'),
    caseEvents: new Rows(db, 'caseEvents', { loses: 'json' }),
  };
}
