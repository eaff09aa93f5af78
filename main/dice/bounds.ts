import { approximate, type Exact } from './exact.ts';
import type { BinaryOperator, UnaryOperator } from './tree.ts';

/** What can be said of a value without working out its odds. It may allow too much, never too little. */
export type Bounds = {
  lowest: number;
  highest: number;
  /** True where it is certainly a whole number. */
  whole: boolean;
  /** Its greatest distance from zero, leaving out explosions too long ever to be seen. Finite, unlike the two above. */
  size: number;
};

export function bounded(lowest: number, highest: number, whole: boolean, size = Infinity): Bounds {
  // Fractions are rounded here, so their bounds step outwards.
  const slack = whole ? 0 : 4 * Number.EPSILON;
  return {
    lowest: lowest * (lowest > 0 ? 1 - slack : 1 + slack),
    highest: highest * (highest > 0 ? 1 + slack : 1 - slack),
    whole,
    size: Math.min(size, Math.max(-lowest, highest)),
  };
}

export function exactly(value: Exact): Bounds {
  return bounded(approximate(value), approximate(value), typeof value === 'number');
}

export function unaryBounds(operator: UnaryOperator, of: Bounds): Bounds {
  const { lowest, highest, whole, size } = of;
  switch (operator) {
    case 'brackets':
      return of;
    case 'negate':
      return bounded(-highest, -lowest, whole, size);
    case 'abs':
      return bounded(Math.max(0, lowest, -highest), Math.max(-lowest, highest), whole, size);
    default:
      return bounded(Math[operator](lowest), Math[operator](highest), true, size + 1);
  }
}

export function binaryBounds(operator: Exclude<BinaryOperator, '/'>, a: Bounds, b: Bounds): Bounds {
  const whole = a.whole && b.whole;
  switch (operator) {
    case '+':
      return bounded(a.lowest + b.lowest, a.highest + b.highest, whole, a.size + b.size);
    case '-':
      return binaryBounds('+', a, unaryBounds('negate', b));
    case '*': {
      if (a.lowest > 0 && b.lowest >= 0)
        return bounded(a.lowest * b.lowest, product(a.highest, b.highest), whole, a.size * b.size);
      const corners = [
        product(a.lowest, b.lowest),
        product(a.lowest, b.highest),
        product(a.highest, b.lowest),
        product(a.highest, b.highest),
      ];
      return bounded(Math.min(...corners), Math.max(...corners), whole, a.size * b.size);
    }
    case 'min':
    case 'max': {
      const pick = operator === 'min' ? Math.min : Math.max;
      return bounded(pick(a.lowest, b.lowest), pick(a.highest, b.highest), whole, Math.max(a.size, b.size));
    }
    default:
      return bounded(0, 1, true);
  }
}

/** The bounds of 1 ÷ a value that is never nearer to zero than `nearest`. */
export function reciprocalBounds({ lowest, highest }: Bounds, nearest: number): Bounds {
  if (lowest > 0 || highest < 0) return bounded(1 / highest, 1 / lowest, false);
  return bounded(-1 / nearest, 1 / nearest, false);
}

/** The bounds of one value that may be any of these. */
export function anyOf(all: Bounds[]): Bounds {
  return all.reduce((a, b) => ({
    lowest: Math.min(a.lowest, b.lowest),
    highest: Math.max(a.highest, b.highest),
    whole: a.whole && b.whole,
    size: Math.max(a.size, b.size),
  }));
}

/** An infinite bound is never reached, so zero times it is zero. */
function product(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a * b;
}
