/** A figure found from a sample, with its 95% interval. */
export type Estimate = { value: number; low: number; high: number };

/** A chance from 0 to 1, found from something that happened `count` times in `of`. */
export type Share = Estimate & { count: number; of: number };

/** `error` is the standard error. */
export type Mean = Estimate & { error: number };

/** The second figure less the first. It is `real`, more than noise, if its interval leaves out 0. */
export type Difference = Estimate & { real: boolean };

const Z_95 = 1.959963984540054;

/** Wilson's interval, which stays honest for what never or always happened. */
export function shareOf(count: number, of: number): Share {
  if (of === 0) return { count, of, value: 0, low: 0, high: 1 };
  const squared = Z_95 ** 2;
  const centre = (count + squared / 2) / (of + squared);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + squared / 4)) / (of + squared);
  const low = count === 0 ? 0 : centre - reach;
  const high = count === of ? 1 : centre + reach;
  return { count, of, value: count / of, low, high };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `counts` tells how often each whole number came up, from 0. */
export function meanOf(counts: number[]): Mean {
  const all = sum(counts);
  const value = all === 0 ? 0 : sum(counts.map((count, at) => count * at)) / all;
  const squares = sum(counts.map((count, at) => count * (at - value) ** 2));
  const error = all < 2 ? 0 : Math.sqrt(squares / (all - 1) / all);
  return { value, error, low: Math.max(0, value - Z_95 * error), high: value + Z_95 * error };
}

/** The least number that `part` of the sample does not pass: 0.5 gives the median. */
export function quantileOf(counts: number[], part: number): number {
  const wanted = Math.max(1, sum(counts) * part);
  let seen = 0;
  return Math.max(
    0,
    counts.findIndex((count) => (seen += count) >= wanted),
  );
}

function difference(value: number, below: number, above: number): Difference {
  const [low, high] = [value - below, value + above];
  return { value, low, high, real: low > 0 || high < 0 };
}

/** Newcombe's interval, built from the two of Wilson. */
export function betweenShares(first: Share, second: Share): Difference {
  return difference(
    second.value - first.value,
    Math.hypot(second.value - second.low, first.high - first.value),
    Math.hypot(second.high - second.value, first.value - first.low),
  );
}

export function betweenMeans(first: Mean, second: Mean): Difference {
  const reach = Z_95 * Math.hypot(first.error, second.error);
  return difference(second.value - first.value, reach, reach);
}
