import type { Database } from 'better-sqlite3';
import type { Answers } from '../../shared/asking.ts';
import { Refusal } from '../../shared/failure.ts';
import type { HistorySteps, HistoryView } from '../../shared/views/app.ts';
import type { Changes, RowChange } from './changes.ts';
import { preparingOnce, type Prepare } from './statements.ts';
import type { Trail } from './trail.ts';
import { parseStored } from './trouble.ts';

export const MOST_STEPS = 5000;
/** To drop one with each new step would have every commit write more pages. */
export const FORGOTTEN_AT_ONCE = 20;
/** How many loose rolls, notes and rulings an overruling reaches past. */
const MOST_ASIDES = 30;

/** What it takes to play a step again. */
export type Replay = {
  name: string;
  input: unknown;
  answers: Answers;
  overruled: Answers;
  /** The step's own log lines are those after this one. */
  logAfter: number;
  logThrough: number;
  /** A step that replays another begins by taking that back. Its own changes start here. */
  ownFrom: number;
};

/** `through` is the last log line that is still this step's. */
export type Replayable = { id: number; replay: Replay; isLatest: boolean; through: number };

export function wrote({ replay, through }: Replayable, line: number): boolean {
  return line > replay.logAfter && line <= through;
}

/** Only the undone steps have an index, and they are the latest. */
const STANDING = `id < coalesce((SELECT min(id) FROM history WHERE undone = 1), ${Number.MAX_SAFE_INTEGER})`;

type Written = { label: string; changes: string; replay: string | null; aside: boolean };
type Head = { id: number; label: string; replay: string | null };

/** The steps that can be undone and redone. They are kept in the campaign file, and so outlast a restart. */
export class History {
  readonly #prepare: Prepare;
  readonly #changes: Changes;
  readonly #trail: Trail;

  constructor(db: Database, changes: Changes, trail: Trail) {
    this.#prepare = preparingOnce(db);
    this.#changes = changes;
    this.#trail = trail;
  }

  view(): HistoryView {
    return { undo: this.#head('undo')?.label ?? null, redo: this.#head('redo')?.label ?? null };
  }

  get canRedo(): boolean {
    return this.#head('redo') !== undefined;
  }

  steps(): HistorySteps {
    return this.#prepare<{ id: number; label: string; undone: number }>(
      'SELECT id, label, undone FROM history ORDER BY id DESC',
    )
      .all()
      .map((step) => ({ ...step, undone: step.undone === 1 }));
  }

  record(label: string, changes: RowChange[], replay: Replay | null, aside = false): void {
    this.#append({ label, changes: JSON.stringify(changes), replay: replay && JSON.stringify(replay), aside });
  }

  #append(step: Written): void {
    const { label, changes, replay, aside } = step;
    this.#prepare('DELETE FROM history WHERE undone = 1').run();
    const { lastInsertRowid } = this.#prepare(
      'INSERT INTO history (undone, label, replay, changes, aside) VALUES (0, ?, ?, ?, ?)',
    ).run(label, replay, changes, Number(aside));
    const id = Number(lastInsertRowid);
    if (id % FORGOTTEN_AT_ONCE === 0) this.#prepare('DELETE FROM history WHERE id <= ?').run(id - MOST_STEPS);
    this.#trail.note(
      (copy) => {
        copy.changes.apply(JSON.parse(changes) as RowChange[]);
        copy.history.#append(step);
      },
      changes.length + (replay?.length ?? 0),
    );
  }

  /** Returns the step's label. */
  move(way: 'undo' | 'redo'): string {
    const step = this.#head(way);
    if (!step) throw new Refusal('forbidden', `There is nothing to ${way}.`);
    const changes = this.#changesOf(step.id);
    if (way === 'undo') this.#changes.revert(changes);
    else this.#changes.apply(changes);
    this.#prepare('UPDATE history SET undone = ? WHERE id = ?').run(Number(way === 'undo'), step.id);
    this.#trail.note(({ history }) => history.move(way));
    return step.label;
  }

  /** Makes this the latest step that stands, or with null undoes them all. Returns how many steps that took. */
  goTo(id: number | null): { undone: number; redone: number } {
    const steps = this.steps();
    if (id !== null && !steps.some((step) => step.id === id))
      throw new Refusal('not-found', 'That step is no longer in the history.', { field: 'id' });
    const last = id ?? 0;
    const undone = steps.filter((step) => step.id > last && !step.undone).length;
    const redone = steps.filter((step) => step.id <= last && step.undone).length;
    for (let moved = 0; moved < undone + redone; moved += 1) this.move(undone > 0 ? 'undo' : 'redo');
    return { undone, redone };
  }

  /** The steps that can be played again, newest first: the latest, and those that only asides have followed. */
  replayable(): Replayable[] {
    const steps = this.#prepare<Head & { aside: number }>(
      `SELECT id, label, replay, aside FROM history WHERE ${STANDING} ORDER BY id DESC LIMIT +?`,
    ).iterate(MOST_ASIDES + 1);
    const found: Replayable[] = [];
    let [through, isLatest] = [Infinity, true];
    for (const { id, replay: text, aside } of steps) {
      if (text !== null) {
        const replay = parseStored(text) as Replay;
        // A replay's lines may have taken the ids of those that it replaced.
        found.push({ id, replay, isLatest, through: Math.min(through, replay.logThrough) });
        through = Math.min(through, replay.logAfter);
      }
      if (aside === 0) break;
      isLatest = false;
    }
    return found;
  }

  /**
   * Takes back what a step did, as the first changes of a new step that will play it again. It is the one that
   * wrote this log line, or else the latest that asked for anything.
   */
  rewindForReplay(line?: number): Replayable {
    const step = this.replayable().find((one) => line === undefined || wrote(one, line));
    if (!step) {
      const why =
        line === undefined
          ? 'The latest step has no roll or value to change.'
          : 'Play has moved on since that line. Undo back to it, or change the number by hand.';
      throw new Refusal('forbidden', why);
    }
    const own = this.#changesOf(step.id).slice(step.replay.ownFrom);
    if (!step.isLatest) this.#refuseIfBuiltOn(step.id, own);
    this.#changes.revert(own);
    return step;
  }

  #refuseIfBuiltOn(id: number, own: RowChange[]): void {
    const rowOf = ([table, before, after]: RowChange): string => `${table} ${(before ?? after)?.[0]}`;
    const rows = new Set(own.filter(([table]) => table !== 'campaign').map(rowOf));
    // An alias only renames a roll that is up, and the replay puts it up anew.
    const buildsOn = (change: RowChange): boolean =>
      rows.has(rowOf(change)) && !(change[0] === 'publicRolls' && change[1] && change[2]);
    const later = this.#prepare<Head>('SELECT id, label, replay FROM history WHERE id > ? AND undone = 0');
    const builder = later.all(id).find((step) => this.#changesOf(step.id).some(buildsOn));
    if (builder) throw new Refusal('forbidden', `“${builder.label}” rests on that step. Undo it first.`);
  }

  #head(way: 'undo' | 'redo'): Head | undefined {
    const next = way === 'undo' ? `${STANDING} ORDER BY id DESC` : 'undone = 1 ORDER BY id';
    return this.#prepare<Head>(`SELECT id, label, replay FROM history WHERE ${next} LIMIT 1`).get();
  }

  #changesOf(id: number): RowChange[] {
    const changes = this.#prepare<string>('SELECT changes FROM history WHERE id = ?').pluck().get(id);
    return parseStored(changes ?? '[]') as RowChange[];
  }
}
