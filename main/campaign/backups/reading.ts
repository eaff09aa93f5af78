import { isDeepStrictEqual } from 'node:util';
import Sqlite, { type Database } from 'better-sqlite3';
import { FORMAT, formatOf } from '../migrations.ts';
import { refuseUnlessOnlyData } from '../only-data.ts';
import { recordsOf, type CampaignRow } from '../records.ts';

/** Where play stood in a backup. */
export type Glance = Pick<CampaignRow, 'day' | 'time' | 'timekeeping'> & {
  session: { id: number; name: string };
  lastStep: string | null;
};

/** Thrown for a copy in which a page or a row is broken. */
export class DamagedCopy extends Error {}

function openCopy(path: string): Database {
  const db = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    db.pragma('trusted_schema = OFF');
    refuseUnlessOnlyData(db, path);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

const ROWS_AT_ONCE = 5000;

function* checkJson(db: Database): Generator<void> {
  const tables = Object.entries(recordsOf(db)).map(([table, rows]) => ({ table, columns: rows.jsonColumns }));
  for (const { table, columns } of [...tables, { table: 'history', columns: ['changes', 'replay'] }]) {
    if (columns.length === 0) continue;
    const isBroken = columns.map((column) => `json_valid("${column}") = 0`).join(' OR ');
    const batch = db.prepare<[number], { last: number | null; broken: number | null }>(
      `SELECT max(id) AS last, max(broken) AS broken
       FROM (SELECT id, ${isBroken} AS broken FROM ${table} WHERE id > ? ORDER BY id LIMIT ${ROWS_AT_ONCE})`,
    );
    for (let found = batch.get(0); found?.last; found = batch.get(found.last)) {
      if (found.broken) throw new DamagedCopy(`A row of ${table} holds broken JSON.`);
      yield;
    }
  }
}

/** Checks a copy, and pauses often so that its caller can let play go on. */
export function* checkByTable(path: string): Generator<void> {
  let db: Database | undefined;
  try {
    db = openCopy(path);
    const tables = db.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    if (!tables.includes('campaign')) throw new DamagedCopy('It holds no campaign.');
    for (const table of tables) {
      const verdict = db.pragma(`quick_check("${table.replaceAll('"', '""')}")`, { simple: true });
      if (verdict !== 'ok') throw new DamagedCopy(String(verdict));
      yield;
    }
    // Which columns hold JSON is known only of the present format.
    if (formatOf(db) === FORMAT) yield* checkJson(db);
  } catch (error) {
    const isDamage = error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
    throw isDamage ? new DamagedCopy(error.message) : error;
  } finally {
    db?.close();
  }
}

export function checkAtOnce(path: string): void {
  Array.from(checkByTable(path));
}

/** Whether two files hold the same rows and history. Pictures are named by their hashes, so the rows speak for them. */
export function holdTheSame(path: string, otherPath: string): boolean {
  const opened: Database[] = [];
  try {
    for (const one of [path, otherPath]) opened.push(openCopy(one));
    const same = (sql: string): boolean => {
      const [ours, theirs] = opened.map((db) => db.prepare(sql).raw().all());
      return isDeepStrictEqual(ours, theirs);
    };
    const listing = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'images' ORDER BY name";
    const tables = opened[0]?.prepare<[], string>(listing).pluck().all() ?? [];
    const ofTable = (table: string): string => `SELECT * FROM "${table.replaceAll('"', '""')}" ORDER BY id`;
    return ['PRAGMA user_version', listing, ...['history', ...tables].map(ofTable)].every(same);
  } catch {
    return false;
  } finally {
    for (const db of opened) db.close();
  }
}

/** Reads a backup of any format as it is, with no migration. */
export function glanceAt(path: string): Glance {
  const db = openCopy(path);
  try {
    const campaign = db
      .prepare<[], { day: string; time: number; timekeeping?: string }>('SELECT * FROM campaign')
      .get();
    const session = db
      .prepare<[], { id: number; name?: string }>('SELECT * FROM sessions ORDER BY id DESC LIMIT 1')
      .get();
    const lastStep = db.prepare<[], string>('SELECT label FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1');
    if (!campaign || !session) throw new DamagedCopy('It holds no campaign.');
    return {
      day: JSON.parse(campaign.day) as Glance['day'],
      time: campaign.time,
      timekeeping: JSON.parse(campaign.timekeeping ?? '{}') as Glance['timekeeping'],
      session: { id: session.id, name: session.name ?? '' },
      lastStep: lastStep.pluck().get() ?? null,
    };
  } finally {
    db.close();
  }
}
