import type { Die } from './dice.ts';
import type { LogLine } from './log/steps.ts';
import type { Choice, Field, Values } from './ruleset.ts';

/** Whose rolls are typed in from real dice. The app rolls the rest. */
export type RealDice = 'none' | 'players' | 'all';

export type Answer =
  /** `dice` is the question's. Fewer faces than the roll needs bring the question back for the next one. */
  | { kind: 'faces'; dice: string; faces: number[]; by: 'app' | 'hand' }
  | { kind: 'total'; dice: string; total: number }
  /** Hands a roll back to the app. */
  | { kind: 'app' }
  | { kind: 'choice'; id: string }
  | { kind: 'value'; value: number }
  | { kind: 'form'; values: Values }
  | { kind: 'allow' };

export type Answers = Record<string, Answer>;

export type Question =
  | {
      kind: 'roll';
      key: string;
      label: string;
      owner: string;
      dice: string;
      /** The notation in words. */
      reading: string;
      /** The faces given so far, and the die that is wanted now. */
      faces: number[];
      next: Die;
      totalIsEnough: boolean;
    }
  | { kind: 'choice'; key: string; label: string; options: Choice[]; default: string }
  | { kind: 'form'; key: string; label: string; fields: Field[] }
  /** The rules say no; the GM may allow it anyway. */
  | { kind: 'forbidden'; key: string; because: string };

/** A command that stopped for an answer. Nothing has changed; call it again with `answers` and one more. */
export type Asking = { question: Question; answers: Answers; soFar: LogLine[] };
