export type FailureCode =
  /** The input is malformed: a mistyped roll, a face that the die lacks. */
  | 'invalid'
  | 'not-found'
  /** The input is well formed, but the rules or the state of play do not allow it. */
  | 'forbidden'
  /** A file is not what it should be, or cannot be read or written. */
  | 'unreadable'
  | 'unknown-command'
  /** A job was stopped before its end. */
  | 'cancelled'
  /** A fault of Sixwatch's own. */
  | 'internal';

/** Where in the input the fault lies. Lines count from 1, offsets from 0. */
export type Place = { field?: string; line?: number; offset?: number; length?: number };

/** What can befall a campaign's file. One is `moved` while it is open, and `missing` when it is to be opened. */
export type TroubleKind =
  'full' | 'disk' | 'read-only' | 'in-use' | 'moved' | 'missing' | 'replaced' | 'damaged' | 'newer';

/** `kept` is a copy of what was open before another file took its place. */
export type Trouble = { kind: TroubleKind; path: string; kept?: string };

export type Failure = { code: FailureCode; message: string; place?: Place; trouble?: Trouble };

/** Thrown by any layer to turn input down. Its message is a sentence for a person. */
export class Refusal extends Error {
  readonly failure: Failure;

  constructor(code: FailureCode, message: string, place?: Place) {
    super(message);
    this.failure = place ? { code, message, place } : { code, message };
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return error.failure;
  const cause = error instanceof Error ? error.message : String(error);
  return { code: 'internal', message: `Sixwatch met a fault of its own, and changed nothing: ${cause}` };
}

/** Gives the sentence with which the attempt was refused, or null. */
export function refusalOf(attempt: () => unknown): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
