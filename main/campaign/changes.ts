import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { heldRowsOf } from './held-rows.ts';
import { preparingOnce, type Prepare } from './statements.ts';

/** A row's values by the place of their column, of which the id has the first. An update may leave out the unchanged. */
type Image = Record<number, string | number | null>;

/** An image is null where the row does not exist. */
export type RowChange = [table: string, before: Image | null, after: Image | null];

function placesThatDiffer(before: Image, after: Image): number[] {
  return Object.keys(after)
    .map(Number)
    .filter((place) => before[place] !== after[place]);
}

/** Most of a row stays as it was, and to keep it all would have each commit write more pages. */
function narrowed([table, before, after]: RowChange): RowChange {
  if (!before || !after) return [table, before, after];
  const kept = [0, ...placesThatDiffer(before, after)];
  const narrow = (image: Image): Image => Object.fromEntries(kept.map((place) => [place, image[place] ?? null]));
  return [table, narrow(before), narrow(after)];
}

/** Captures every write to the tables as row images, and writes such images back. It knows no table by name. */
export class Changes {
  readonly #db: Database;
  readonly #columns = new Map<string, string[]>();
  readonly #prepare: Prepare;
  readonly #read: Statement<[], string>;
  readonly #clear: Statement;
  readonly #count: Statement<[], number>;

  constructor(db: Database, tables: string[]) {
    this.#db = db;
    this.#prepare = preparingOnce(db);
    db.exec('CREATE TEMP TABLE captured (id INTEGER PRIMARY KEY, change TEXT NOT NULL)');
    const columnsOf = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?) ORDER BY cid').pluck();
    for (const table of tables) {
      // Throws if a damaged file lacks the table.
      db.prepare(`SELECT 1 FROM main.${table}`);
      this.#columns.set(
        table,
        columnsOf.all(table).map((name) => `"${name.replaceAll('"', '""')}"`),
      );
    }
    this.#read = db.prepare<[], string>('SELECT change FROM captured ORDER BY id').pluck();
    this.#count = db.prepare<[], number>('SELECT count(*) FROM captured').pluck();
    this.#clear = db.prepare('DELETE FROM captured');
  }

  /** Nothing is captured until this is called. */
  watch(): void {
    for (const [table, columns] of this.#columns) this.#watch(table, columns);
  }

  /** How many changes have been captured since the last `take`. */
  get count(): number {
    return this.#count.get() ?? 0;
  }

  take(): RowChange[] {
    const changes = this.#read.all().map((change) => narrowed(JSON.parse(change) as RowChange));
    this.#clear.run();
    return changes;
  }

  apply(changes: RowChange[]): void {
    heldRowsOf(this.#db).forgetAll();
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
    const columns = this.#columns.get(table);
    if (!columns) throw new Error(`The history names an unknown table, ${table}.`);
    if (before && after) {
      const places = placesThatDiffer(before, after);
      if (places.length === 0) return;
      const setting = places.map((place) => `${columns[place]} = ?`).join(', ');
      this.#prepare(`UPDATE ${table} SET ${setting} WHERE id = ?`).run(...places.map((at) => after[at]), before[0]);
    } else if (after) {
      this.#prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join(', ')})`).run(...Object.values(after));
    } else {
      this.#prepare(`DELETE FROM ${table} WHERE id = ?`).run(before?.[0]);
    }
  }

  #watch(table: string, columns: string[]): void {
    const image = (row: string): string => `json_array(${columns.map((column) => `${row}.${column}`).join(', ')})`;
    const capture = (event: string, before: string, after: string, when = ''): string =>
      `CREATE TEMP TRIGGER "${table} ${event}" AFTER ${event} ON main.${table} ${when} BEGIN
         INSERT INTO captured (change) VALUES (json_array('${table}', ${before}, ${after}));
       END;`;
    const differs = `WHEN ${columns.map((column) => `OLD.${column} IS NOT NEW.${column}`).join(' OR ')}`;
    this.#db.exec(
      capture('INSERT', 'NULL', image('NEW')) +
        capture('UPDATE', image('OLD'), image('NEW'), differs) +
        capture('DELETE', image('OLD'), 'NULL'),
    );
  }
}
