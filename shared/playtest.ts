import type { Character } from './character.ts';
import type { Values } from './ruleset.ts';

export type Tactics = {
  targets: 'focus' | 'spread';
  resources: 'freely' | 'never';
  /** The side flees once this percentage of it is out. Null fights to the last. */
  fleesAt: number | null;
};

export const USUAL_TACTICS: Tactics = { targets: 'focus', resources: 'freely', fleesAt: null };

export type ScenarioSide = { id: string; name: string; tactics: Tactics; fighters: Character[] };

/** A fight, whole and as plain JSON, so that a worker can play it with no campaign. */
export type Scenario = {
  /** A shipped ruleset's id, or one of `files`, which are the texts of the GM's own with whatever they extend. */
  rules: { id: string; files: string[] };
  options: Values;
  setting: Values;
  sides: ScenarioSide[];
  /** The creatures that a rule may bring in. */
  bestiary: Character[];
  /** Where a fight that is running stands. */
  underWay: { round: number; turn: number | null; state: unknown } | null;
  /** A fight that lasts longer is a draw. */
  rounds: number;
};

/** `spent` sums, by track or item, how much less of it there was at the end (or more, of one that rises). */
export type FighterTally = { id: number; falls: number; spent: Record<string, number> };

/** What some fights add up to. All are integers, so that the sum is the same in any order. */
export type Tally = {
  fights: number;
  draws: number;
  sides: { wins: number; flights: number; fighters: FighterTally[] }[];
  /** How many fights lasted each number of rounds, from 0. */
  lengths: number[];
  /** The index of the first fight of each outcome and length, from which a typical one is picked. */
  examples: Record<string, number>;
  /** The fight that went worst for the first side. */
  worst: { index: number; badness: number } | null;
};
