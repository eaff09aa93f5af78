import type { Database } from 'better-sqlite3';
import { wordLine } from '../../../shared/log/words.ts';
import { termsOf } from '../../../shared/markup/terms.ts';
import type { Records } from '../records.ts';
import { documentOf, SEARCHED, SOURCES, type Source } from './documents.ts';

type Kind = Source['kind'];

/** How many of the log's older lines one search takes in, so that a long log never holds up the first answer. */
export const LOG_BATCH = 5000;

const NAME_WEIGHT = 20;

const indexed = (texts: string[]): string => termsOf(texts.join('\n')).join(' ');

function triggersOn({ kind, table, id, when = 'TRUE' }: Source): string {
  const on = (event: string, row: string): string =>
    `CREATE TEMP TRIGGER "search ${table} ${event} ${row}" AFTER ${event} ON main.${table}
     WHEN ${when.replaceAll('@', row)} BEGIN
       INSERT INTO searchStale VALUES ('${kind}', ${row}.${id}) ON CONFLICT DO NOTHING;
     END;`;
  return on('INSERT', 'NEW') + on('UPDATE', 'NEW') + on('UPDATE', 'OLD') + on('DELETE', 'OLD');
}

/**
 * The full-text index. It lives in TEMP tables, made at the first search, so the file, its history and its migrations
 * know nothing of it. Triggers note what has changed, by a command or by undo, and the next search catches up.
 */
export class SearchIndex {
  readonly #db: Database;
  readonly #records: Records;

  constructor(db: Database, records: Records) {
    this.#db = db;
    this.#records = records;
  }

  /** Returns whether the whole log is now in. */
  catchUp(): boolean {
    const db = this.#db;
    // Asked of the database, as a transaction that fails takes the tables with it.
    if (!db.prepare(`SELECT 1 FROM temp.sqlite_schema WHERE name = 'searchStale'`).get()) this.#create();
    const oldest = db.prepare<[], number>('SELECT oldest FROM searchProgress').pluck().get() ?? 0;
    for (const kind of [...SEARCHED, 'log'] as const) this.#refresh(kind);

    const lines = this.#records.log.where('id < ? ORDER BY id DESC LIMIT ?', oldest, LOG_BATCH).reverse();
    const put = db.prepare('INSERT OR REPLACE INTO search_log (rowid, name, body) VALUES (?, ?, ?)');
    for (const line of lines) put.run(line.id, '', indexed([wordLine(line)]));
    const whole = lines.length < LOG_BATCH;
    db.prepare('UPDATE searchProgress SET oldest = ?').run(whole ? 0 : lines[0]?.id);
    return whole;
  }

  /** The ids of those with a word beginning with each term: the best first, or of the log the newest. */
  find(kind: Kind, terms: string[], limit: number): number[] {
    if (terms.length === 0) return [];
    const order = kind === 'log' ? 'rowid DESC' : `bm25(search_${kind}, ${NAME_WEIGHT}, 1)`;
    // A term is only letters and digits, so within quotes none of it is syntax.
    const match = terms.map((term) => `"${term}"*`).join(' ');
    return this.#db
      .prepare<[string, number], number>(
        `SELECT rowid FROM search_${kind} WHERE search_${kind} MATCH ? ORDER BY ${order} LIMIT ?`,
      )
      .pluck()
      .all(match, limit);
  }

  #create(): void {
    this.#db.exec(`
      CREATE TEMP TABLE searchStale (kind TEXT, id INTEGER, PRIMARY KEY (kind, id)) WITHOUT ROWID;
      CREATE TEMP TABLE searchProgress AS SELECT coalesce(max(id), 0) + 1 AS oldest FROM log;
      ${SOURCES.map(triggersOn).join('\n')}
    `);
    for (const kind of [...SEARCHED, 'log']) {
      this.#db.exec(
        `CREATE VIRTUAL TABLE temp.search_${kind} USING fts5(name, body, content='', contentless_delete=1, tokenize=ascii)`,
      );
    }
    for (const { kind, table, id, when = 'TRUE' } of SOURCES.filter((source) => source.kind !== 'log')) {
      this.#db.exec(
        `INSERT OR IGNORE INTO searchStale SELECT '${kind}', ${id} FROM ${table} WHERE ${when.replaceAll('@', table)}`,
      );
    }
  }

  #refresh(kind: Kind): void {
    const db = this.#db;
    const ids = db.prepare<[string], number>('SELECT id FROM searchStale WHERE kind = ? ORDER BY id').pluck().all(kind);
    if (ids.length === 0) return;
    const put = db.prepare(`INSERT OR REPLACE INTO search_${kind} (rowid, name, body) VALUES (?, ?, ?)`);
    const remove = db.prepare(`DELETE FROM search_${kind} WHERE rowid = ?`);
    for (const id of ids) {
      const document = documentOf(this.#records, kind, id);
      if (document) put.run(id, indexed([document.name]), indexed(document.texts));
      else remove.run(id);
    }
    db.prepare('DELETE FROM searchStale WHERE kind = ?').run(kind);
  }
}
