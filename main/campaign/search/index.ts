import type { Database } from 'better-sqlite3';
import { wordLine } from '../../../shared/log/words.ts';
import { termsOf } from '../../../shared/markup/terms.ts';
import type { Records } from '../records.ts';
import { preparingOnce, type Prepare } from '../statements.ts';
import { documentOf, SEARCHED, SOURCES, type Document, type Source } from './documents.ts';

type Kind = Source['kind'];

/** How many things, or older lines of the log, one search takes in, so that no answer holds up play. */
export const THING_BATCH = 200;
export const LOG_BATCH = 200;

/** What is still to be taken in. The things come before the log. */
export type Unread = 'things' | 'log' | null;

const NAME_WEIGHT = 20;
/** Ranking costs by the match, and a common word may have thousands. */
export const MOST_RANKED = 100;

/** A whole name as one word of the index, which no typed word can begin. */
const keyOf = (terms: string[]): string => `§${terms.join('·')}§`;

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
  readonly #statement: Prepare;

  constructor(db: Database, records: Records) {
    this.#db = db;
    this.#statement = preparingOnce(db);
    this.#records = records;
  }

  catchUp(): Unread {
    // Asked of the database, as a transaction that fails takes the tables with it.
    if (!this.#statement(`SELECT 1 FROM temp.sqlite_schema WHERE name = 'searchStale'`).get()) this.#create();
    const stale = this.#statement<{ kind: Kind; id: number }>('SELECT kind, id FROM searchStale LIMIT +?').all(
      THING_BATCH + 1,
    );
    for (const { kind, id } of stale.slice(0, THING_BATCH)) this.#refresh(kind, id);
    if (stale.length > THING_BATCH) return 'things';

    const oldest = this.#statement<number>('SELECT oldest FROM searchProgress').pluck().get() ?? 0;
    if (oldest === 0) return null;
    const lines = this.#records.log.where('id < ? ORDER BY id DESC LIMIT +?', oldest, LOG_BATCH).reverse();
    for (const line of lines) this.#put('log', line.id, { name: '', texts: [wordLine(line)] });
    const whole = lines.length < LOG_BATCH;
    this.#statement('UPDATE searchProgress SET oldest = ?').run(whole ? 0 : lines[0]?.id);
    return whole ? null : 'log';
  }

  /** The ids of those with a word beginning with each term: the best first, or of the log the newest. */
  find(kind: Kind, terms: string[], limit: number): number[] {
    if (terms.length === 0) return [];
    // A term is only letters and digits, so within quotes none of it is syntax.
    const match = terms.map((term) => `"${term}"*`).join(' ');
    if (kind === 'log') {
      const newest = 'SELECT rowid FROM search_log WHERE search_log MATCH ? ORDER BY rowid DESC LIMIT +?';
      return this.#statement<number>(newest).pluck().all(match, limit);
    }
    const most = Math.max(MOST_RANKED, limit);
    const anywhere = this.#ranked(kind, match, most + 1);
    if (anywhere.length <= most) return anywhere.slice(0, limit);

    // Too many to rank: those of just this name, whose name begins so, whose name has the words, and then the newest.
    const found = new Set<number>();
    const key = keyOf(terms);
    for (const closer of [`"${key}"`, `"${key.slice(0, -1)}"*`, `name : (${match})`]) {
      if (found.size < limit) for (const id of this.#ranked(kind, closer, most)) found.add(id);
    }
    return [...new Set([...found, ...anywhere])].slice(0, limit);
  }

  /** The newest `most` that match, the best first. */
  #ranked(kind: Kind, match: string, most: number): number[] {
    const table = `search_${kind}`;
    return this.#statement<{ id: number; rank: number }>(
      `SELECT rowid AS id, bm25(${table}, ${NAME_WEIGHT}, 1) AS rank FROM ${table}
       WHERE ${table} MATCH ? ORDER BY rowid DESC LIMIT +?`,
    )
      .all(match, most)
      .sort((a, b) => a.rank - b.rank || a.id - b.id)
      .map(({ id }) => id);
  }

  #create(): void {
    this.#db.exec(`
      CREATE TEMP TABLE searchStale (kind TEXT, id INTEGER, PRIMARY KEY (kind, id)) WITHOUT ROWID;
      CREATE TEMP TABLE searchProgress AS SELECT coalesce(max(id), 0) + 1 AS oldest FROM log;
      ${SOURCES.map(triggersOn).join('\n')}
    `);
    for (const kind of [...SEARCHED, 'log']) {
      this.#db.exec(
        `CREATE VIRTUAL TABLE temp.search_${kind} USING fts5(name, body, content='', contentless_delete=1, tokenize=ascii, prefix='1 2 3')`,
      );
    }
    for (const { kind, table, id, when = 'TRUE' } of SOURCES.filter((source) => source.kind !== 'log')) {
      this.#db.exec(
        `INSERT OR IGNORE INTO searchStale SELECT '${kind}', ${id} FROM ${table} WHERE ${when.replaceAll('@', table)}`,
      );
    }
  }

  #refresh(kind: Kind, id: number): void {
    const document = documentOf(this.#records, kind, id);
    if (document) this.#put(kind, id, document);
    else this.#statement(`DELETE FROM search_${kind} WHERE rowid = ?`).run(id);
    this.#statement('DELETE FROM searchStale WHERE kind = ? AND id = ?').run(kind, id);
  }

  #put(kind: Kind, id: number, { name, texts }: Document): void {
    const put = this.#statement(`INSERT OR REPLACE INTO search_${kind} (rowid, name, body) VALUES (?, ?, ?)`);
    const words = termsOf(name);
    put.run(id, words.length > 0 ? [...words, keyOf(words)].join(' ') : '', termsOf(texts.join('\n')).join(' '));
  }
}
