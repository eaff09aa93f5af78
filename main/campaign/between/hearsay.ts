import type { Database } from 'better-sqlite3';
import type { HearsayKind, Truth } from '../../../shared/views/hearsay.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const HEARSAY_STEP = `
  CREATE TABLE hearsay (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    truth TEXT NOT NULL,
    secret TEXT NOT NULL,
    imageId INTEGER
  ) STRICT;
  CREATE TABLE hearings (
    id INTEGER PRIMARY KEY,
    hearsayId INTEGER NOT NULL REFERENCES hearsay ON DELETE CASCADE,
    characterId INTEGER REFERENCES characters ON DELETE SET NULL,
    name TEXT NOT NULL,
    sessionId INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX hearingsByHearsay ON hearings (hearsayId);
  CREATE TABLE mapMarks (
    id INTEGER PRIMARY KEY,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL,
    label TEXT NOT NULL,
    feature TEXT NOT NULL,
    isTrue INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    secret TEXT NOT NULL
  ) STRICT;
  CREATE INDEX mapMarksByCell ON mapMarks (cellId);
`;

/** A rumour or a handout. A rumour has no title. `secret` is the truth of the matter. */
export type HearsayRow = {
  id: number;
  kind: HearsayKind;
  title: string;
  text: string;
  truth: Truth;
  secret: string;
  imageId: number | null;
};

/** `name` stands in once the character has been deleted. */
type HearingRow = { id: number; hearsayId: number; characterId: number | null; name: string; sessionId: number };

/** A mark for the players' map, which has it while it is `shown`. It outlasts its cell, to be put elsewhere. */
export type MapMarkRow = {
  id: number;
  cellId: number | null;
  label: string;
  feature: string;
  isTrue: boolean;
  shown: boolean;
  secret: string;
};

export type HearsayRecords = { hearsay: Rows<HearsayRow>; hearings: Rows<HearingRow>; mapMarks: Rows<MapMarkRow> };

export function hearsayRecords(db: Database): HearsayRecords {
  return {
    hearsay: new Rows(db, 'hearsay'),
    hearings: new Rows(db, 'hearings'),
    mapMarks: new Rows(db, 'mapMarks', { isTrue: 'flag', shown: 'flag' }),
  };
}
