import { approximate, type Exact, negated } from '../exact.ts';
import { BINARY, UNARY, worth } from '../rules.ts';
import type { Binary, Count, Group, Node, Pool, Shape, Term } from '../tree.ts';
import { DieOdds } from './die.ts';
import { BATCH, certain, type Distribution, entries, mapped, mix, type Part, part, ZERO } from './distribution.ts';
import { aroundLastKeeps, Pools } from './pools.ts';
import { keptTotal, type Makeup } from './ranks.ts';
import { combined, repeated, sum } from './sums.ts';
import type { Work } from './work.ts';

/** The odds of a node's exact value. No die is used twice, so the parts of an expression are independent. */
export function distributionOf(node: Node, work: Work): Distribution {
  switch (node.kind) {
    case 'number':
      return certain(node.value);
    case 'unary': {
      const of = distributionOf(node.of, work);
      return node.operator === 'brackets' ? of : mapped(of, UNARY[node.operator], work);
    }
    case 'binary':
      return binaryTotal(node, work);
    case 'term':
      return termTotal(node, node.count, work);
    case 'pool':
      return poolTotal(node, work);
    case 'group':
      return groupTotal(node, work);
  }
}

function binaryTotal({ operator, left, right }: Binary, work: Work): Distribution {
  const a = distributionOf(left, work);
  const b = distributionOf(right, work);
  if (operator === '+') return sum(a, b, work);
  if (operator === '-') return sum(a, mapped(b, negated, work), work);
  return combined(a, b, BINARY[operator], work);
}

function wholeNumbers(node: Node, work: Work): { value: number; p: number }[] {
  const odds = distributionOf(node, work);
  work.spend(200 * odds.values.length);
  return entries(odds).map(({ value, p }) => ({ value: approximate(value), p }));
}

function shapesOf({ sides }: Term, work: Work): { value: Shape; p: number }[] {
  return typeof sides === 'string' ? [{ value: sides, p: 1 }] : wholeNumbers(sides, work);
}

function termTotal(term: Term, count: Count | null, work: Work): Distribution {
  const { before, keeps, after } = aroundLastKeeps(term.modifiers);
  const amounts = wholeNumbers(term.dice, work);
  let parts: Part[] = [];

  for (const shape of shapesOf(term, work)) {
    if (parts.length > BATCH) parts = [part(mix(parts, work))];
    const odds = new DieOdds(shape.value, work);
    const score = odds.scorer(after, count);
    if (keeps.length > 0) {
      const pools = new Pools(work);
      const makeups = amounts.flatMap(({ value, p }) => scaled(pools.rolled(odds, value, before), p));
      const total = keptTotal(makeups, keeps, (value) => score(certain(value)), work);
      parts.push(part(total, shape.p));
      continue;
    }
    const one = score(odds.fair);
    let total = ZERO;
    let added = 0;
    for (const { value, p } of amounts) {
      total = sum(total, repeated(one, value - added, work), work);
      added = value;
      if (parts.length > BATCH) parts = [part(mix(parts, work))];
      parts.push(part(total, shape.p * p));
    }
  }
  return parts.length === 1 && parts[0] ? parts[0].of : mix(parts, work);
}

function scaled(makeups: Makeup[], by: number): Makeup[] {
  return makeups.map(({ lots, p }) => ({ lots, p: p * by }));
}

function worthIn({ count }: Group | Pool): (value: Exact) => Distribution {
  return (value) => certain(worth(value, count));
}

function poolTotal(node: Pool, work: Work): Distribution {
  if (node.keeps.length === 0) {
    return node.terms.reduce((total, term) => sum(total, termTotal(term, node.count, work), work), ZERO);
  }
  const [only, ...others] = node.terms;
  if (only && others.length === 0) {
    return termTotal({ ...only, modifiers: [...only.modifiers, ...node.keeps] }, node.count, work);
  }

  const pools = new Pools(work);
  const ofTerms = node.terms.map((term) => {
    const amounts = wholeNumbers(term.dice, work);
    return shapesOf(term, work).flatMap((shape) => {
      const odds = new DieOdds(shape.value, work);
      return amounts.flatMap(({ value, p }) => scaled(pools.rolled(odds, value, term.modifiers), shape.p * p));
    });
  });
  const makeups = ofTerms.reduce((a, b) => pools.joined(a, b));
  return keptTotal(makeups, node.keeps, worthIn(node), work);
}

function groupTotal(node: Group, work: Work): Distribution {
  const members = node.members.map((member) => distributionOf(member, work));
  if (node.keeps.length === 0) {
    const worths = members.map((member) => mapped(member, (value) => worth(value, node.count), work));
    return worths.reduce((a, b) => sum(a, b, work));
  }
  const makeups = new Pools(work).merged([{ lots: members.map((die) => ({ die, count: 1 })), p: 1 }]);
  return keptTotal(makeups, node.keeps, worthIn(node), work);
}
