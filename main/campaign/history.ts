import type { Database } from 'better-sqlite3';
import type { Answers } from '../../shared/asking.ts';
import { Refusal } from '../../shared/failure.ts';
import type { HistorySteps, HistoryView } from '../../shared/views/app.ts';
import type { Changes, RowChange } from './changes.ts';

export const MOST_STEPS = 5000;

/** What it takes to play a step again. */
export type Replay = {
  name: string;
  input: unknown;
  answers: Answers;
  overruled: Answers;
  /** The step's own log lines are those after this one. */
  logAfter: number;
  /** A step that replays another begins by taking that back. Its own changes start here. */
  ownFrom: number;
};

type Head = { id: number; label: string; replay: string | null };

/** The steps that can be undone and redone. They are kept in the campaign file, and so outlast a restart. */
export class History {
  readonly #db: Database;
  readonly #changes: Changes;

  constructor(db: Database, changes: Changes) {
    this.#db = db;
    this.#changes = changes;
  }

  view(): HistoryView {
    return { undo: this.#head('undo')?.label ?? null, redo: this.#head('redo')?.label ?? null };
  }

  steps(): HistorySteps {
    return this.#db
      .prepare<[], { id: number; label: string; undone: number }>(
        'SELECT id, label, undone FROM history ORDER BY id DESC',
      )
      .all()
      .map((step) => ({ ...step, undone: step.undone === 1 }));
  }

  record(label: string, changes: RowChange[], replay: Replay | null): void {
    this.#db.prepare('DELETE FROM history WHERE undone = 1').run();
    const { lastInsertRowid } = this.#db
      .prepare('INSERT INTO history (undone, label, replay, changes) VALUES (0, ?, ?, ?)')
      .run(label, replay && JSON.stringify(replay), JSON.stringify(changes));
    this.#db.prepare('DELETE FROM history WHERE id <= ?').run(Number(lastInsertRowid) - MOST_STEPS);
  }

  /** Returns the step's label. */
  move(way: 'undo' | 'redo'): string {
    const step = this.#head(way);
    if (!step) throw new Refusal('forbidden', `There is nothing to ${way}.`);
    const changes = this.#changesOf(step.id);
    if (way === 'undo') this.#changes.revert(changes);
    else this.#changes.apply(changes);
    this.#db.prepare('UPDATE history SET undone = ? WHERE id = ?').run(Number(way === 'undo'), step.id);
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

  /** Null where the latest step asked for nothing, so that a replay could only end the same way. */
  latestReplay(): Replay | null {
    const replay = this.#head('undo')?.replay;
    return replay ? (JSON.parse(replay) as Replay) : null;
  }

  /** Takes back what the latest step did, as the first changes of a new step that will play it again. */
  rewindForReplay(): Replay {
    const step = this.#head('undo');
    const replay = this.latestReplay();
    if (!step || !replay) throw new Refusal('forbidden', 'The latest step has no roll or value to change.');
    this.#changes.revert(this.#changesOf(step.id).slice(replay.ownFrom));
    return replay;
  }

  #head(way: 'undo' | 'redo'): Head | undefined {
    const next = way === 'undo' ? 'undone = 0 ORDER BY id DESC' : 'undone = 1 ORDER BY id';
    return this.#db.prepare<[], Head>(`SELECT id, label, replay FROM history WHERE ${next} LIMIT 1`).get();
  }

  #changesOf(id: number): RowChange[] {
    const changes = this.#db.prepare<[number], string>('SELECT changes FROM history WHERE id = ?').pluck().get(id);
    return JSON.parse(changes ?? '[]') as RowChange[];
  }
}
