import type { Database } from 'better-sqlite3';
import type { Goods } from '../../../shared/things.ts';
import type { CaseState, CaseUnit, ClueState, EventOrder } from '../../../shared/views/cases.ts';
import { Rows } from '../rows.ts';

/**
 * Before format 5, Drudgeons kept lost time in its options and one timer, which now become a case. SQL cannot count
 * parts of the day, so the count is anchored a whole number of days before the timer, at which it is known.
 */
const LOST_TIME_AS_A_CASE = `
  INSERT INTO cases (id, name, parts, days, since, every, "order", turn)
  SELECT lastId + 1, 'Lost time',
    coalesce(options ->> 'parts_per_event', 6) - 100 * json_array_length(day, '$.parts'), -100, due - 100 * 86400,
    coalesce(options ->> 'parts_per_event', 6), iif(options ->> 'event_order' = 'rolled', 'rolled', 'listed'),
    coalesce(options ->> 'next_event', 1) - 1
  FROM campaign, timers WHERE ruleset = 'drudgeons' AND tag = 'timed event lost_time';
  INSERT INTO caseEvents (id, caseId, position, text)
  SELECT cases.id + 1 + event.key, cases.id, event.key, event.value FROM cases, json_each(json_array(
    'The enemy gains in strength', 'Someone attacks the investigators, or wrecks their work',
    'A prize is taken out of reach', 'A clue goes cold, or a witness is gone',
    'Horrors break loose, and the papers may hear of it', 'The stars have come right, and there is no putting off the showdown'
  )) AS event;
  UPDATE timers SET tag = 'case ' || cases.id FROM cases WHERE tag = 'timed event lost_time';
  UPDATE campaign SET lastId = lastId + 7 FROM cases;
`;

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
    afresh INTEGER NOT NULL DEFAULT 0,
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
  ${LOST_TIME_AS_A_CASE}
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
  /** The count from which `every` is measured. */
  afresh: number;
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
