import type { Database, Statement } from 'better-sqlite3';
import { heldRowsOf, type HeldRows } from './held-rows.ts';
import { preparingOnce, Shape } from './statements.ts';
import { parseStored } from './trouble.ts';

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

type Prepared = Statement<unknown[], Stored>;

/** Typed access to one table. Column names come from this code's own types, never from input. */
export class Rows<Row extends { id: number }> {
  readonly #table: string;
  readonly #codecs: Partial<Record<string, Codec>>;
  readonly #coded: [column: string, codec: Codec | undefined][];
  readonly #steady = new Map<string, { text: string; value: unknown }>();
  readonly #shapes = new Shape<Prepared>();
  readonly #held: HeldRows;
  #byId: Prepared | undefined;
  readonly #statement: (sql: string) => Prepared;

  constructor(db: Database, table: string, codecs: Codecs<NoInfer<Row>> = {}) {
    this.#statement = preparingOnce(db);
    this.#held = heldRowsOf(db);
    this.#table = table;
    this.#codecs = codecs;
    this.#coded = Object.entries(this.#codecs);
  }

  get jsonColumns(): string[] {
    return this.#coded.flatMap(([column, codec]) => (codec === 'flag' ? [] : column));
  }

  /** The rows with these values, by id unless told otherwise. */
  all(match: Partial<Row> = {}, { by = 'id', falling = false, limit = -1 }: Listing<Row> = {}): Row[] {
    const [statement, values] = this.#bound(this.#shapes.to(falling ? 'DESC' : 'ASC').to(by), match, (columns) => {
      const direction = falling ? 'DESC' : 'ASC';
      const order = by === 'id' ? `id ${direction}` : `"${by}" ${direction}, id ${direction}`;
      return `SELECT * FROM ${this.#table} WHERE ${conditions(columns)} ORDER BY ${order} LIMIT +?`;
    });
    return statement.all(...values, limit).map((stored) => this.#decoded(stored));
  }

  first(match: Partial<Row> = {}, by?: Column<Row>): Row | undefined {
    return this.all(match, { by, limit: 1 })[0];
  }

  last(match: Partial<Row> = {}): Row | undefined {
    return this.all(match, { falling: true, limit: 1 })[0];
  }

  /** 0 while the table is empty. */
  firstId(): number {
    const held = this.#held.of(this.#table);
    const id = held?.get('firstId') ?? this.#statement(`SELECT min(id) AS id FROM ${this.#table}`).get()?.id;
    held?.set('firstId', id);
    return Number(id);
  }

  /** 0 while the table is empty. */
  lastId(): number {
    const shape = this.#shapes.to('lastId');
    shape.statement ??= this.#statement(`SELECT max(id) AS id FROM ${this.#table}`);
    return Number(shape.statement.get()?.id);
  }

  get(id: number): Row | undefined {
    const held = this.#held.of(this.#table);
    const known = held?.get(id) as Row | undefined;
    if (known) return { ...known };
    const stored = (this.#byId ??= this.#statement(`SELECT * FROM ${this.#table} WHERE id = ?`)).get(id);
    if (!stored) return undefined;
    // Plain JSON is the caller's to alter, so a row with any is not shared.
    const isShared = this.#coded.every(([column, codec]) => codec !== 'json' || stored[column] === null);
    const row = this.#decoded(stored);
    if (isShared) held?.set(id, { ...row });
    return row;
  }

  count(match: Partial<Row> = {}): number {
    const [statement, values] = this.#bound(
      this.#shapes.to('count'),
      match,
      (columns) => `SELECT count(*) AS count FROM ${this.#table} WHERE ${conditions(columns)}`,
    );
    return Number(statement.get(...values)?.count);
  }

  insert(row: Omit<Row, 'id'> & { id?: number }): number {
    const [statement, values] = this.#bound(
      this.#shapes.to('insert'),
      row,
      (columns) => `INSERT INTO ${this.#table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`,
    );
    this.#held.of(this.#table)?.delete('firstId');
    return Number(statement.run(...values).lastInsertRowid);
  }

  update(id: number, change: Partial<Row>): void {
    // To set an id, even to itself, rewrites every index of the table and checks all that refers to the row.
    const others = 'id' in change ? { ...change, id: undefined } : change;
    if (Object.values(others).every((value) => value === undefined)) return;
    const [statement, values] = this.#bound(
      this.#shapes.to('update'),
      others,
      (columns) => `UPDATE ${this.#table} SET ${columns.join(' = ?, ')} = ? WHERE id = ?`,
    );
    this.#held.of(this.#table)?.delete(id);
    statement.run(...values, id);
  }

  delete(match: Partial<Row>): void {
    const [statement, values] = this.#bound(
      this.#shapes.to('delete'),
      match,
      (columns) => `DELETE FROM ${this.#table} WHERE ${conditions(columns)}`,
    );
    this.#held.forgetAll();
    statement.run(...values);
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

  /** The statement for the columns that are given, and their values as they are stored. */
  #bound(verb: Shape<Prepared>, given: object, sqlFor: (columns: string[]) => string): [Prepared, unknown[]] {
    const values: unknown[] = [];
    let shape = verb;
    for (const column in given) {
      const value = (given as Record<string, unknown>)[column];
      if (value === undefined) continue;
      const codec = this.#codecs[column];
      values.push(value === null || !codec ? value : codec === 'flag' ? Number(value) : JSON.stringify(value));
      shape = shape.to(column);
    }
    shape.statement ??= this.#statement(sqlFor(shape.words.slice(verb.words.length).map((column) => `"${column}"`)));
    return [shape.statement, values];
  }

  #decoded(stored: Stored, isSteady = false): Row {
    const row: Record<string, unknown> = stored;
    for (const [column, codec] of this.#coded) {
      const value = stored[column];
      if (value === null) continue;
      if (codec === 'flag') row[column] = value === 1;
      else if (isSteady || codec === 'steady') row[column] = this.#steadily(`${stored.id} ${column}`, String(value));
      else row[column] = parseStored(String(value));
    }
    return row as Row;
  }

  #steadily(key: string, text: string): unknown {
    let known = this.#steady.get(key);
    if (known?.text !== text) {
      if (this.#steady.size >= MOST_STEADY) this.#steady.clear();
      this.#steady.set(key, (known = { text, value: frozen(parseStored(text)) }));
    }
    return known.value;
  }
}

function frozen(value: unknown): unknown {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The plus is here, and in a limit, because SQLite plans a statement anew each time that a bare parameter is bound. */
function conditions(columns: string[]): string {
  return columns.map((column) => `${column} IS +?`).join(' AND ') || 'TRUE';
}
