import type { Database, Statement } from 'better-sqlite3';
import { preparingOnce } from './statements.ts';

type Stored = Record<string, string | number | null>;
type Column<Row> = keyof Row & string;

/**
 * How a column that SQLite has no type for is stored. `steady` is JSON that reads as the same frozen object while its
 * text is the same, for what the rules remember their answers by, and for settings that every step reads.
 */
type Codec = 'json' | 'steady' | 'flag';
type Codecs<Row> = Partial<Record<Column<Row>, Codec>>;

const MOST_STEADY = 4000;

type Listing<Row> = { by?: Column<Row>; falling?: boolean; limit?: number };

/** Typed access to one table. Column names come from this code's own types, never from input. */
export class Rows<Row extends { id: number }> {
  readonly #table: string;
  readonly #codecs: Partial<Record<string, Codec>>;
  readonly #coded: [column: string, codec: Codec | undefined][];
  readonly #steady = new Map<string, { text: string; value: unknown }>();
  #byId: Statement<unknown[], Stored> | undefined;
  readonly #statement: (sql: string) => Statement<unknown[], Stored>;

  constructor(db: Database, table: string, codecs: Codecs<NoInfer<Row>> = {}) {
    this.#statement = preparingOnce(db);
    this.#table = table;
    this.#codecs = codecs;
    this.#coded = Object.entries(this.#codecs);
  }

  /** The rows with these values, by id unless told otherwise. */
  all(match: Partial<Row> = {}, { by = 'id', falling = false, limit = -1 }: Listing<Row> = {}): Row[] {
    const direction = falling ? 'DESC' : 'ASC';
    const order = by === 'id' ? `id ${direction}` : `"${by}" ${direction}, id ${direction}`;
    const sql = `SELECT * FROM ${this.#table} WHERE ${conditions(match)} ORDER BY ${order} LIMIT +?`;
    return this.#statement(sql)
      .all(...this.#encoded(match), limit)
      .map((stored) => this.#decoded(stored));
  }

  first(match: Partial<Row> = {}, by?: Column<Row>): Row | undefined {
    return this.all(match, { by, limit: 1 })[0];
  }

  last(match: Partial<Row> = {}): Row | undefined {
    return this.all(match, { falling: true, limit: 1 })[0];
  }

  get(id: number): Row | undefined {
    const stored = (this.#byId ??= this.#statement(`SELECT * FROM ${this.#table} WHERE id = ?`)).get(id);
    return stored && this.#decoded(stored);
  }

  count(match: Partial<Row> = {}): number {
    const sql = `SELECT count(*) AS count FROM ${this.#table} WHERE ${conditions(match)}`;
    return Number(this.#statement(sql).get(...this.#encoded(match))?.count);
  }

  insert(row: Omit<Row, 'id'> & { id?: number }): number {
    const columns = given(row).map(([column]) => `"${column}"`);
    const sql = `INSERT INTO ${this.#table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`;
    return Number(this.#statement(sql).run(...this.#encoded(row)).lastInsertRowid);
  }

  update(id: number, change: Partial<Row>): void {
    // To set an id, even to itself, rewrites every index of the table and checks all that refers to the row.
    const values = { ...change, id: undefined };
    const columns = given(values).map(([column]) => `"${column}" = ?`);
    if (columns.length === 0) return;
    this.#statement(`UPDATE ${this.#table} SET ${columns.join(', ')} WHERE id = ?`).run(...this.#encoded(values), id);
  }

  delete(match: Partial<Row>): void {
    this.#statement(`DELETE FROM ${this.#table} WHERE ${conditions(match)}`).run(...this.#encoded(match));
  }

  /** For what `all` cannot ask: a range, or a count by group. The SQL is the code's own, and must only read. */
  where(condition: string, ...values: (string | number)[]): Row[] {
    return this.select(`SELECT * FROM ${this.#table} WHERE ${condition}`, ...values).map((row) => this.#decoded(row));
  }

  /** As `where`, with all JSON read as `steady`: for rows that a query reads again after every change. */
  whereSteady(condition: string, ...values: (string | number)[]): Row[] {
    const stored = this.select(`SELECT * FROM ${this.#table} WHERE ${condition}`, ...values);
    return stored.map((row) => this.#decoded(row, true));
  }

  select<Result = Stored>(sql: string, ...values: (string | number)[]): Result[] {
    return this.#statement(sql).all(...values) as Result[];
  }

  #encoded(values: object): unknown[] {
    return given(values).map(([column, value]) => {
      const codec = this.#codecs[column];
      if (value === null || !codec) return value;
      return codec === 'flag' ? Number(value) : JSON.stringify(value);
    });
  }

  #decoded(stored: Stored, isSteady = false): Row {
    const row: Record<string, unknown> = stored;
    for (const [column, codec] of this.#coded) {
      const value = stored[column];
      if (value === null) continue;
      if (codec === 'flag') row[column] = value === 1;
      else if (isSteady || codec === 'steady') row[column] = this.#steadily(`${stored.id} ${column}`, String(value));
      else row[column] = JSON.parse(String(value));
    }
    return row as Row;
  }

  #steadily(key: string, text: string): unknown {
    let known = this.#steady.get(key);
    if (known?.text !== text) {
      if (this.#steady.size >= MOST_STEADY) this.#steady.clear();
      this.#steady.set(key, (known = { text, value: frozen(JSON.parse(text)) }));
    }
    return known.value;
  }
}

function frozen(value: unknown): unknown {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function given(values: object): [string, unknown][] {
  return Object.entries(values).filter(([, value]) => value !== undefined);
}

/** The plus is here, and in a limit, because SQLite plans a statement anew each time that a bare parameter is bound. */
function conditions(match: object): string {
  return (
    given(match)
      .map(([column]) => `"${column}" IS +?`)
      .join(' AND ') || 'TRUE'
  );
}
