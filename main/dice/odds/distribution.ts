import { compare, type Exact, keyOf, plus } from '../exact.ts';
import type { Work } from './work.ts';

/**
 * Values in rising order, each with a chance above zero. The values are a typed array just when all are whole.
 * The chances add up to less than 1 in a part of a distribution, such as the faces that explode.
 */
export type Distribution = { readonly values: Float64Array | Exact[]; readonly chances: Float64Array };

/** A distribution moved along by `shift` and scaled by `weight`, without the cost of a copy. */
export type Part = { of: Distribution; shift: Exact; weight: number };

/** A long list of parts is mixed in batches of this many, to bound the memory that they hold. */
export const BATCH = 256;

/** The product of two chances below this may round to zero. */
const NEAR_UNDERFLOW = 1e-150;

/** A neighbour this likely shows that a gap is real, and not the edge of a tail that was cut off. */
const WELL_INSIDE = 1e-13;

export function certain(value: Exact): Distribution {
  return { values: typeof value === 'number' ? Float64Array.of(value) : [value], chances: Float64Array.of(1) };
}

export const ZERO = certain(0);

export function part(of: Distribution, weight = 1, shift: Exact = 0): Part {
  return { of, shift, weight };
}

export function entries({ values, chances }: Distribution): { value: Exact; p: number }[] {
  const all = [];
  for (let index = 0; index < values.length; index++) all.push({ value: values[index] ?? 0, p: chances[index] ?? 0 });
  return all;
}

export function mass({ chances }: Distribution): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

/** Whether `value` can occur. In lossy odds that includes whatever lies beyond the edge of a tail. */
export function mayHold({ values, chances }: Distribution, value: Exact, lossy: boolean): boolean {
  let above = 0;
  while (above < values.length && compare(values[above] ?? 0, value) < 0) above++;
  if (above < values.length && compare(values[above] ?? 0, value) === 0) return true;
  return lossy && Math.min(chances[above - 1] ?? 0, chances[above] ?? 0) < WELL_INSIDE;
}

/** Adds up chances for values of any kind, in any order. */
export class Tally {
  private readonly byKey = new Map<number | string, { value: Exact; p: number }>();
  private readonly work: Work;

  constructor(work: Work) {
    this.work = work;
  }

  add(value: Exact, p: number): void {
    if (p < NEAR_UNDERFLOW) this.work.lossy = true;
    if (p === 0) return;
    const key = keyOf(value);
    // Reducing a fraction takes time by the square of its digits.
    const cost = typeof key === 'number' ? 70 : 600 + key.length * (60 + key.length);
    const entry = this.byKey.get(key);
    this.work.spend(entry ? cost : 600 + 5 * cost);
    if (entry) entry.p += p;
    else this.byKey.set(key, { value, p });
  }

  done(): Distribution {
    const sorted = [...this.byKey.values()].sort((a, b) => compare(a.value, b.value));
    const values = sorted.map(({ value }) => value);
    return {
      values: values.every((value) => typeof value === 'number') ? new Float64Array(values) : values,
      chances: new Float64Array(sorted.map(({ p }) => p)),
    };
  }
}

/** From the chances of consecutive whole numbers, some of which may be zero. */
export function fromRun(lowest: number, run: Float64Array, work: Work): Distribution {
  work.spend(1000 + 15 * run.length);
  const values = new Float64Array(run.length);
  let size = 0;
  for (let index = 0; index < run.length; index++) {
    const chance = run[index] ?? 0;
    if (chance === 0) continue;
    if (chance < NEAR_UNDERFLOW) work.lossy = true;
    values[size] = lowest + index;
    run[size++] = chance;
  }
  if (size === run.length) return { values, chances: run };
  return { values: values.slice(0, size), chances: run.slice(0, size) };
}

/** The sum of the parts' chances, value by value. Nearly all the arithmetic of odds comes through here. */
export function mix(parts: Part[], work: Work): Distribution {
  let lowest = Infinity;
  let highest = -Infinity;
  let size = 0;
  for (const { of, shift } of parts) {
    const { values } = of;
    if (values.length === 0) continue;
    if (!(values instanceof Float64Array) || typeof shift !== 'number') return mixSparse(parts, work);
    lowest = Math.min(lowest, (values[0] ?? 0) + shift);
    highest = Math.max(highest, (values[values.length - 1] ?? 0) + shift);
    size += values.length;
  }
  const width = highest - lowest + 1;
  const safe = Number.isSafeInteger(lowest) && Number.isSafeInteger(highest);
  if (!safe || width > 16 * size + 64 || width > 1e7) return mixSparse(parts, work);

  work.spend(3 * size + 40 * parts.length);
  const run = new Float64Array(width);
  for (const { of, shift, weight } of parts) {
    if (weight < NEAR_UNDERFLOW) work.lossy = true;
    if (of.values instanceof Float64Array && typeof shift === 'number') {
      addInto(run, of.values, of.chances, shift - lowest, weight);
    }
  }
  return fromRun(lowest, run, work);
}

function addInto(run: Float64Array, values: Float64Array, chances: Float64Array, shift: number, weight: number): void {
  for (let index = 0; index < values.length; index++) {
    const at = ((values[index] ?? 0) + shift) | 0;
    run[at] = (run[at] ?? 0) + (chances[index] ?? 0) * weight;
  }
}

function mixSparse(parts: Part[], work: Work): Distribution {
  work.spend(1000);
  const tally = new Tally(work);
  for (const { of, shift, weight } of parts) {
    for (let index = 0; index < of.values.length; index++) {
      tally.add(plus(of.values[index] ?? 0, shift), (of.chances[index] ?? 0) * weight);
    }
  }
  return tally.done();
}

export function mapped(of: Distribution, change: (value: Exact) => Exact, work: Work): Distribution {
  work.spend(1000);
  const tally = new Tally(work);
  for (let index = 0; index < of.values.length; index++) {
    tally.add(change(of.values[index] ?? 0), of.chances[index] ?? 0);
  }
  return tally.done();
}

/** The part of a die's distribution whose values pass the test. */
export function filtered(of: Distribution, test: (value: number) => boolean, work: Work): Distribution {
  work.spend(1000 + 80 * of.values.length);
  const values: number[] = [];
  const chances: number[] = [];
  for (let index = 0; index < of.values.length; index++) {
    const value = of.values[index];
    if (typeof value !== 'number' || !test(value)) continue;
    values.push(value);
    chances.push(of.chances[index] ?? 0);
  }
  return { values: new Float64Array(values), chances: new Float64Array(chances) };
}

/** Scaled so that its chances add up to 1. */
export function normalised(of: Distribution): Distribution {
  const total = mass(of);
  return { values: of.values, chances: of.chances.map((chance) => chance / total) };
}

/** Without as much of each end as adds up to less than `tail`. */
export function trimmed(of: Distribution, tail: number): Distribution {
  const { values, chances } = of;
  let from = 0;
  let to = chances.length;
  for (let cut = chances[0] ?? 0; from < to && cut < tail; cut += chances[from] ?? 0) from++;
  for (let cut = chances[to - 1] ?? 0; from < to && cut < tail; cut += chances[to - 1] ?? 0) to--;
  return to - from === chances.length ? of : { values: values.slice(from, to), chances: chances.slice(from, to) };
}
