import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, parse } from 'node:path';
import { failureOf, Refusal } from '../../shared/failure.ts';
import type { AppEvent } from '../../shared/protocol.ts';
import { retrace } from '../campaign/backups/retracing.ts';
import { refuseAmongBackups } from '../campaign/backups/shelf.ts';
import { CampaignFile } from '../campaign/file.ts';
import { campaignIn } from '../campaign/records.ts';
import { onFile, Troubled } from '../campaign/trouble.ts';
import { QUERIES } from './dispatcher.ts';
import { logError } from './error-log.ts';
import { freeCampaignPath } from './file-names.ts';
import { readPreferences, updatePreferences } from './preferences.ts';
import { rulesInForce } from './rulesets/in-force.ts';

type Surroundings = {
  home: string;
  tell(event: AppEvent): void;
  opened(file: CampaignFile): void;
  /** Told of a campaign that has been opened or renamed. */
  shown(campaign: { path: string; name: string }): void;
  /** Told before the open campaign is closed, for whatever reason. */
  closing(): void;
};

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

  create(name: string, make: (path: string) => void): void {
    this.open(this.#makeIn(this.folder, name, make));
  }

  /** Copies a campaign under a free name, and opens the copy. The open one is copied as the window shows it. */
  carryOnInCopy(path: string, folder: string): string {
    const held = path === this.#file?.path ? this.#file : null;
    const source = held ?? CampaignFile.open(path, null);
    let copy: string;
    try {
      copy = this.#makeIn(folder, copyName(path, 'copy'), (to) => source.copyTo(to));
    } finally {
      if (!held) source.close();
    }
    this.#load(copy, false, { keepOld: !held || held.fate === 'rewritten' });
    return copy;
  }

  /** Call it before a change. If the GM acted on what the file no longer holds, the change is refused. */
  catchUpWithDisk(): void {
    const file = this.require();
    const { fate, path } = file;
    if (file.readOnly || (fate !== 'replaced' && fate !== 'rewritten')) return;
    const isTwin = fate === 'replaced' && file.matchesDisk();
    const kept = isTwin ? null : this.#keepIfLost(file);
    this.#drop();
    const lost = fate === 'rewritten' ? ' It was written over: if steps of yours are missing, restore a backup.' : '';
    const where = kept === null ? lost : ` What you had before is kept in ${kept}.`;
    try {
      this.#reload(path, false);
    } catch (error) {
      const { message, trouble } = failureOf(error);
      throw new Troubled({ kind: trouble?.kind ?? 'damaged', path, ...(kept && { kept }) }, message + where);
    }
    if (isTwin) return;
    throw new Troubled(
      { kind: 'replaced', path, ...(kept && { kept }) },
      `Another program changed ${path}, so it has been read again.${where}`,
    );
  }

  /** Call it after a change. */
  followName(): void {
    const file = this.require();
    if (campaignIn(file.records).name !== this.#shownName) this.#show(file);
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

  #load(path: string, readOnly: boolean, { keepOld = true } = {}): void {
    const next = CampaignFile.open(path, readOnly ? null : this.#around.home);
    try {
      next.read(() => rulesInForce(next.records));
    } catch (error) {
      next.close();
      throw error;
    }
    if (keepOld) this.close();
    else this.#drop();
    this.#file = next;
    this.#around.opened(next);
    this.#show(next);
  }

  /** The window sees no new path, so it must be told to read everything again. */
  #reload(path: string, readOnly: boolean): void {
    try {
      this.#load(path, readOnly);
    } finally {
      this.#around.tell(this.#file ? { kind: 'changed', stale: QUERIES } : { kind: 'app' });
    }
  }

  /** A file that was deleted or replaced lives only while it is open, so it is saved before it is let go. */
  #keepIfLost(file: CampaignFile): string | null {
    const { fate, path } = file;
    if (fate === 'rewritten') return this.#keepIfRetraced(file);
    if (file.readOnly || (fate !== 'deleted' && (fate !== 'replaced' || file.matchesDisk()))) return null;
    try {
      return this.#rescue(path, (to) => file.copyTo(to));
    } catch (error) {
      const message = `${path} was ${fate}, and what you had could not be kept. ${failureOf(error).message}`;
      throw new Troubled({ kind: 'moved', path }, message);
    }
  }

  /** One that was written over is gone even while it is open. If it cannot be made again, its backups are what is left. */
  #keepIfRetraced({ path, readOnly, trail: { way } }: CampaignFile): string | null {
    try {
      return way && !readOnly ? this.#rescue(path, (to) => retrace(way, to, this.#around.home)) : null;
    } catch (error) {
      logError(this.#around.home, 'Keeping a campaign that was written over', error);
      return null;
    }
  }

  #rescue(path: string, make: (path: string) => void): string {
    const kept = this.#makeIn(this.folder, copyName(path, 'rescued'), make);
    this.#remember(kept, `${this.#shownName} (rescued)`);
    return kept;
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
    const path = freeCampaignPath(folder, name);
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
