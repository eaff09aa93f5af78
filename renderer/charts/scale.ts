/** Where a value falls in the drawing. `step` is the width of one unit of `x`. */
export type Frame = { x: (value: number) => number; y: (value: number) => number; step: number };

/** The least of 1, 2 and 5 times a power of ten that cuts `span` into no more than `parts`. */
export function roundStep(span: number, parts: number): number {
  const rough = span / Math.max(1, parts);
  if (!(rough > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((times) => times * power >= rough * (1 - 1e-9)) ?? 10);
}

function multiples(step: number, first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => Number(((first + i) * step).toPrecision(15)));
}

/** Round values, of which the first and last take in `low` and `high`. There are always at least two. */
export function ticksAround(low: number, high: number, parts: number): number[] {
  const step = roundStep(high - low, parts);
  const first = Math.floor(low / step + 1e-9);
  return multiples(step, first, Math.max(first + 1, Math.ceil(high / step - 1e-9)));
}

/** Round whole numbers from `low` to `high`. */
export function wholeTicksWithin(low: number, high: number, parts: number): number[] {
  const step = Math.max(1, roundStep(high - low, parts));
  return multiples(step, Math.ceil(low / step), Math.floor(high / step));
}

export function nearest(values: number[], to: number): number | null {
  let best: number | null = null;
  for (const value of values) if (best === null || Math.abs(value - to) < Math.abs(best - to)) best = value;
  return best;
}
