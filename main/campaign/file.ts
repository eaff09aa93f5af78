import { closeSync, openSync, readSync, realpathSync, rmSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../../shared/failure.ts';
import { Changes } from './changes.ts';
import { History } from './history.ts';
import { Images } from './images.ts';
import { lockCampaign } from './lock.ts';
import { backUp, FORMAT, formatOf, migrate, MIGRATIONS } from './migrations.ts';
import { recordsOf, type Records } from './records.ts';
import { Renames } from './renames.ts';
import { APPLICATION_ID, FIRST_SCHEMA } from './schema.ts';
import { SearchIndex } from './search/index.ts';
import { onFile } from './trouble.ts';

const HEADER = { length: 100, magic: 'SQLite format 3\0', formatAt: 60, applicationAt: 68 };

function connect(source: string | Buffer): Database {
  // For writing even to read: after a crash, only a writer can roll the journal back.
  const db = new Sqlite(source, { fileMustExist: typeof source === 'string' });
  try {
    // No WAL, so that a campaign at rest is one file that can be copied or synced.
    db.exec(`
      PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
      PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON; PRAGMA trusted_schema = OFF;
    `);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Takes the place of a file that may not be written to. */
function copyInMemory(db: Database): Database {
  const bytes = db.serialize();
  db.close();
  return connect(bytes);
}

/** Reads the header itself, so that SQLite never touches a file that is not ours to open. */
function refuseUnlessCampaign(path: string): void {
  const header = Buffer.alloc(HEADER.length);
  const descriptor = openSync(path, 'r');
  let length: number;
  try {
    length = readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  const refuse = (why: string): never => {
    throw new Refusal('unreadable', `${path} ${why}.`);
  };
  if (length === 0) refuse('is not a Sixwatch campaign: the file is empty');
  if (!header.toString('latin1').startsWith(HEADER.magic))
    refuse('is not a Sixwatch campaign: it is another kind of file');
  if (length < HEADER.length) refuse('is damaged: it is cut short');
  if (header.readInt32BE(HEADER.applicationAt) !== APPLICATION_ID) {
    refuse('is not a Sixwatch campaign: it is another program’s database');
  }
  const format = header.readInt32BE(HEADER.formatAt);
  if (format < 1) refuse('is damaged: it names no format');
  if (format > FORMAT)
    refuse(`was saved by a newer Sixwatch (format ${format}; this one reads ${FORMAT}). Update to open it`);
}

/** Makes a campaign file, whole or not at all. */
export function createCampaignFile(path: string, fill: (records: Records) => void): void {
  onFile('create', path, () => {
    closeSync(openSync(path, 'wx'));
    try {
      const db = connect(path);
      try {
        db.transaction(() => {
          db.exec(FIRST_SCHEMA + MIGRATIONS.join(''));
          db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT};`);
          fill(recordsOf(db));
        })();
      } finally {
        db.close();
      }
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  });
}

export class CampaignFile {
  readonly path: string;
  readonly records: Records;
  readonly changes: Changes;
  readonly history: History;
  readonly images: Images;
  readonly renames: Renames;
  readonly search: SearchIndex;
  readonly #db: Database;
  readonly #unlock: (() => void) | null;
  #fingerprint: string;

  /** With `lockIn`, the app's own folder, the campaign can be changed. Without, it can only be read. */
  static open(path: string, lockIn: string | null): CampaignFile {
    return onFile('open', path, () => {
      const realPath = realpathSync(path);
      refuseUnlessCampaign(realPath);
      const unlock = lockIn === null ? null : lockCampaign(lockIn, realPath);
      let db: Database | undefined;
      try {
        db = connect(realPath);
        if (formatOf(db) < FORMAT) {
          if (lockIn === null) db = copyInMemory(db);
          else backUp(db, realPath, lockIn);
          migrate(db, path);
        }
        return new CampaignFile(realPath, db, unlock);
      } catch (error) {
        db?.close();
        unlock?.();
        const lacksTables = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_ERROR';
        throw lacksTables ? new Refusal('unreadable', `${path} is damaged: part of the campaign is missing.`) : error;
      }
    });
  }

  private constructor(path: string, db: Database, unlock: (() => void) | null) {
    this.path = path;
    this.#db = db;
    this.#unlock = unlock;
    this.records = recordsOf(db);
    this.changes = new Changes(db, Object.keys(this.records));
    this.history = new History(db, this.changes);
    this.images = new Images(db);
    this.renames = new Renames(db);
    this.search = new SearchIndex(db, this.records);
    this.#fingerprint = this.#readFingerprint();
  }

  /** Whether the file has been moved, replaced or written to since this last wrote, as synced folders do. */
  get touchedElsewhere(): boolean {
    return this.#readFingerprint() !== this.#fingerprint;
  }

  read<Result>(work: () => Result): Result {
    return onFile('read', this.path, this.#db.transaction(work));
  }

  /** One transaction: if `work` throws, nothing has changed. */
  write<Result>(work: () => Result): Result {
    if (!this.#unlock) throw new Error('The campaign was opened for reading only.');
    if (this.touchedElsewhere) {
      const message = `${this.path} was moved, replaced or changed by another program. Close it and open it again.`;
      throw new Refusal('unreadable', message);
    }
    try {
      return onFile('save', this.path, () => this.#db.transaction(work).immediate());
    } finally {
      this.#fingerprint = this.#readFingerprint();
    }
  }

  close(): void {
    this.#db.close();
    this.#unlock?.();
  }

  #readFingerprint(): string {
    const stats = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : 'gone';
  }
}
