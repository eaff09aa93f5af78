import type { Field } from '../ruleset.ts';

/** What may come of an action, in the game's own words. */
export type ActionChances = {
  /** Null where the figures are exact. Otherwise they are an estimate from so many trials. */
  trials: number | null;
  /** Such as "hits" and "fells", the main one first. */
  chances: { label: string; p: number }[];
  /** Such as "damage". Misses count as 0. */
  averages: { label: string; mean: number }[];
};

/** A number that an action can be weighed against. `group` says whose it is, and `value` what it is now. */
export type Variable = { id: string; group: string; label: string; value: number; from: number; to: number };

/** What one character or creature can do to another, in a fight of their own or outside one. */
export type Trial = {
  /** Those that roll dice, attacks first. There are none in a game that automates nothing. */
  actions: { id: string; label: string; inputs: Field[]; variables: Variable[] }[];
};

/** One figure at each value of a variable. A `chance` runs from 0 to 1. */
export type ChanceCurve = { label: string; kind: 'chance' | 'average'; points: { x: number; y: number }[] };

/** `trials` is the fewest behind any point that is an estimate, or null if every point is exact. */
export type ChanceCurves = { trials: number | null; curves: ChanceCurve[] };
