// How many of several dice do something.
import { NEGLIGIBLE } from '../limits.ts';
import type { Work } from './work.ts';

/** The chances of `first`, `first + 1` and so on. */
export type Counts = { first: number; chances: number[] };

/** Up to this many dice, even the least likely count is kept. */
const FEW_DICE = 100;

/** How many of the dice hit. `hit` and `miss` need only be in proportion. */
export function hitsAmong(dice: number, hit: number, miss: number, work: Work): Counts {
  if (hit === 0 || dice === 0) return { first: 0, chances: [1] };
  if (miss === 0) return { first: dice, chances: [1] };
  const mode = Math.min(dice, Math.floor(((dice + 1) * hit) / (hit + miss)));
  const least = dice > FEW_DICE ? NEGLIGIBLE : Number.MIN_VALUE;
  return outwards(mode, dice, (count) => ((dice - count) * hit) / ((count + 1) * miss), least, work);
}

/** How many hits come before that many misses. */
export function hitsBefore(misses: number, hit: number, work: Work): Counts {
  if (hit === 0 || misses === 0) return { first: 0, chances: [1] };
  const mode = Math.floor(((misses - 1) * hit) / (1 - hit));
  return outwards(mode, Infinity, (count) => (hit * (count + misses)) / (count + 1), NEGLIGIBLE, work);
}

/** Starts from the likeliest count, as the ends may be too small to hold. `step` is P(count + 1) ÷ P(count). */
function outwards(mode: number, most: number, step: (count: number) => number, least: number, work: Work): Counts {
  const weights = [1];
  let first = mode;
  for (let weight = 1; first > 0; first--) {
    work.spend(50);
    weight /= step(first - 1);
    if (weight < least) break;
    weights.push(weight);
  }
  weights.reverse();
  let last = mode;
  for (let weight = 1; last < most; last++) {
    work.spend(50);
    weight *= step(last);
    if (weight < least) break;
    weights.push(weight);
  }
  if (first > 0 || last < most) work.lossy = true;
  work.spend(200);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { first, chances: weights.map((weight) => weight / total) };
}
