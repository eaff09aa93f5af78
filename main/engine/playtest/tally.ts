import { exampleKey, type FighterTally, type Scenario, type Tally } from '../../../shared/playtest.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Fighter } from '../scene.ts';
import { arenaOf, type Arena } from './arena.ts';
import { fightIn, type FightResult } from './fight.ts';

export function emptyTally({ sides }: Scenario): Tally {
  return {
    fights: 0,
    draws: 0,
    sides: sides.map(({ fighters }) => ({
      wins: 0,
      flights: 0,
      fighters: fighters.map(({ id }) => ({ id, falls: 0, spent: {} })),
    })),
    lengths: [],
    examples: {},
    worst: null,
    stopped: null,
  };
}

/** The keys are names that a GM typed, such as "constructor". */
function add(sums: Record<string, number>, key: string, amount: number): void {
  sums[key] = (Object.hasOwn(sums, key) ? (sums[key] ?? 0) : 0) + amount;
}

function addCosts({ tracks, habits, openings }: Arena, { spent }: FighterTally, before: Fighter, after: Fighter): void {
  if (before === after) return;
  const lost = new Map<string, number>();
  const count = (name: string, by: number): void => void lost.set(name, (lost.get(name) ?? 0) + by);
  for (const { id, label, rising } of tracks) {
    const drop = (before.tracks[id] ?? 0) - (after.tracks[id] ?? 0);
    if (drop !== 0) count(label, rising ? -drop : drop);
  }
  if (before.items !== after.items) {
    for (const item of before.items) count(item.name, item.count);
    for (const item of after.items) count(item.name, -item.count);
  }
  const options = openings[0]?.options ?? {};
  for (const [name, held] of habits.holdings?.(before, options) ?? []) count(name, held);
  for (const [name, held] of habits.holdings?.(after, options) ?? []) count(name, -held);
  for (const [name, amount] of lost) if (amount > 0) add(spent, name, Math.round(amount));
}

/** For the first side: losing is worse than any number of falls, and a fall than any harm. Sooner is worse too. */
function badnessOf(arena: Arena, { winner, fallen, after, rounds }: FightResult): number {
  const own = after.filter(({ side }) => side === arena.scenario.sides[0]?.id);
  const outcome = winner === 0 ? 0 : winner === null ? 1 : 2;
  const falls = own.filter(({ id }) => fallen.has(id)).length;
  const harm = own.reduce((sum, fighter) => sum + arena.harm.to(fighter), 0) / Math.max(1, own.length);
  const pace = Math.min(999, rounds);
  return ((outcome * 1000 + falls) * 1000 + Math.round(harm * 100)) * 1000 + (outcome === 2 ? 999 - pace : pace);
}

function record(arena: Arena, tally: Tally, index: number, result: FightResult): void {
  const { winner, rounds, fled, fallen, stopped } = result;
  tally.fights++;
  if (winner === null) tally.draws++;
  tally.sides.forEach((side, place) => {
    if (place === winner) side.wins++;
    if (fled.includes(place)) side.flights++;
    for (const fighter of side.fighters) {
      if (fallen.has(fighter.id)) fighter.falls++;
      const before = result.before.find(({ id }) => id === fighter.id);
      const after = result.after.find(({ id }) => id === fighter.id);
      if (before && after) addCosts(arena, fighter, before, after);
    }
  });
  while (tally.lengths.length <= rounds) tally.lengths.push(0);
  tally.lengths[rounds] = (tally.lengths[rounds] ?? 0) + 1;
  tally.examples[exampleKey(winner, rounds)] ??= index;
  const badness = badnessOf(arena, result);
  if (!tally.worst || badness > tally.worst.badness) tally.worst = { index, badness };
  if (stopped !== null) (tally.stopped ??= { fights: 0, index, because: stopped }).fights++;
}

/** Plays the fights from index `from` up to, but not including, `to`. */
export function playFights(ruleset: Ruleset, scenario: Scenario, seed: number, from: number, to: number): Tally {
  const arena = arenaOf(ruleset, scenario);
  const tally = emptyTally(scenario);
  for (let index = from; index < to; index++) record(arena, tally, index, fightIn(arena, seed, index, false));
  // Merging puts the keys in order, so that a tally reads the same however its fights were shared out.
  return mergeTallies(tally, emptyTally(scenario));
}

type Numbers = Record<string, number>;

function combined(one: Numbers, other: Numbers, combine: (a: number, b: number) => number): Numbers {
  const all = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) {
    const known = all.get(key);
    all.set(key, known === undefined ? value : combine(known, value));
  }
  return Object.fromEntries([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Two tallies of one scenario, in either order. */
export function mergeTallies(one: Tally, other: Tally): Tally {
  const [worst = null] = [one.worst, other.worst]
    .filter((fight) => fight !== null)
    .sort((a, b) => b.badness - a.badness || a.index - b.index);
  const stops = [one.stopped, other.stopped].filter((stop) => stop !== null).sort((a, b) => a.index - b.index);
  return {
    fights: one.fights + other.fights,
    draws: one.draws + other.draws,
    sides: one.sides.map((side, place) => {
      const twin = other.sides[place];
      return {
        wins: side.wins + (twin?.wins ?? 0),
        flights: side.flights + (twin?.flights ?? 0),
        fighters: side.fighters.map(({ id, falls, spent }, at) => ({
          id,
          falls: falls + (twin?.fighters[at]?.falls ?? 0),
          spent: combined(spent, twin?.fighters[at]?.spent ?? {}, (a, b) => a + b),
        })),
      };
    }),
    lengths: Array.from(
      { length: Math.max(one.lengths.length, other.lengths.length) },
      (_unused, rounds) => (one.lengths[rounds] ?? 0) + (other.lengths[rounds] ?? 0),
    ),
    examples: combined(one.examples, other.examples, Math.min),
    worst,
    stopped: stops[0] ? { ...stops[0], fights: stops[0].fights + (stops[1]?.fights ?? 0) } : null,
  };
}
