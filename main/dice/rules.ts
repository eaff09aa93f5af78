// What operators, conditions and keeps mean. Rolls and odds both take it from here, so that they cannot disagree.
import { compare, divided, type Exact, floored, negated, plus, times } from './exact.ts';
import type { BinaryOperator, Clamp, Condition, Count, Keep, Shape, Sign, UnaryOperator } from './tree.ts';

const HALF = divided(1, 2);

export const UNARY: Record<UnaryOperator, (value: Exact) => Exact> = {
  brackets: (value) => value,
  negate: negated,
  floor: floored,
  ceil: (value) => negated(floored(negated(value))),
  round: (value) => (typeof value === 'number' ? value : floored(plus(value, HALF))),
  abs: (value) => (compare(value, 0) < 0 ? negated(value) : value),
};

export const BINARY: Record<BinaryOperator, (a: Exact, b: Exact) => Exact> = {
  '+': plus,
  '-': (a, b) => plus(a, negated(b)),
  '*': times,
  '/': divided,
  min: (a, b) => (compare(a, b) <= 0 ? a : b),
  max: (a, b) => (compare(a, b) >= 0 ? a : b),
  '=': (a, b) => Number(holds(a, '=', b)),
  '>': (a, b) => Number(holds(a, '>', b)),
  '>=': (a, b) => Number(holds(a, '>=', b)),
  '<': (a, b) => Number(holds(a, '<', b)),
  '<=': (a, b) => Number(holds(a, '<=', b)),
};

function holds(a: Exact, sign: Sign, b: Exact): boolean {
  const order = compare(a, b);
  if (order === 0) return sign !== '>' && sign !== '<';
  return order > 0 ? sign === '>' || sign === '>=' : sign === '<' || sign === '<=';
}

export function topFace(shape: Shape): number {
  if (shape === 'F') return 1;
  return shape === 'd66' ? 66 : shape;
}

export function bottomFace(shape: Shape): number {
  if (shape === 'F') return -1;
  return shape === 'd66' ? 11 : 1;
}

function meets(value: Exact, condition: Condition, top: number): boolean {
  return holds(value, condition.sign, condition.value === 'top' ? top : condition.value);
}

export function meetsAny(value: Exact, conditions: Condition[], top: number): boolean {
  for (const condition of conditions) if (meets(value, condition, top)) return true;
  return false;
}

export function clamped(value: number, clamp: Clamp): number {
  return clamp.kind === 'min' ? Math.max(value, clamp.value) : Math.min(value, clamp.value);
}

/** What one kept die or member adds to the total. Only a term's own count can name the top face. */
export function worth<Value extends Exact>(value: Value, count: Count | null, top = 0): Value | number {
  if (!count) return value;
  return (meets(value, count.on, top) ? 1 : 0) - (count.minus.length > 0 && meetsAny(value, count.minus, top) ? 1 : 0);
}

export function keptCount(size: number, keep: Keep): number {
  return keep.kind === 'keep' ? Math.min(size, keep.count) : Math.max(0, size - keep.count);
}

export function keepsHigh(keep: Keep): boolean {
  return (keep.kind === 'keep') === (keep.which === 'highest');
}

/** The items that the keeps leave, in their first order. Of equal items, the earlier stays. */
export function survivors<Item extends { value: Exact }>(items: Item[], keeps: Keep[]): Item[] {
  let left = items;
  for (const keep of keeps) {
    const direction = keepsHigh(keep) ? -1 : 1;
    const ranked = left.toSorted((a, b) => direction * compare(a.value, b.value));
    const kept = new Set(ranked.slice(0, keptCount(left.length, keep)));
    left = left.filter((item) => kept.has(item));
  }
  return left;
}

export function totalWorth(items: { value: Exact }[], count: Count | null, top = 0): Exact {
  let total: Exact = 0;
  for (const { value } of items) total = plus(total, worth(value, count, top));
  return total;
}
