/** "6wat", in the file's header. */
export const APPLICATION_ID = 0x36776174;

/**
 * Format 1, which `migrations.ts` leads on from.
 *
 * Undo puts rows back by their `id`, so every table has one as its INTEGER PRIMARY KEY, and nothing
 * may use AUTOINCREMENT or INSERT OR REPLACE. Columns that `records.ts` lists as JSON hold JSON text.
 */
export const FIRST_SCHEMA = `
CREATE TABLE campaign (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL,
  ruleset TEXT NOT NULL,
  options TEXT NOT NULL,
  day TEXT NOT NULL,
  time INTEGER NOT NULL,
  dice TEXT NOT NULL,
  lastId INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (id INTEGER PRIMARY KEY, startedAt INTEGER NOT NULL) STRICT;

CREATE TABLE scenes (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER NOT NULL REFERENCES sessions,
  startedAt INTEGER NOT NULL,
  setting TEXT NOT NULL
) STRICT;

CREATE TABLE log (
  id INTEGER PRIMARY KEY,
  sceneId INTEGER NOT NULL REFERENCES scenes,
  time INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  steps TEXT NOT NULL,
  secret INTEGER NOT NULL
) STRICT;

CREATE TABLE maps (id INTEGER PRIMARY KEY, name TEXT NOT NULL, grid TEXT NOT NULL, naming TEXT NOT NULL) STRICT;

CREATE TABLE cells (
  id INTEGER PRIMARY KEY,
  mapId INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
  col INTEGER NOT NULL,
  row INTEGER NOT NULL,
  terrain TEXT NOT NULL,
  feature TEXT NOT NULL,
  source TEXT NOT NULL,
  label TEXT NOT NULL,
  notes TEXT NOT NULL,
  secret TEXT NOT NULL,
  UNIQUE (mapId, col, row)
) STRICT;

CREATE TABLE paths (
  id INTEGER PRIMARY KEY,
  mapId INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
  kind TEXT NOT NULL,
  label TEXT NOT NULL,
  cells TEXT NOT NULL
) STRICT;
CREATE INDEX pathsByMap ON paths (mapId);

CREATE TABLE rollTables (id INTEGER PRIMARY KEY, name TEXT NOT NULL, dice TEXT NOT NULL) STRICT;

CREATE TABLE tableRows (
  id INTEGER PRIMARY KEY,
  tableId INTEGER NOT NULL REFERENCES rollTables ON DELETE CASCADE,
  position INTEGER NOT NULL,
  min INTEGER,
  max INTEGER,
  first TEXT,
  entry TEXT NOT NULL,
  firstUsed INTEGER NOT NULL
) STRICT;
CREATE INDEX rowsByTable ON tableRows (tableId);

CREATE TABLE encounterRules (
  id INTEGER PRIMARY KEY,
  mapId INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
  kind TEXT NOT NULL,
  target TEXT NOT NULL,
  chance TEXT,
  tableId INTEGER REFERENCES rollTables ON DELETE SET NULL,
  forced TEXT,
  UNIQUE (mapId, kind, target)
) STRICT;

CREATE TABLE parties (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  cellId INTEGER REFERENCES cells ON DELETE SET NULL,
  checked TEXT,
  encounter TEXT
) STRICT;

CREATE TABLE characters (
  id INTEGER PRIMARY KEY,
  role TEXT NOT NULL,
  name TEXT NOT NULL,
  look TEXT NOT NULL,
  notes TEXT NOT NULL,
  sheet TEXT NOT NULL,
  tracks TEXT NOT NULL,
  conditions TEXT NOT NULL,
  items TEXT NOT NULL
) STRICT;
CREATE INDEX charactersByRole ON characters (role);

CREATE TABLE fights (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  sides TEXT NOT NULL,
  round INTEGER NOT NULL,
  turn INTEGER,
  state TEXT NOT NULL
) STRICT;

CREATE TABLE fighters (
  id INTEGER PRIMARY KEY,
  fightId INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  side TEXT NOT NULL,
  UNIQUE (characterId, fightId)
) STRICT;

CREATE TABLE timers (
  id INTEGER PRIMARY KEY,
  due INTEGER NOT NULL,
  label TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  tag TEXT UNIQUE,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE,
  move TEXT
) STRICT;
CREATE INDEX timersByDue ON timers (due);

CREATE TABLE history (
  id INTEGER PRIMARY KEY,
  undone INTEGER NOT NULL,
  label TEXT NOT NULL,
  replay TEXT,
  changes TEXT NOT NULL
) STRICT;
CREATE INDEX historyByUndone ON history (undone);
`;
