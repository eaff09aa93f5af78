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
