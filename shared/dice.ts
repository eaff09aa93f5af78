/** One physical die: faces 1 to N, or a Fate die with −1, 0 and +1. `d%` is 100, and `d66` is two 6s. */
export type Die = number | 'F';

/** A die as it fell, with what the notation's modifiers made of it. */
export type ShownDie = {
  die: Die;
  face: number;
  /** What it adds or is tested as, where that is not its face: after `min`, `max`, or as the tens of a `d66`. */
  value?: number;
  /** Set where the die does not count. */
  left?: 'dropped' | 'rerolled';
  exploded?: true;
  /** Set in a count of dice: 1 for a match, −1 for a failure that is subtracted. */
  counts?: 1 | -1;
};

export type Odds = {
  /** False where exact odds cost too much, and these are an estimate. */
  exact: boolean;
  mean: number;
  /** In rising order of total. */
  outcomes: { total: number; p: number }[];
};

export function facesOf(die: Die): { lowest: number; highest: number } {
  return die === 'F' ? { lowest: -1, highest: 1 } : { lowest: 1, highest: die };
}

/** The notation for one die of so many equal faces. A bare `d66` would be read as tens and units. */
export function plainDie(sides: number): string {
  return sides === 66 ? 'd(66)' : `d${sides}`;
}
