import { accessSync, closeSync, constants, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database, type Transaction } from 'better-sqlite3';
import { backUpBeforeMigration } from './backups/migration.ts';
import { isAmongBackups } from './backups/shelf.ts';
import { Changes } from './changes.ts';
import { refuseUnlessCampaign } from './header.ts';
import { heldRowsOf } from './held-rows.ts';
import { History } from './history.ts';
import { Images } from './images.ts';
import { lockCampaign } from './lock.ts';
import { FORMAT, formatOf, migrate, MIGRATIONS } from './migrations.ts';
import { refuseUnlessOnlyData } from './only-data.ts';
import { recordsOf, type Records } from './records.ts';
import { keepStamps, watchTopics } from './remembered.ts';
import { Renames } from './renames.ts';
import { APPLICATION_ID, FIRST_SCHEMA } from './schema.ts';
import { SearchIndex } from './search/index.ts';
import { Trail } from './trail.ts';
import { codeOf, onCampaign, onFile, Troubled } from './trouble.ts';
import { Whereabouts, type Fate } from './whereabouts.ts';

function connect(source: string | Buffer): Database {
  // For writing even to read: after a crash, only a writer can roll the journal back.
  const db = new Sqlite(source, { fileMustExist: typeof source === 'string' });
  try {
    // No WAL, so that a campaign at rest is one file that can be copied or synced.
    db.exec(`
      PRAGMA trusted_schema = OFF; PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
      PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON;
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

/** SQLite would open such a file without a word, and fail at the first change. Its journal goes beside it. */
function refuseUnlessWritable(path: string): void {
  try {
    closeSync(openSync(path, 'r+'));
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    if (!/^(EACCES|EPERM|EROFS)/.test(codeOf(error))) throw error;
    throw new Troubled({ kind: 'read-only', path }, `Cannot play ${path}: it or its folder is read-only.`);
  }
}

function refuseIfBackup(home: string, path: string): void {
  if (!isAmongBackups(home, path)) return;
  const message = `${path} is a backup, and a backup is never changed. Restore it in the app, or copy it to another folder.`;
  throw new Troubled({ kind: 'read-only', path }, message);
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
  readonly trail = new Trail();
  readonly #db: Database;
  readonly #transaction: Transaction<(work: () => unknown) => unknown>;
  readonly #unlock: (() => void) | null;
  readonly #whereabouts: Whereabouts;
  #isDamaged = false;
  #isWatched = false;

  /** With `lockIn`, the app's own folder, the campaign can be changed. Without, it can only be read. */
  static open(path: string, lockIn: string | null): CampaignFile {
    const realPath = onCampaign('open', path, () => realpathSync(path));
    const descriptor = onFile('open', path, () => openSync(realPath, 'r'));
    const whereabouts = new Whereabouts(realPath, descriptor);
    return onCampaign('open', realPath, () => {
      let unlock: (() => void) | null = null;
      let db: Database | undefined;
      try {
        refuseUnlessCampaign(descriptor, realPath);
        if (lockIn !== null) {
          refuseIfBackup(lockIn, realPath);
          refuseUnlessWritable(realPath);
          unlock = lockCampaign(lockIn, realPath);
        }
        db = connect(realPath);
        refuseUnlessOnlyData(db, realPath);
        let backup: string | null = null;
        if (formatOf(db) < FORMAT) {
          if (lockIn === null) db = copyInMemory(db);
          else backup = backUpBeforeMigration(db, realPath, lockIn);
          migrate(db, realPath);
        }
        const file = new CampaignFile(realPath, db, unlock, whereabouts);
        // A copy of that backup is migrated as it opens, so the trail leads on from it.
        file.trail.startFrom(backup);
        return file;
      } catch (error) {
        db?.close();
        unlock?.();
        whereabouts.close();
        if (codeOf(error) !== 'SQLITE_ERROR') throw error;
        throw new Troubled({ kind: 'damaged', path: realPath }, `${path} is damaged: part of the campaign is missing.`);
      }
    });
  }

  private constructor(path: string, db: Database, unlock: (() => void) | null, whereabouts: Whereabouts) {
    this.path = path;
    this.#db = db;
    this.#transaction = db.transaction((work: () => unknown) => heldRowsOf(db).during(work));
    this.#unlock = unlock;
    this.records = recordsOf(db);
    keepStamps(db, this.records);
    this.changes = new Changes(db, Object.keys(this.records));
    this.history = new History(db, this.changes, this.trail);
    this.images = new Images(db, this.trail);
    this.renames = new Renames(db);
    this.search = new SearchIndex(db, this.records);
    this.#whereabouts = whereabouts;
    // Opening may have rolled back a crash, or migrated.
    whereabouts.noteOwnWrite();
  }

  get readOnly(): boolean {
    return this.#unlock === null;
  }

  get isDamaged(): boolean {
    return this.#isDamaged;
  }

  /** What another program has done to the file since this last wrote, as synced folders do. */
  get fate(): Fate | null {
    return this.#whereabouts.fate;
  }

  /** Differs after each change that this has written. */
  get fingerprint(): string {
    return this.#whereabouts.fingerprint;
  }

  /** Nothing more is written once damage is known, since a write could spread it. */
  markDamaged(): void {
    this.#isDamaged = true;
  }

  read<Result>(work: () => Result): Result {
    return this.#watching('read', () => this.#transaction(work) as Result);
  }

  /** Several calls of `read` under one lock, which share the rows that they have read. Each still fails by itself. */
  readTogether<Result>(reads: () => Result): Result {
    this.#db.exec('BEGIN');
    try {
      return heldRowsOf(this.#db).during(reads);
    } finally {
      // Some errors end a transaction.
      if (this.#db.inTransaction) this.#db.exec('COMMIT');
    }
  }

  /** One transaction: if `work` throws, nothing has changed. */
  write<Result>(work: () => Result): Result {
    this.#refuseUnlessSafeToWrite();
    try {
      return this.#watching('save', () => {
        this.#watchWrites();
        return this.trail.following(() => this.#transaction.immediate(work) as Result);
      });
    } finally {
      this.#whereabouts.noteOwnWrite();
    }
  }

  bytes(): Buffer {
    return this.#watching('read', () => this.#db.serialize());
  }

  /** Copies a few pages at a time, with commands running in between. */
  async copyGraduallyTo(path: string): Promise<void> {
    await this.#db.backup(path);
  }

  /** Writes what is open to a new file, even if its own has since been moved, replaced or deleted. */
  copyTo(path: string): void {
    const bytes = this.bytes();
    onFile('save', path, () => {
      const descriptor = openSync(path, 'wx');
      try {
        writeFileSync(descriptor, bytes, { flush: true });
      } catch (error) {
        closeSync(descriptor);
        rmSync(path, { force: true });
        throw error;
      }
      closeSync(descriptor);
    });
  }

  /** Whether the file that is now at the path holds just what is open. */
  matchesDisk(): boolean {
    return onFile('read', this.path, () => readFileSync(this.path)).equals(this.bytes());
  }

  close(): void {
    this.#db.close();
    this.#unlock?.();
    this.#whereabouts.close();
  }

  /** Hundreds of triggers, which the start need not wait for. In a transaction apart, as the write's may roll back. */
  #watchWrites(): void {
    if (this.#isWatched) return;
    this.#transaction(() => {
      watchTopics(this.#db);
      this.changes.watch();
    });
    this.#isWatched = true;
  }

  #watching<Result>(doing: string, work: () => Result): Result {
    try {
      return onCampaign(doing, this.path, work);
    } catch (error) {
      if (error instanceof Troubled && error.failure.trouble?.kind === 'damaged') this.markDamaged();
      throw error;
    }
  }

  #refuseUnlessSafeToWrite(): void {
    const { path, fate } = this;
    if (this.readOnly) throw new Troubled({ kind: 'read-only', path }, `${path} is open for reading only.`);
    if (fate === 'moved')
      throw new Troubled({ kind: 'moved', path }, `${path} was moved or renamed while it was open.`);
    if (fate === 'deleted') throw new Troubled({ kind: 'moved', path }, `${path} was deleted while it was open.`);
    if (fate) throw new Troubled({ kind: 'replaced', path }, `Another program changed ${path}. Open it again.`);
    if (this.#isDamaged) throw new Troubled({ kind: 'damaged', path }, `Cannot save ${path}: the file is damaged.`);
  }
}
