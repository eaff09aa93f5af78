import type { Database, Statement } from 'better-sqlite3';

export type Prepare = <Result>(sql: string) => Statement<unknown[], Result>;

/** Prepares each text once. Preparing is slow, and a statement is freed only when the collector comes to it. */
export function preparingOnce(db: Database): Prepare {
  const statements = new Map<string, Statement>();
  return <Result>(sql: string) => {
    let statement = statements.get(sql);
    if (!statement) statements.set(sql, (statement = db.prepare(sql)));
    return statement as Statement<unknown[], Result>;
  };
}

/** Finds a statement by its verb and columns, word by word. To write out its SQL each time costs as much as to run it. */
export class Shape<Prepared> {
  statement: Prepared | undefined;
  readonly words: string[];
  readonly #longer = new Map<string, Shape<Prepared>>();

  constructor(words: string[] = []) {
    this.words = words;
  }

  to(word: string): Shape<Prepared> {
    let shape = this.#longer.get(word);
    if (!shape) this.#longer.set(word, (shape = new Shape([...this.words, word])));
    return shape;
  }
}
