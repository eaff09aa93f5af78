import type { Database } from 'better-sqlite3';
import type { FightSummary } from '../../../shared/views/lasting.ts';
import type { Seen } from '../../../shared/views/player.ts';
import { Rows } from '../rows.ts';

export const LASTING_STEP = `
  CREATE TABLE parkedFights (
    id INTEGER PRIMARY KEY,
    partyId INTEGER REFERENCES parties ON DELETE SET NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL,
    time INTEGER NOT NULL,
    family TEXT NOT NULL,
    fight TEXT NOT NULL,
    fighters TEXT NOT NULL,
    sightings TEXT NOT NULL,
    held TEXT NOT NULL
  ) STRICT;

  CREATE TABLE fightSummaries (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, summary TEXT NOT NULL) STRICT;
`;

/** A parked fight's rows wait here whole, so `fights` and `fighters` only ever hold the fight in hand. */
type ParkedRow<Fight, Place> = {
  id: number;
  partyId: number | null;
  cellId: number | null;
  time: number;
  /** Which way of keeping turns its state is for. */
  family: string;
  fight: Fight;
  fighters: Place[];
  /** Which of the fighters the players have seen. */
  sightings: { id: number; seen: Seen }[];
  /** By character: the conditions that they had when it was parked. */
  held: Record<number, string[]>;
};

export type LastingRecords<Fight, Place> = {
  parkedFights: Rows<ParkedRow<Fight, Place>>;
  /** Holds only the latest. */
  fightSummaries: Rows<{ id: number; time: number; summary: FightSummary }>;
};

export function lastingRecords<Fight, Place>(db: Database): LastingRecords<Fight, Place> {
  return {
    parkedFights: new Rows(db, 'parkedFights', { fight: 'json', fighters: 'json', sightings: 'json', held: 'json' }),
    fightSummaries: new Rows(db, 'fightSummaries', { summary: 'json' }),
  };
}
