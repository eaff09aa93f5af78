import type { Answers, Asking, RealDice } from './asking.ts';
import type { Failure } from './failure.ts';

/** What a window sends, through any host. The dispatcher trusts none of it. A job is known by its `ticket`. */
export type Call = { name: string; input?: unknown; answers?: Answers; realDice?: RealDice; ticket?: string };

export type Progress = { done: number; total: number };

export type Reply<Result = unknown> =
  { kind: 'done'; result: Result } | ({ kind: 'asking' } & Asking) | { kind: 'failed'; failure: Failure };

/** Items of the native menu that the window carries out. */
export type MenuItem = 'new' | 'undo' | 'redo' | 'print';

export type AppEvent =
  /** A change was committed, and these queries may now answer differently. */
  | { kind: 'changed'; stale: string[] }
  /** `app.state` is different: another campaign is open, or a setting changed. */
  | { kind: 'app' }
  /** `players.status` or the players' view is different, though the campaign may be as it was. */
  | { kind: 'players' }
  | ({ kind: 'progress'; ticket: string } & Progress)
  | { kind: 'menu'; item: MenuItem }
  /** Something that no window asked for went wrong, such as opening a double-clicked file. */
  | { kind: 'failed'; failure: Failure };

/** All that a window can do. The Electron preload exposes it as `window.sixwatch`. */
export type Bridge = {
  call(call: Call): Promise<Reply>;
  /** Returns the function that stops listening. */
  listen(listener: (event: AppEvent) => void): () => void;
};
