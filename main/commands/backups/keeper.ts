import { Refusal, failureOf, type Failure } from '../../../shared/failure.ts';
import { MINUTES_BETWEEN_BACKUPS } from '../../../shared/views/backups.ts';
import { DamagedCopy } from '../../campaign/backups/reading.ts';
import { Shelf } from '../../campaign/backups/shelf.ts';
import { backUpAtOnce, backUpGradually } from '../../campaign/backups/taking.ts';
import type { CampaignFile } from '../../campaign/file.ts';
import { onFile, Troubled } from '../../campaign/trouble.ts';
import { logError } from '../error-log.ts';

const BETWEEN_MS = MINUTES_BETWEEN_BACKUPS * 60_000;
/** Lets the window draw itself first. */
const AFTER_OPENING_MS = 15_000;
/** Checking the copy of a long log can hold up a command for a second, so a backup waits for a lull, if one comes soon. */
const LULL_MS = 5000;
/** Less, while nothing could make the campaign again if its file were written over. */
const FIRST_LULL_MS = 2000;
const MOST_WAITS = 24;

type Followed = {
  file: CampaignFile;
  shelf: Shelf;
  stop: AbortController;
  timer?: NodeJS.Timeout;
  /** Settles when the backups that have been asked for are over. */
  queue: Promise<unknown>;
  trouble: string | null;
};

/** What another program wrote into the file is backed up once it has been opened again. */
function needsBackup(file: CampaignFile, shelf: Shelf): boolean {
  return !file.readOnly && !file.isDamaged && file.fate !== 'rewritten' && !shelf.backupOf(file.fingerprint);
}

function refusalFor(error: unknown, { file, shelf }: Pick<Followed, 'file' | 'shelf'>): Refusal {
  if (error instanceof DamagedCopy) {
    const message = `Cannot back up ${file.path}: the file is damaged. Its earlier backups are kept.`;
    return new Troubled({ kind: 'damaged', path: file.path }, message);
  }
  try {
    return onFile('back up the campaign to', shelf.folder, () => {
      throw error;
    });
  } catch (worded) {
    if (worded instanceof Refusal) return worded;
    const cause = worded instanceof Error ? worded.message : String(worded);
    return new Refusal('unreadable', `Cannot back up the campaign to ${shelf.folder}: ${cause}`);
  }
}

function noteFailure(home: string, error: unknown, held: Pick<Followed, 'file' | 'shelf'>): Refusal {
  if (error instanceof DamagedCopy) held.file.markDamaged();
  logError(home, 'Backing up', error);
  return refusalFor(error, held);
}

function tryAtOnce(home: string, file: CampaignFile, shelf: Shelf): Refusal | null {
  try {
    if (needsBackup(file, shelf)) backUpAtOnce(file, shelf);
    return null;
  } catch (error) {
    return noteFailure(home, error, { file, shelf });
  }
}

/** For a script, which holds the campaign for one command and is gone. Gives why it failed, and never throws. */
export function backUpIfDue(home: string, file: CampaignFile): Refusal | null {
  const shelf = Shelf.of(home, file.path);
  const isFresh = shelf.backups().some(({ takenAt }) => Math.abs(Date.now() - takenAt) < BETWEEN_MS);
  return isFresh ? null : tryAtOnce(home, file, shelf);
}

/** Backs up the open campaign by the clock, so that no command waits for a backup or fails with one. */
export class BackupKeeper {
  readonly #home: string;
  readonly #warn: (failure: Failure) => void;
  #followed: Followed | null = null;
  #changedAt = 0;

  constructor(home: string, warn: (failure: Failure) => void) {
    this.#home = home;
    this.#warn = warn;
  }

  follow(file: CampaignFile): void {
    if (this.#followed?.file === file) return;
    const shelf = Shelf.of(this.#home, file.path);
    const latest = shelf.backupOf(file.fingerprint);
    if (latest) file.trail.startFrom(latest.path);
    this.#followed = { file, shelf, stop: new AbortController(), queue: Promise.resolve(), trouble: null };
    this.#schedule(this.#followed, AFTER_OPENING_MS);
  }

  /** Call it before the file is closed. Never throws. */
  leave(): void {
    if (!this.#followed) return;
    const { file, shelf, stop, timer, trouble } = this.#followed;
    this.#followed = null;
    clearTimeout(timer);
    stop.abort();
    const refusal = tryAtOnce(this.#home, file, shelf);
    if (refusal && refusal.message !== trouble) this.#warn(failureOf(refusal));
  }

  noteChange(): void {
    this.#changedAt = Date.now();
  }

  troubleWith(path: string): string | null {
    return this.#followed?.file.path === path ? this.#followed.trouble : null;
  }

  /** Gives false if the latest backup is up to date. */
  takeNow(): Promise<boolean> {
    if (!this.#followed) throw new Refusal('forbidden', 'No campaign is open.');
    const { file } = this.#followed;
    if (file.readOnly) throw new Refusal('forbidden', 'A campaign that is open for reading only is not backed up.');
    if (file.isDamaged) throw refusalFor(new DamagedCopy(), this.#followed);
    if (file.fate === 'rewritten')
      throw new Refusal('forbidden', `Another program changed ${file.path}. Open it again.`);
    return this.#take(this.#followed);
  }

  #schedule(followed: Followed, delay: number, waits = 0): void {
    followed.timer = setTimeout(() => {
      const lull = followed.file.trail.way === null ? FIRST_LULL_MS : LULL_MS;
      if (waits < MOST_WAITS && Date.now() - this.#changedAt < lull) return this.#schedule(followed, lull, waits + 1);
      this.#schedule(followed, BETWEEN_MS);
      const known = followed.trouble;
      this.#take(followed).catch((error: unknown) => {
        // Once, and not every few minutes all evening.
        if (followed.trouble !== known) this.#warn(failureOf(error));
      });
    }, delay).unref();
  }

  #take(followed: Followed): Promise<boolean> {
    const { file, shelf, stop } = followed;
    const taking = followed.queue.then(async () => {
      try {
        if (stop.signal.aborted || !needsBackup(file, shelf)) return false;
        await backUpGradually(file, shelf, stop.signal);
        followed.trouble = null;
        return true;
      } catch (error) {
        // Closing has made its own.
        if (this.#followed !== followed) return false;
        const refusal = noteFailure(this.#home, error, followed);
        followed.trouble = refusal.message;
        throw refusal;
      }
    });
    followed.queue = taking.catch(() => undefined);
    return taking;
  }
}
