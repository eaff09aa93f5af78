import type { Odds } from '../../../shared/dice.ts';
import { approximate, floored } from '../exact.ts';
import { seededGenerator } from '../generator.ts';
import { rollDice } from '../roll.ts';
import type { Dice } from '../tree.ts';
import { type Distribution, entries, mapped, mayHold, trimmed } from './distribution.ts';
import { distributionOf } from './totals.ts';
import { attempt, FULL_BUDGET, QUICK_BUDGET, Work } from './work.ts';

/** How much of each end is left off odds that have already lost a tail. */
const UNLISTED_TAIL = 1e-14;

const MOST_SAMPLES = 100_000;
const FEWEST_SAMPLES = 10;
/** In dice rolled, or steps of about that cost. */
const SAMPLING_BUDGET = 2e6;

export function diceOdds(dice: Dice): Odds {
  return attempt(() => exactOdds(dice)) ?? estimatedOdds(dice);
}

/** Whether real dice can have given this total. True where that cannot be decided. */
export function canTotal(dice: Dice, total: number): boolean {
  if (!Number.isSafeInteger(total) || total < Math.floor(dice.lowest) || total > dice.highest) return false;
  const work = new Work(QUICK_BUDGET);
  return attempt(() => mayHold(totalsOf(dice, work), total, work.lossy)) ?? true;
}

function totalsOf(dice: Dice, work: Work): Distribution {
  const exact = distributionOf(dice.root, work);
  return exact.values instanceof Float64Array ? exact : mapped(exact, floored, work);
}

function exactOdds(dice: Dice): Odds {
  const work = new Work(FULL_BUDGET);
  const totals = totalsOf(dice, work);
  work.spend(400 * totals.values.length);
  const listed = work.lossy ? trimmed(totals, UNLISTED_TAIL) : totals;
  const outcomes = entries(listed).map(({ value, p }) => ({ total: approximate(value), p: Math.min(p, 1) }));
  return { exact: true, mean: meanOf(totals), outcomes };
}

function meanOf({ values, chances }: Distribution): number {
  let mean = 0;
  let spread = 0;
  for (let index = 0; index < values.length; index++) {
    const share = approximate(values[index] ?? 0) * (chances[index] ?? 0);
    mean += share;
    spread += Math.abs(share);
  }
  // The last digits are rounding error: 2d6 has a mean of 7, and 4dF of 0.
  if (Math.abs(mean) < 1e-14 * spread) return 0;
  return Math.abs(mean) < 1e13 ? Number(mean.toPrecision(14)) : mean;
}

function estimatedOdds(dice: Dice): Odds {
  const { face } = seededGenerator(1);
  const { length } = dice.text;
  // Long chains of fractions cost far more than their dice, and so do long lists of modifiers.
  const fractions = dice.text.split(/[/÷.]/).length - 1;
  const overhead = length / 3 + 3 * fractions + fractions ** 3 / 50;
  const perDie = 1 + Math.min(length, 200) / 20;

  const seen = new Map<number, number>();
  let samples = 0;
  let sum = 0;
  for (let spent = 0; samples < FEWEST_SAMPLES || (samples < MOST_SAMPLES && spent < SAMPLING_BUDGET); samples++) {
    const { total, shown } = rollDice(dice, face);
    seen.set(total, (seen.get(total) ?? 0) + 1);
    sum += total;
    spent += overhead + perDie * shown.length;
  }
  const outcomes = Array.from(seen, ([total, times]) => ({ total, p: times / samples }));
  return { exact: false, mean: sum / samples, outcomes: outcomes.sort((a, b) => a.total - b.total) };
}
