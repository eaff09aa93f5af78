import type { Database } from 'better-sqlite3';
import { Troubled } from './trouble.ts';

const QUOTED = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]/;
const QUOTED_OR_COMMENT = new RegExp(String.raw`(${QUOTED.source})|--[^\n]*|/\*[^]*?(?:\*/|$)`, 'g');

/** Brackets that list columns or group a test. Any other calls a function, or works a column out. */
const PLAIN_BRACKET = /[\s,(](?:(?:TABLE|ON|REFERENCES) \w+|UNIQUE|KEY|CHECK|WHERE|IN|AND|OR|NOT) ?\(/gi;

/** Judged by its text, which is what SQLite goes by. */
function isPlain(sql: string): boolean {
  const bare = sql.replace(QUOTED_OR_COMMENT, (_, quoted) => (quoted ? ' name ' : ' ')).replace(/\s+/g, ' ');
  return /^CREATE (?:TABLE|(?:UNIQUE )?INDEX) /.test(bare) && !bare.replace(PLAIN_BRACKET, ' ').includes('(');
}

/**
 * A SQLite file can hold programs, which run as it is read or written: triggers, views, virtual tables and calls of
 * functions. A campaign has none, so a file with one is refused before any of its rows is read.
 */
export function refuseUnlessOnlyData(db: Database, path: string): void {
  const program = db
    .prepare<[], { name: string; sql: string }>(
      'SELECT CAST(name AS TEXT) AS name, CAST(sql AS TEXT) AS sql FROM main.sqlite_schema WHERE sql IS NOT NULL',
    )
    .all()
    .find(({ sql }) => !isPlain(sql));
  if (!program) return;
  throw new Troubled(
    { kind: 'damaged', path },
    `${path} was not opened: another program has added database code to it (“${program.name.slice(0, 60)}”), and Sixwatch runs none. Ask for a copy as Sixwatch saved it, or restore a backup.`,
  );
}
