import type { Database } from 'better-sqlite3';
import { COMPANY_STEP } from './between/company.ts';
import { PARTY_STEP } from './between/parties.ts';
import { THING_STEP } from './between/things.ts';
import { LOOT_STEP } from './between/loot.ts';
import { AWARD_STEP } from './between/awards.ts';
import { HEARSAY_STEP } from './between/hearsay.ts';
import { CASE_STEP } from './between/cases.ts';
import { LAB_STEP } from './lab.ts';
import { CREATURE_STEP } from './prep/creatures.ts';
import { NOTE_STEP } from './prep/notes.ts';
import { NPC_STEP } from './prep/npcs.ts';
import { PAPER_STEP } from './prep/paper.ts';
import { SESSION_STEP } from './prep/sessions.ts';
import { TABLE_STEP } from './prep/tables.ts';
import { ROSTER_STEP } from './pace/roster.ts';
import { LASTING_STEP } from './pace/lasting.ts';
import { RULING_STEP } from './pace/rulings.ts';
import { PLAYER_STEP } from './pace/players.ts';
import { Troubled } from './trouble.ts';

/** Each step leads to the next format, the first from 1 to 2. A new campaign takes them all. Never edit a released one. */
export const MIGRATIONS = [
  `
  CREATE TABLE rulesetFiles (
    id INTEGER PRIMARY KEY,
    rulesetId TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    summary TEXT NOT NULL,
    base TEXT,
    text TEXT NOT NULL,
    goodText TEXT
  ) STRICT;

  ALTER TABLE timers ADD COLUMN span TEXT;
  `,
  `
  CREATE TABLE images (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

  UPDATE maps SET naming = json_object('style', naming);
  ALTER TABLE maps ADD COLUMN picture TEXT;
  ALTER TABLE maps ADD COLUMN lifting TEXT NOT NULL DEFAULT 'neighbours';
  ALTER TABLE maps ADD COLUMN going TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE maps ADD COLUMN parentCellId INTEGER REFERENCES cells ON DELETE SET NULL;
  CREATE INDEX mapsByParent ON maps (parentCellId);

  UPDATE cells SET feature = iif(feature = '', '[]', json_array(feature));
  ALTER TABLE cells RENAME COLUMN feature TO features;
  ALTER TABLE cells ADD COLUMN region TEXT NOT NULL DEFAULT '';
  ALTER TABLE cells ADD COLUMN fog TEXT NOT NULL DEFAULT 'unknown';
  ALTER TABLE cells ADD COLUMN concealed INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE cells ADD COLUMN links TEXT NOT NULL DEFAULT '[]';
  UPDATE cells SET fog = 'visited' WHERE id IN (SELECT cellId FROM parties);
  ALTER TABLE paths ADD COLUMN line TEXT;

  CREATE TABLE rulesByPart (
    id INTEGER PRIMARY KEY,
    mapId INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,
    chance TEXT,
    tableId INTEGER REFERENCES rollTables ON DELETE SET NULL,
    forced TEXT,
    part TEXT NOT NULL DEFAULT '',
    UNIQUE (mapId, kind, target, part)
  ) STRICT;
  INSERT INTO rulesByPart SELECT *, '' FROM encounterRules;
  DROP TABLE encounterRules;
  ALTER TABLE rulesByPart RENAME TO encounterRules;
  ALTER TABLE maps ADD COLUMN checking TEXT NOT NULL DEFAULT '{}';

  ALTER TABLE parties ADD COLUMN march TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE parties ADD COLUMN stay TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE campaign ADD COLUMN wayfaring TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE campaign ADD COLUMN timekeeping TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE timers ADD COLUMN event TEXT;

  CREATE TABLE progressClocks (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    segments INTEGER NOT NULL,
    filled INTEGER NOT NULL,
    hidden INTEGER NOT NULL,
    ticking TEXT
  ) STRICT;
  `,
  [TABLE_STEP, CREATURE_STEP, NPC_STEP, SESSION_STEP, NOTE_STEP, PAPER_STEP].join('\n'),
  [COMPANY_STEP, PARTY_STEP, THING_STEP, LOOT_STEP, AWARD_STEP, HEARSAY_STEP, CASE_STEP].join('\n'),
  LAB_STEP,
  [ROSTER_STEP, LASTING_STEP, RULING_STEP, PLAYER_STEP].join('\n'),
  `
  ALTER TABLE gains ADD COLUMN pocketed TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE deeds ADD COLUMN about TEXT NOT NULL DEFAULT '';
  `,
  // An index of every row costs each commit a page, or one for each kind of line.
  `
  DROP INDEX historyByUndone;
  CREATE INDEX historyUndone ON history (id) WHERE undone = 1;
  DROP INDEX logByKind;
  CREATE INDEX logLandmarks ON log (kind) WHERE kind = 'heading' OR kind = 'event';
  `,
];

/** The history of an older format holds images of other rows. Raise this with any step that changes columns or values. */
export const OLDEST_WITH_THESE_ROWS = 8;

export const FORMAT = MIGRATIONS.length + 1;

export function formatOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Brings a campaign to the present format, wholly or not at all. */
export function migrate(db: Database, path: string): void {
  // A step that rebuilds a table must set off no cascade, and inside a transaction this pragma is ignored.
  db.pragma('foreign_keys = OFF');
  try {
    db.transaction(() => {
      const changesRows = formatOf(db) < OLDEST_WITH_THESE_ROWS;
      if (changesRows) db.exec('DELETE FROM history');
      for (const step of MIGRATIONS.slice(formatOf(db) - 1)) db.exec(step);
      if (changesRows && db.prepare('PRAGMA foreign_key_check').get()) {
        throw new Troubled({ kind: 'damaged', path }, `${path} is damaged: part of the campaign is missing.`);
      }
      db.exec(`PRAGMA user_version = ${FORMAT}`);
    }).immediate();
  } finally {
    db.pragma('foreign_keys = ON');
  }
}
