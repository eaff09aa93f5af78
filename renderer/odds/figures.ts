import type { Odds } from '../../shared/dice.ts';
import type { Point } from '../charts/series.ts';
import { roundStep } from '../charts/scale.ts';

type Outcome = Odds['outcomes'][number];

export type Measure = 'exactly' | 'atLeast' | 'atMost';

/** The totals to show, in rising order. Each stands for `width` totals, from itself up. */
export type Totals = { starts: number[]; width: number };

/** Sums of chances carry rounding error: half of a d6 must still count as a half. */
const ROUNDING = 1e-10;

/** The standard deviation. */
export function spreadOf({ outcomes, mean }: Odds): number {
  return Math.sqrt(outcomes.reduce((sum, { total, p }) => sum + p * (total - mean) ** 2, 0));
}

/** The least total that `part` of all rolls do not pass. */
export function percentileOf({ outcomes }: Odds, part: number): number {
  let seen = 0;
  return (outcomes.find(({ p }) => (seen += p) >= part - ROUNDING) ?? outcomes.at(-1))?.total ?? 0;
}

/** The chance that one roll is higher than another. A tie is not. */
export function chanceToBeat(one: Odds, other: Odds): number {
  const lower = measured(other, 'atMost', { starts: one.outcomes.map(({ total }) => total - 1), width: 1 });
  return one.outcomes.reduce((sum, { p }, index) => sum + p * (lower[index]?.y ?? 0), 0);
}

/** Leaves off `tail` of each end. Where more than `most` totals remain, they go in bands. */
export function totalsOf(all: Odds[], tail: number, most: number): Totals {
  if (all.length === 0) return { starts: [], width: 1 };
  const low = Math.min(...all.map((odds) => percentileOf(odds, tail)));
  const high = Math.max(...all.map((odds) => percentileOf(odds, 1 - tail)));
  if (high - low >= most) {
    const possible = new Set(all.flatMap(({ outcomes }) => outcomes.map(({ total }) => total)));
    const within = [...possible].filter((total) => total >= low && total <= high);
    if (within.length <= most) return { starts: within.sort((a, b) => a - b), width: 1 };
  }
  const width = Math.max(1, roundStep(high - low + 1, most));
  // Bands begin at 1, 11, 21, as a die's faces do.
  const first = Math.floor((low - 1) / width) * width + 1;
  const length = Math.floor((high - first) / width) + 1;
  return { starts: Array.from({ length }, (_, index) => first + index * width), width };
}

/** `exactly` gives the chance of each whole band. The others are of its first total. */
export function measured({ outcomes }: Odds, measure: Measure, { starts, width }: Totals): Point[] {
  let next = 0;
  let sum = 0;
  // Each end is summed from its own side, so that a slim chance is not lost in taking it from 1.
  if (measure === 'atLeast') {
    const falling = starts.toReversed().map((x) => {
      for (let one: Outcome | undefined; (one = outcomes.at(-1 - next)) && one.total >= x; next++) sum += one.p;
      return { x, y: next === outcomes.length ? 1 : Math.min(1, sum) };
    });
    return falling.reverse();
  }
  return starts.map((x) => {
    const banded = measure === 'exactly';
    if (banded) sum = 0;
    for (let one: Outcome | undefined; (one = outcomes[next]) && one.total < x + (banded ? width : 1); next++)
      if (!banded || one.total >= x) sum += one.p;
    return { x, y: !banded && next === outcomes.length ? 1 : Math.min(1, sum) };
  });
}
