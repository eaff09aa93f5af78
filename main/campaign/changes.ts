import Sqlite, { type Database, type Statement } from 'better-sqlite3';

/** A row's values in column order, or null where it does not exist. */
type Image = (string | number | null)[] | null;

export type RowChange = [table: string, before: Image, after: Image];

type Writers = { insert: Statement; update: Statement; remove: Statement };

/** Captures every write to the tables as row images, and writes such images back. It knows no table by name. */
export class Changes {
  readonly #db: Database;
  readonly #columns = new Map<string, string[]>();
  readonly #writers = new Map<string, Writers>();
  readonly #read: Statement<[], string>;
  readonly #clear: Statement;
  readonly #count: Statement<[], number>;

  constructor(db: Database, tables: string[]) {
    this.#db = db;
    db.exec('CREATE TEMP TABLE captured (id INTEGER PRIMARY KEY, change TEXT NOT NULL)');
    for (const table of tables) this.#watch(table);
    this.#read = db.prepare<[], string>('SELECT change FROM captured ORDER BY id').pluck();
    this.#count = db.prepare<[], number>('SELECT count(*) FROM captured').pluck();
    this.#clear = db.prepare('DELETE FROM captured');
  }

  /** How many changes have been captured since the last `take`. */
  get count(): number {
    return this.#count.get() ?? 0;
  }

  take(): RowChange[] {
    const changes = this.#read.all().map((change) => JSON.parse(change) as RowChange);
    this.#clear.run();
    return changes;
  }

  apply(changes: RowChange[]): void {
    for (const change of changes) {
      try {
        this.#write(change);
      } catch (error) {
        if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_CONSTRAINT_FOREIGNKEY') throw error;
        // A cascade is captured child first or parent first as SQLite pleases, so keys are then checked at the commit.
        // Only then, since this pragma has every statement prepared anew.
        this.#db.pragma('defer_foreign_keys = ON');
        this.#write(change);
      }
    }
  }

  revert(changes: RowChange[]): void {
    this.apply(changes.map(([table, before, after]): RowChange => [table, after, before]).reverse());
  }

  #write([table, before, after]: RowChange): void {
    const writers = this.#writers.get(table) ?? this.#prepareWriters(table);
    if (before && after) writers.update.run(...after, before[0]);
    else if (after) writers.insert.run(...after);
    else writers.remove.run(before?.[0]);
  }

  #watch(table: string): void {
    const db = this.#db;
    const names = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?) ORDER BY cid').pluck().all(table);
    const columns = names.map((name) => `"${name.replaceAll('"', '""')}"`);
    const image = (row: string): string => `json_array(${columns.map((column) => `${row}.${column}`).join(', ')})`;
    const capture = (event: string, before: string, after: string, when = ''): string =>
      `CREATE TEMP TRIGGER "${table} ${event}" AFTER ${event} ON main.${table} ${when} BEGIN
         INSERT INTO captured (change) VALUES (json_array('${table}', ${before}, ${after}));
       END;`;
    const differs = `WHEN ${columns.map((column) => `OLD.${column} IS NOT NEW.${column}`).join(' OR ')}`;
    db.exec(
      capture('INSERT', 'NULL', image('NEW')) +
        capture('UPDATE', image('OLD'), image('NEW'), differs) +
        capture('DELETE', image('OLD'), 'NULL'),
    );
    this.#columns.set(table, columns);
  }

  /** Only as an undo needs them, since those of every table would slow each opening. */
  #prepareWriters(table: string): Writers {
    const [db, columns] = [this.#db, this.#columns.get(table)];
    if (!columns) throw new Error(`The history names an unknown table, ${table}.`);
    const writers = {
      insert: db.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join(', ')})`),
      update: db.prepare(`UPDATE ${table} SET ${columns.map((column) => `${column} = ?`).join(', ')} WHERE id = ?`),
      remove: db.prepare(`DELETE FROM ${table} WHERE id = ?`),
    };
    this.#writers.set(table, writers);
    return writers;
  }
}
