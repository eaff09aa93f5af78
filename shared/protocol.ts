import type { Answers, Asking, RealDice } from './asking.ts';
import type { Failure } from './failure.ts';
import type { Patch } from './patch.ts';

/** What a window sends, through any host. The dispatcher trusts none of it. */
export type Call = {
  name: string;
  input?: unknown;
  answers?: Answers;
  realDice?: RealDice;
  /** Names the call in the events that it causes. */
  ticket?: string;
  /** The path of the campaign that a change was made for. It is refused if another is open by now. */
  campaign?: string;
  /** Queries to answer along with a change, if it makes them stale. */
  follows?: Follow[];
};

/** A query that a window keeps fresh. `since` is the mark of the answer that it holds. */
export type Follow = { name: string; input?: unknown; since?: number };

/** An answer, as its difference from the one that `since` named. A later answer has a greater mark. */
export type Followed = { mark: number; patch: Patch };

/** What a change did to the call's `follows`. The answer of a query that is not stale is null. */
export type Aftermath = { stale: string[]; answers: (Reply<Followed> | null)[] };

export type Progress = { done: number; total: number };

export type Reply<Result = unknown> =
  | { kind: 'done'; result: Result; after?: Aftermath }
  | ({ kind: 'asking' } & Asking)
  | { kind: 'failed'; failure: Failure };

/** Items of the native menu that the window carries out. */
export type MenuItem = 'new' | 'open' | 'close' | 'undo' | 'redo' | 'print';

export type AppEvent =
  /** A change was committed, and these queries may now answer differently. */
  | { kind: 'changed'; stale: string[]; ticket?: string }
  /** The window was out of touch, so any query may now answer differently. */
  | { kind: 'missed' }
  /** `app.state` is different: another campaign is open, or a setting changed. */
  | { kind: 'app' }
  /** `players.status` or the players' view is different, though the campaign may be as it was. */
  | { kind: 'players' }
  | ({ kind: 'progress'; ticket: string } & Progress)
  /** `path` is the recent campaign to open. */
  | { kind: 'menu'; item: MenuItem; path?: string }
  /** Something that no window asked for went wrong, such as opening a double-clicked file. */
  | { kind: 'failed'; failure: Failure };

export function makesStale(event: AppEvent, query: string): boolean {
  return event.kind === 'missed' || (event.kind === 'changed' && event.stale.includes(query));
}

/** All that a window can do. The Electron preload exposes it as `window.sixwatch`. */
export type Bridge = {
  call(call: Call): Promise<Reply>;
  /** Returns the function that stops listening. A host may leave out the changes that bear the listener's own `ticket`. */
  listen(listener: (event: AppEvent) => void, ticket?: string): () => void;
};
