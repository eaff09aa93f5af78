import type { Character } from './character.ts';
import type { Values } from './ruleset.ts';

export type Tactics = {
  targets: 'focus' | 'spread';
  resources: 'freely' | 'never';
  /** The side flees once this percentage of it is out. Null fights to the last. */
  fleesAt: number | null;
};

export const USUAL_TACTICS: Tactics = { targets: 'focus', resources: 'freely', fleesAt: null };

/** With no map to tell, an area attack catches so many foes. */
export const AREA_CATCHES = 3;

type Stated = { label: string; text: string };

export const TARGET_TACTICS: Record<Tactics['targets'], Stated> = {
  focus: {
    label: 'Focus fire',
    text: 'All attack one foe until it falls: the one who began worst hurt, or else one picked by chance.',
  },
  spread: { label: 'Spread out', text: 'Each attacks a different foe, and they double up only when foes run short.' },
};

export const RESOURCE_TACTICS: Record<Tactics['resources'], Stated> = {
  freely: {
    label: 'Spend freely',
    text: 'They heal a friend who is below half, cast their harmful spells and spend their points at the first chance.',
  },
  never: { label: 'Never spend', text: 'They use up ammunition, but no spell that costs, no point and no potion.' },
};

export function fleeingTactic(fleesAt: Tactics['fleesAt']): Stated {
  if (fleesAt === null) return { label: 'Fight to the last', text: 'They fight until none of them is left standing.' };
  return { label: `Flee at ${fleesAt}%`, text: `Once ${fleesAt}% of them are out, the rest get away, and they lose.` };
}

/** What holds whatever the tactics. */
export const PLAYTEST_ASSUMES = [
  'Everyone uses the weapon in hand while they can. Nobody parleys, hides, or casts a spell that only helps or hinders.',
  'Of the attacks that cost nothing, a fighter takes the first that the rules list and allow. Of those that cost something, the last.',
  'Whoever has run out of what an attack needs takes an action that brings it back, such as reloading, if there is one.',
  'Nobody fires a loud gun at foes whom the noise would only multiply.',
  `An area attack catches up to ${AREA_CATCHES} foes. Healing that the rules put no price on is left to the GM.`,
  'Someone falls if they are put out of the fight at any moment, even if they get up again. Running away is no fall.',
];

/** `seconds` is how long it has left to run. */
type RunningTimer = {
  tag: string;
  label: string;
  seconds: number;
  move: { actor: number; action: string; target?: number; inputs: Values } | null;
};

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
  underWay: { round: number; turn: number | null; state: unknown; timers?: RunningTimer[] } | null;
  /** The hour, for rules that ask. With none, it is the start of the first day. */
  clock?: { time: number; day: number; part: string };
  /** A fight that lasts so many more rounds is a draw. */
  rounds: number;
};

/** `spent` sums, by a track's label or an item's name, how much less of it there was at the end (or more, of one that rises). */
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
  /** The draws in which a rule failed or never ended, and the first of them. */
  stopped: { fights: number; index: number; because: string } | null;
};

/** `winner` is a side's place in the list, or null for a draw. */
export function exampleKey(winner: number | null, rounds: number): string {
  return `${winner ?? 'draw'} ${rounds}`;
}

/** The index of a fight with the commonest outcome, and of a length as near the median as any such. */
export function typicalFight({ fights, draws, sides, lengths, examples }: Tally): number | null {
  const most = Math.max(...sides.map(({ wins }) => wins));
  const winner = draws > most ? null : sides.findIndex(({ wins }) => wins === most);
  let shorter = 0;
  const median = lengths.findIndex((count) => (shorter += count) * 2 >= fights);
  const nearestFirst = [...lengths.keys()].sort((a, b) => Math.abs(a - median) - Math.abs(b - median));
  return (
    nearestFirst.map((rounds) => examples[exampleKey(winner, rounds)]).find((index) => index !== undefined) ?? null
  );
}
