/** In lowest terms, with `under` above zero. */
type Ratio = { readonly over: bigint; readonly under: bigint };

/** A rational number. Every safe integer is a plain `number`, so most rolls never touch a bigint. */
export type Exact = number | Ratio;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

function asRatio(value: Exact): Ratio {
  return typeof value === 'number' ? { over: BigInt(value), under: 1n } : value;
}

function reduced(over: bigint, under: bigint): Exact {
  let common = over < 0n ? -over : over;
  let rest = under < 0n ? -under : under;
  while (rest !== 0n) {
    const next = common % rest;
    common = rest;
    rest = next;
  }
  if (under < 0n) common = -common;
  const ratio = { over: over / common, under: under / common };
  return ratio.under === 1n && ratio.over <= SAFE && ratio.over >= -SAFE ? Number(ratio.over) : ratio;
}

export function fromDecimal(digits: string): Exact {
  const point = digits.indexOf('.');
  if (point < 0) return digits.length < 16 ? Number(digits) : reduced(BigInt(digits), 1n);
  return reduced(BigInt(digits.replace('.', '')), 10n ** BigInt(digits.length - point - 1));
}

export function plus(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  const x = asRatio(a);
  const y = asRatio(b);
  return reduced(x.over * y.under + y.over * x.under, x.under * y.under);
}

export function negated(value: Exact): Exact {
  return typeof value === 'number' ? 0 - value : { over: -value.over, under: value.under };
}

export function times(a: Exact, b: Exact): Exact {
  // Adding 0 turns −0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0;
  const x = asRatio(a);
  const y = asRatio(b);
  return reduced(x.over * y.over, x.under * y.under);
}

/** `b` must not be zero. */
export function divided(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b + 0;
  const x = asRatio(a);
  const y = asRatio(b);
  return reduced(x.over * y.under, x.under * y.over);
}

export function floored(value: Exact): Exact {
  if (typeof value === 'number') return value;
  const { over, under } = value;
  return reduced(over / under - (over % under < 0n ? 1n : 0n), 1n);
}

/** Below, at or above zero, as `a` is below, at or above `b`. */
export function compare(a: Exact, b: Exact): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const x = asRatio(a);
  const y = asRatio(b);
  return Math.sign(Number(x.over * y.under - y.over * x.under));
}

export function approximate(value: Exact): number {
  return typeof value === 'number' ? value : Number(value.over) / Number(value.under);
}

/** Equal values have equal keys. */
export function keyOf(value: Exact): number | string {
  return typeof value === 'number' ? value : `${value.over}/${value.under}`;
}
