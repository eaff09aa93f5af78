// Arithmetic on independent distributions.
import type { Exact } from '../exact.ts';
import { NEGLIGIBLE } from '../limits.ts';
import { type Distribution, entries, fromRun, mass, mix, part, Tally, trimmed, ZERO } from './distribution.ts';
import type { Work } from './work.ts';

/** Up to this many values, a sum keeps even its least likely ends. */
const KEPT_WHOLE = 1024;

/** From this many sides, sliding a window over a sum is quicker than multiplying it out. */
const WIDE_DIE = 32;

export function combined(
  a: Distribution,
  b: Distribution,
  operate: (a: Exact, b: Exact) => Exact,
  work: Work,
): Distribution {
  const tally = new Tally(work);
  for (let i = 0; i < a.values.length; i++) {
    for (let j = 0; j < b.values.length; j++) {
      tally.add(operate(a.values[i] ?? 0, b.values[j] ?? 0), (a.chances[i] ?? 0) * (b.chances[j] ?? 0));
    }
  }
  return tally.done();
}

export function sum(a: Distribution, b: Distribution, work: Work): Distribution {
  if (a === ZERO) return b;
  if (b === ZERO) return a;
  const full = untrimmedSum(a, b, work);
  if (!work.lossy && full.values.length <= KEPT_WHOLE) return full;
  const kept = trimmed(full, NEGLIGIBLE);
  if (kept !== full) work.lossy = true;
  return kept;
}

function untrimmedSum(a: Distribution, b: Distribution, work: Work): Distribution {
  const [long, short] = a.values.length >= b.values.length ? [a, b] : [b, a];
  if (short.values.length >= WIDE_DIE) {
    const slid = windowSum(long, short, work) ?? windowSum(short, long, work);
    if (slid) return slid;
  }
  work.spend(100 * short.values.length);
  const parts = entries(short).map(({ value, p }) => part(long, p, value));
  return mix(parts, work);
}

/** The first value, if they are consecutive whole numbers of a size that is safe to add. */
function runStart({ values }: Distribution): number | null {
  if (!(values instanceof Float64Array)) return null;
  const first = values[0] ?? 0;
  return values.at(-1) === first + values.length - 1 && Math.abs(first) < 2 ** 51 ? first : null;
}

function isWideDie(die: Distribution): boolean {
  const { chances } = die;
  return chances.length >= WIDE_DIE && runStart(die) !== null && chances.every((chance) => chance === chances[0]);
}

/**
 * Adds a fair die in linear time. Each window is the end of one block plus the start of the next. A running sum would
 * be shorter, but its subtractions would drown the small chances in rounding error.
 */
function windowSum(of: Distribution, die: Distribution, work: Work): Distribution | null {
  const start = runStart(of);
  if (start === null || !isWideDie(die)) return null;
  const { chances } = of;
  const sides = die.chances.length;
  const each = die.chances[0] ?? 0;
  work.spend(6 * chances.length + 20 * sides);

  const run = new Float64Array(chances.length + sides - 1);
  for (let block = 0; block < chances.length; block += sides) {
    const end = Math.min(block + sides, chances.length);
    for (let at = block, head = 0; at < block + sides; at++) {
      if (at < end) head += (chances[at] ?? 0) * each;
      run[at] = (run[at] ?? 0) + head;
    }
    for (let at = end - 1, tail = 0; at > block; at--) {
      tail += (chances[at] ?? 0) * each;
      run[at + sides - 1] = tail;
    }
  }
  return fromRun(start + (runStart(die) ?? 0), run, work);
}

/** The sum of `count` of them. */
export function repeated(one: Distribution, count: number, work: Work): Distribution {
  let total = ZERO;
  if (isWideDie(one)) {
    for (let added = 0; added < count; added++) total = sum(total, one, work);
    return total;
  }
  let power = one;
  for (let left = count; left > 0; left >>= 1) {
    if (left & 1) total = sum(total, power, work);
    if (left > 1) power = sum(power, power, work);
  }
  return total;
}

/** The sum of rolls that go on while they fall in `hit`, and end with one that falls in `miss`. */
export function chain(hit: Distribution, miss: Distribution, work: Work): Distribution {
  if (hit.values.length === 0) return miss;
  work.lossy = true;
  let hits = ZERO;
  // Each round doubles the length of the runs that are covered.
  for (let power = hit; mass(power) > NEGLIGIBLE; power = sum(power, power, work)) {
    hits = mix([part(hits), part(sum(hits, power, work))], work);
  }
  return sum(hits, miss, work);
}
