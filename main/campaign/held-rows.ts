import type { Database } from 'better-sqlite3';

type Key = number | 'firstId';

/** What a transaction has read by id, since one step asks for the settings, the party and its map a dozen times each. */
class HeldRows {
  /** Null outside a transaction, where another program may write. */
  #tables: Map<string, Map<Key, unknown>> | null = null;

  during<Result>(transaction: () => Result): Result {
    if (this.#tables) return transaction();
    this.#tables = new Map();
    try {
      return transaction();
    } finally {
      this.#tables = null;
    }
  }

  of(table: string): Map<Key, unknown> | undefined {
    let held = this.#tables?.get(table);
    if (!held) this.#tables?.set(table, (held = new Map<Key, unknown>()));
    return held;
  }

  /** For a write whose reach is not known, as a deletion's is not. */
  forgetAll(): void {
    this.#tables?.clear();
  }
}

export type { HeldRows };

const byDatabase = new WeakMap<Database, HeldRows>();

export function heldRowsOf(db: Database): HeldRows {
  let held = byDatabase.get(db);
  if (!held) byDatabase.set(db, (held = new HeldRows()));
  return held;
}
