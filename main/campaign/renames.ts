import type { Database, Statement } from 'better-sqlite3';
import type { Linked } from './search/documents.ts';

/** `was` is empty for a cell that had no label. */
export type Rename = { kind: Linked; id: number; was: string };

const NAMED: [kind: Linked, table: string, column: string][] = [
  ['note', 'notes', 'name'],
  ['table', 'rollTables', 'name'],
  ['character', 'characters', 'name'],
  ['map', 'maps', 'name'],
  ['cell', 'cells', 'label'],
  ['encounter', 'preparedEncounters', 'name'],
];

/** Notes what gets a new name, by whatever command, so that the links to it can follow. */
export class Renames {
  readonly #take: Statement<[], Rename>;

  constructor(db: Database) {
    db.exec('CREATE TEMP TABLE renamed (kind TEXT, id INTEGER, was TEXT, PRIMARY KEY (kind, id))');
    for (const [kind, table, column] of NAMED) {
      db.exec(`CREATE TEMP TRIGGER "${table} renamed" AFTER UPDATE OF ${column} ON main.${table}
        WHEN OLD.${column} <> NEW.${column} BEGIN
          INSERT INTO renamed VALUES ('${kind}', OLD.id, OLD.${column}) ON CONFLICT DO NOTHING;
        END;`);
    }
    db.exec(`CREATE TEMP TRIGGER "cells labelled" AFTER INSERT ON main.cells WHEN NEW.label <> '' BEGIN
        INSERT INTO renamed VALUES ('cell', NEW.id, '') ON CONFLICT DO NOTHING;
      END;`);
    this.#take = db.prepare('DELETE FROM renamed RETURNING kind, id, was');
  }

  /** Those since it was last asked, each with the name that it had then. */
  take(): Rename[] {
    return this.#take.all();
  }
}
