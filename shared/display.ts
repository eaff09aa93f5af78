import type { Die } from './dice.ts';
import type { Values } from './ruleset.ts';

/** A button that takes an action at once. Inputs that it leaves out take their defaults. */
export type Shortcut = {
  label: string;
  hint?: string;
  actor: number;
  action: string;
  target?: number;
  inputs?: Values;
};

/** An ellipse on a drawing 100 wide and 100 high, turned clockwise by `angle` degrees. `marks` are a few letters each. */
export type BodyPart = { label: string; x: number; y: number; rx: number; ry: number; angle?: number; marks: string[] };

/** The general parts that any ruleset can show, on a sheet, on paper or over a fight. Paper leaves out the buttons. */
export type Display = { label: string; buttons?: Shortcut[] } & (
  | { kind: 'facts'; facts: { label: string; value: string; because?: string }[] }
  /** `room` is how many lines it takes on paper at least, to write on. */
  | { kind: 'list'; entries: { text: string; note?: string; buttons?: Shortcut[] }[]; room?: number }
  /** Rounds in a clip, and the like. */
  | { kind: 'boxes'; filled: number; of: number }
  | { kind: 'pool'; dice: { die: Die; face: number; spent?: boolean }[] }
  | { kind: 'body'; parts: BodyPart[] }
  /** A track with a row for each faction or the like. `at` is an index of `steps`, or null for off the track. */
  | { kind: 'ladder'; steps: string[]; rows: { label: string; at: number | null; note?: string }[] }
  /** Counts side by side, such as of creatures at each range. */
  | { kind: 'bands'; bands: { label: string; count: number; note?: string; buttons?: Shortcut[] }[] }
);
