import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { failureOf, Refusal } from '../../shared/failure.ts';
import type { AppEvent } from '../../shared/protocol.ts';
import { holdTheSame } from '../campaign/backups/reading.ts';
import { retrace, soundWay } from '../campaign/backups/retracing.ts';
import { discard, refuseAmongBackups, Shelf } from '../campaign/backups/shelf.ts';
import { CampaignFile } from '../campaign/file.ts';
import { campaignIn } from '../campaign/records.ts';
import { onFile, Troubled } from '../campaign/trouble.ts';
import { logError } from './error-log.ts';
import { freeCampaignPath } from './file-names.ts';
import { readPreferences, updatePreferences } from './preferences.ts';
import { rulesInForce } from './rulesets/in-force.ts';
import { QUERIES } from './staleness.ts';

type Surroundings = {
  home: string;
  tell(event: AppEvent): void;
  opened(file: CampaignFile): void;
  /** Told of a campaign that has been opened or renamed. */
  shown(campaign: { path: string; name: string }): void;
  /** Told before the open campaign is closed, for whatever reason. */
  closing(): void;
};

/** `isTwin`: the file that is there now holds just what was open, so nothing needed keeping. */
type Rescue = { kept: string | null; isTwin: boolean };

const MOST_RECENT = 20;
/** Leaves room in a file's name for what marks a copy. */
const LONGEST_STEM = 40;

const copyName = (path: string, mark: string): string =>
  `${[...parse(path).name].slice(0, LONGEST_STEM).join('')} (${mark})`;

/** Holds the one campaign that is open, and sees it through what can befall its file. */
export class Desk {
  /** Where new campaigns are saved. */
  readonly folder: string;
  readonly #around: Surroundings;
  #file: CampaignFile | null = null;
  #shownName = '';
  /** Where the open campaign was, before it was moved or carried on in a copy. */
  #formerPath: string | null = null;

  constructor(around: Surroundings) {
    this.#around = around;
    this.folder = join(around.home, 'campaigns');
  }

  get file(): CampaignFile | null {
    return this.#file;
  }

  require(): CampaignFile {
    if (!this.#file) throw new Refusal('forbidden', 'No campaign is open.');
    return this.#file;
  }

  /** What was typed into one campaign must not land in the next, which has rows of the same ids. */
  refuseUnlessOpen(path: string): void {
    if (!this.#file || (path !== this.#file.path && path !== this.#formerPath))
      throw new Refusal(
        'forbidden',
        `Your last edit of ${parse(path).name} was not saved, as that campaign had closed.`,
      );
  }

  /** Another campaign that is open stays open unless this one can be played. */
  open(path: string, { readOnly = false } = {}): void {
    if (!existsSync(path)) this.#refuseIfKnown(path);
    const same = existsSync(path) && realpathSync(path) === this.#file?.path ? this.#file : null;
    if (!same) return this.#load(path, readOnly);
    // Opening reads little of a file, and so would only forget the damage.
    if (same.isDamaged && !same.fate) throw new Troubled({ kind: 'damaged', path }, `${path} is still damaged.`);
    if (same.readOnly === readOnly && !same.fate) return;
    // Its lock would stand in its own way.
    if (!same.readOnly && !readOnly) this.close();
    this.#reload(path, readOnly);
  }

  /** Takes a file that is open already, and closes it if it cannot be played. */
  take(next: CampaignFile, { isCopyOfOpen = false } = {}): void {
    try {
      next.read(() => rulesInForce(next.records));
    } catch (error) {
      next.close();
      throw error;
    }
    const former = this.#file;
    const isFound = former?.fate === 'moved' && former.fingerprint === next.fingerprint;
    this.#formerPath = former && (isCopyOfOpen || isFound) ? former.path : null;
    if (isCopyOfOpen) this.#drop();
    else this.close();
    this.#file = next;
    this.#around.opened(next);
    this.#show(next);
  }

  create(name: string, make: (path: string) => void): void {
    this.open(this.#makeIn(this.folder, name, make));
  }

  /** Copies a campaign under a free name, and opens the copy. The open one is copied as the window shows it. */
  carryOnInCopy(path: string, folder: string): string {
    const held = path === this.#file?.path ? this.#file : null;
    const source = held ?? CampaignFile.open(path, null);
    let copy: string;
    try {
      copy = this.#makeIn(folder, copyName(path, 'copy'), (held && this.#copier(held)) ?? ((to) => source.copyTo(to)));
    } finally {
      if (!held) source.close();
    }
    this.#load(copy, false, { isCopyOfOpen: held !== null });
    return copy;
  }

  /** Call it before a change. If the GM acted on what the file no longer holds, the change is refused. */
  catchUpWithDisk(): void {
    const file = this.require();
    const { fate, path } = file;
    if (file.readOnly || (fate !== 'replaced' && fate !== 'rewritten')) return;
    const { kept, isTwin } = this.#keepIfLost(file);
    this.#drop();
    const lost = fate === 'rewritten' ? ' It was written over: if steps of yours are missing, restore a backup.' : '';
    const where = kept === null ? lost : ` What you had before is kept in ${kept}.`;
    try {
      this.#reload(path, false);
    } catch (error) {
      const { message, trouble } = failureOf(error);
      throw new Troubled({ kind: trouble?.kind ?? 'damaged', path, ...(kept && { kept }) }, message + where);
    }
    if (isTwin) return this.require().trail.carryOn(file.trail);
    throw new Troubled(
      { kind: 'replaced', path, ...(kept && { kept }) },
      `Another program changed ${path}, so it has been read again.${where}`,
    );
  }

  /** Call it after the campaign's name has changed. */
  followName(): void {
    this.#show(this.require());
  }

  close(): void {
    try {
      if (this.#file) this.#keepIfLost(this.#file);
    } catch (error) {
      logError(this.#around.home, 'Keeping a campaign whose file is gone', error);
    }
    this.#drop();
  }

  #drop(): void {
    this.#around.closing();
    this.#file?.close();
    this.#file = null;
  }

  #load(path: string, readOnly: boolean, { isCopyOfOpen = false } = {}): void {
    this.take(CampaignFile.open(path, readOnly ? null : this.#around.home), { isCopyOfOpen });
  }

  /** The window sees no new path, so it must be told to read everything again. */
  #reload(path: string, readOnly: boolean): void {
    try {
      this.#load(path, readOnly);
    } finally {
      this.#around.tell(this.#file ? { kind: 'changed', stale: QUERIES } : { kind: 'app' });
    }
  }

  /** A file that was deleted, replaced or written over lives only while it is open, so it is saved before it is let go. */
  #keepIfLost(file: CampaignFile): Rescue {
    const { fate, path } = file;
    if (file.readOnly || fate === null || fate === 'moved') return { kept: null, isTwin: false };
    if (fate === 'replaced' && file.matchesDisk()) return { kept: null, isTwin: true };
    const copy = this.#copier(file);
    if (!copy) return { kept: null, isTwin: false };
    try {
      const kept = this.#makeIn(this.folder, copyName(path, 'rescued'), copy);
      // Some synced folders only set a file's time.
      if (fate === 'rewritten' && holdTheSame(kept, path)) {
        discard(kept);
        return { kept: null, isTwin: true };
      }
      this.#remember(kept, `${this.#shownName} (rescued)`);
      return { kept, isTwin: false };
    } catch (error) {
      const befell = fate === 'rewritten' ? 'written over' : fate;
      const message = `${path} was ${befell}, and what you had could not be kept. ${failureOf(error).message}`;
      throw new Troubled({ kind: 'moved', path }, message);
    }
  }

  /** What writes the open campaign to a new file. Null if it was written over, and no backup leads to it. */
  #copier(file: CampaignFile): ((to: string) => void) | null {
    if (file.fate !== 'rewritten') return (to) => file.copyTo(to);
    const way = soundWay(file.trail);
    return way && ((to) => onFile('save', to, () => retrace(way, to, this.#around.home)));
  }

  /** A path that was mistyped has no backups to offer, but one that has been played may. */
  #refuseIfKnown(path: string): void {
    if (path === this.#file?.path) throw new Troubled({ kind: 'moved', path }, `There is still nothing at ${path}.`);
    if (readPreferences(this.#around.home).recent.some((known) => known.path === path))
      throw new Troubled({ kind: 'missing', path }, `Cannot open ${path}: there is no such file or folder.`);
  }

  #makeIn(folder: string, name: string, make: (path: string) => void): string {
    refuseAmongBackups(this.#around.home, folder);
    onFile('create', folder, () => mkdirSync(folder, { recursive: true }));
    // A new campaign's backups would push out those of one that had its name.
    const hasBackups = (path: string): boolean =>
      Shelf.of(this.#around.home, join(realpathSync(folder), basename(path))).backups().length > 0;
    const path = freeCampaignPath(folder, name, hasBackups);
    make(path);
    return path;
  }

  #show({ path, records }: CampaignFile): void {
    this.#shownName = campaignIn(records).name;
    this.#around.shown({ path, name: this.#shownName });
    this.#remember(path, this.#shownName);
  }

  #remember(path: string, name: string): void {
    const opened = { path, name, openedAt: Date.now() };
    try {
      updatePreferences(this.#around.home, ({ recent }) => ({
        recent: [opened, ...recent.filter((other) => other.path !== path)].slice(0, MOST_RECENT),
      }));
    } catch (error) {
      this.#around.tell({ kind: 'failed', failure: failureOf(error) });
    }
  }
}
