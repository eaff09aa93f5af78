import type { Difference, Mean, Share } from '../statistics.ts';
import type { LogEntry } from './run.ts';

export const USUAL_FIGHTS = 10_000;
export const MOST_FIGHTS = 10_000_000;

/** How much of a track or an item one fight takes, on average. */
export type Cost = { label: string; mean: number };

type FighterReport = { id: number; name: string; falls: Share; spent: Cost[] };

export type SideReport = {
  name: string;
  wins: Share;
  flights: Share;
  /** How many of the side fall in a fight, on average. */
  fallen: number;
  /** By the whole side. */
  spent: Cost[];
  fighters: FighterReport[];
};

export type Report = {
  fights: number;
  seed: number;
  /** A fight that lasts longer is a draw. */
  roundLimit: number;
  sides: SideReport[];
  draws: Share;
  /** In rounds. `counts` tells how many fights lasted each number of them, from 0; nine in ten are over by `long`. */
  length: { mean: Mean; median: number; long: number; counts: number[] };
  /** Tells of fights in which a rule failed or never ended. */
  warning: string | null;
};

/** `number` counts the run's fights from 1. `cut` is how many lines were left off the end of a very long log. */
export type FightLog = { number: number; winner: string | null; rounds: number; entries: LogEntry[]; cut: number };

/** `typical` has the commonest outcome at its median length, and `worst` went worst for the first side. */
export type Playtest = Report & { typical: FightLog; worst: FightLog };

/** Each difference is the second version's figure less the first's. `wins` has one for each side. */
export type Comparison = {
  versions: [Playtest, Playtest];
  wins: Difference[];
  draws: Difference;
  length: Difference;
  /** Says what differs by more than noise, or that nothing does. */
  verdict: string;
};

export type Sweep = {
  points: { count: number; report: Report }[];
  /** The other side's index, and the largest counts up to which it wins 9 fights in 10, and half of them. */
  facing: { side: number; safely: number | null; evenly: number | null };
};

export type DangerLevel = 'trifling' | 'easy' | 'risky' | 'dangerous' | 'deadly';

/** The party is the report's first side. `because` words the figures behind the level, and `notes` what was assumed. */
export type Danger = { level: DangerLevel; because: string; notes: string[]; report: Report };
