import { diceOdds, throwOdds, type Thrown } from '../../dice/index.ts';
import { total, type Reading, type RollRequest } from '../ask.ts';
import { noticedThrows } from './noticing.ts';
import { parsed } from './parsed.ts';

export type Weighted<Value> = { value: Value; p: number };

/** Exact odds are out of reach. */
export class TooCostly extends Error {}

/** Joins the outcomes that have the same key, under the first of their values. */
export function merged<Value>(
  outcomes: Weighted<Value>[],
  keyOf: (value: Value) => unknown = JSON.stringify,
): Weighted<Value>[] {
  const byKey = new Map<unknown, Weighted<Value>>();
  for (const { value, p } of outcomes) {
    const key = keyOf(value);
    const known = byKey.get(key);
    if (known) known.p += p;
    else byKey.set(key, { value, p });
  }
  return [...byKey.values()];
}

/** Listing the throws of a large pool is slow, so its readings are kept for as long as the function that read them. */
const kept = new WeakMap<Reading<unknown>, Map<string, Weighted<unknown>[] | null>>();
const MOST_KEPT = 500;

/** Each distinct reading of a roll, with its chance. */
export function readingsOf({ dice, read }: RollRequest<unknown>): Weighted<unknown>[] {
  let byDice = kept.get(read);
  if (!byDice || byDice.size >= MOST_KEPT) kept.set(read, (byDice = new Map<string, Weighted<unknown>[] | null>()));
  if (!byDice.has(dice)) {
    const throws = read === total ? totalsOf(dice) : throwsOf(dice, read);
    byDice.set(dice, throws && merged(throws.map(({ value, p }) => ({ value: read(value), p }))));
  }
  const readings = byDice.get(dice);
  if (!readings) throw new TooCostly();
  return readings;
}

function totalsOf(dice: string): Weighted<Thrown>[] | null {
  const { exact, outcomes } = diceOdds(parsed(dice));
  return exact ? outcomes.map((outcome) => ({ value: { total: outcome.total, faces: [] }, p: outcome.p })) : null;
}

function throwsOf(dice: string, read: Reading<unknown>): Weighted<Thrown>[] | null {
  const few = noticedThrows(dice, read);
  if (few !== undefined) return few;
  return throwOdds(parsed(dice))?.map(({ thrown, p }) => ({ value: thrown, p })) ?? null;
}
