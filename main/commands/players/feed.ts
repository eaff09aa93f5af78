import { isDeepStrictEqual } from 'node:util';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { failureOf } from '../../../shared/failure.ts';
import type { AppEvent } from '../../../shared/protocol.ts';
import {
  EMPTY_PLAYER_VIEW,
  type CutWanted,
  type PlayerPreview,
  type PlayerStatus,
  type PlayerUpdate,
  type PlayerView,
} from '../../../shared/views/player.ts';
import type { CampaignFile } from '../../campaign/file.ts';
import { readingOf } from '../dispatcher.ts';
import { cutFrom, isStillOpen, type Cut } from './cut.ts';
import type { RollsPutUp } from './rolls.ts';
import { Viewer } from './view.ts';

/** The GM's window is answered first, and a run of changes is sent as one. */
const PAUSE_MS = 40;
const PARTS = Object.keys(EMPTY_PLAYER_VIEW) as (keyof PlayerView)[];
const LAND_QUERIES = ['map.view', 'map.block'];

type Listener = (update: PlayerUpdate) => void;

/** Keeps the players' view, and pushes what changes in it. While nobody looks, it does no work. */
export class PlayerFeed {
  readonly #fileNow: () => CampaignFile | null;
  readonly #tellGm: (event: AppEvent) => void;
  readonly #windows = new Set<Listener>();
  readonly #viewer = new Viewer();
  readonly #versions: Record<string, number> = Object.fromEntries(PARTS.map((part) => [part, 0]));
  #view = EMPTY_PLAYER_VIEW;
  #isStale = true;
  #isBlank = false;
  /** Once a blank has been lifted, only the rolls that were made since are shown, whatever an undo brings back. */
  #sinceBlank: { path: string | undefined; rolls: Set<number> } | null = null;
  #hasFailed = false;
  #wanted: CutWanted | null = null;
  #cut: Cut | null = null;
  #pause: NodeJS.Timeout | undefined;

  constructor(fileNow: () => CampaignFile | null, tellGm: (event: AppEvent) => void) {
    this.#fileNow = fileNow;
    this.#tellGm = tellGm;
  }

  /** Takes note of what the GM's window is told. */
  hear(event: AppEvent): void {
    if (event.kind !== 'app' && event.kind !== 'changed') return;
    if (event.kind === 'app' || event.stale.some((query) => LAND_QUERIES.includes(query))) this.#viewer.forgetLand();
    this.#isStale = true;
    if (this.#windows.size > 0) this.#pause ??= setTimeout(() => this.#catchUp(), PAUSE_MS).unref();
  }

  /** Call it after a step. One that is played again shows its rolls only if it did before. */
  noteRolls(command: string, { added, removed }: RollsPutUp): void {
    const since = this.#sinceBlank?.rolls;
    if (!since) return;
    const isShown = !command.startsWith('history.') || removed.some((id) => since.has(id));
    for (const id of added) {
      if (isShown) since.add(id);
      else since.delete(id);
    }
  }

  /** For a players' window, which gets the whole view at once. Returns the function that stops listening. */
  watch(listener: Listener): () => void {
    this.#catchUp();
    this.#windows.add(listener);
    listener(this.#view);
    this.#tellGm({ kind: 'players' });
    return () => {
      if (this.#windows.delete(listener)) this.#tellGm({ kind: 'players' });
    };
  }

  status(): PlayerStatus {
    const cutWanted = this.#wanted?.key === this.#cut?.of.key ? null : this.#wanted;
    return { blank: this.#isBlank, windows: this.#windows.size, cutWanted };
  }

  preview(known: Record<string, number>): PlayerPreview {
    this.#catchUp();
    const changed = PARTS.filter((part) => known[part] !== this.#versions[part]);
    return { update: this.#partsOf(changed), versions: { ...this.#versions } };
  }

  blank(blank = !this.#isBlank): { blank: boolean } {
    if (this.#isBlank && !blank) this.#sinceBlank = { path: this.#fileNow()?.path, rolls: new Set() };
    this.#isBlank = blank;
    this.#showAtOnce();
    return { blank };
  }

  /** One that comes too late is dropped, as the next has been asked for. */
  takeCut(input: ParsedInputOf<'players.cut'>): void {
    this.#catchUp();
    if (this.#wanted?.key !== input.key) return;
    this.#cut = cutFrom(this.#wanted, input);
    this.#showAtOnce();
  }

  #showAtOnce(): void {
    this.#isStale = true;
    this.#catchUp();
    this.#tellGm({ kind: 'players' });
  }

  #partsOf(parts: (keyof PlayerView)[]): PlayerUpdate {
    return Object.fromEntries(parts.map((part) => [part, this.#view[part]]));
  }

  #catchUp(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (!this.#isStale) return;
    this.#isStale = false;
    const [before, asked] = [this.#view, this.#wanted?.key];
    this.#view = this.#read();
    const changed = PARTS.filter((part) => !isDeepStrictEqual(before[part], this.#view[part]));
    for (const part of changed) this.#versions[part] = (this.#versions[part] ?? 0) + 1;
    if (changed.length > 0) for (const listener of this.#windows) listener(this.#partsOf(changed));
    if (this.#wanted?.key !== asked) this.#tellGm({ kind: 'players' });
  }

  #read(): PlayerView {
    const file = this.#fileNow();
    this.#wanted = null;
    if (this.#isBlank || !file) return { ...EMPTY_PLAYER_VIEW, blank: this.#isBlank };
    try {
      const { cut, ...view } = file.read(() => this.#viewer.view(readingOf(file)));
      this.#wanted = cut;
      this.#hasFailed = false;
      const mapPicture = cut && this.#cut && isStillOpen(this.#cut, cut) ? this.#cut.picture : null;
      const since = this.#sinceBlank?.path === file.path ? this.#sinceBlank.rolls : null;
      const rolls = view.rolls?.filter(({ id }) => since?.has(id) ?? true) ?? null;
      return { blank: false, ...view, rolls, mapPicture };
    } catch (error) {
      // What went wrong may name a secret, so the players see nothing, and the GM is told once.
      if (!this.#hasFailed) this.#tellGm({ kind: 'failed', failure: failureOf(error) });
      this.#hasFailed = true;
      return EMPTY_PLAYER_VIEW;
    }
  }
}
