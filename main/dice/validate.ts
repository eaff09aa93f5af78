import type { Bounds } from './bounds.ts';
import { anyOf, binaryBounds, bounded, exactly, reciprocalBounds, unaryBounds } from './bounds.ts';
import { approximate } from './exact.ts';
import { MOST_DICE, MOST_EXPECTED_ROLLS, MOST_SIDES, withCommas } from './limits.ts';
import { type Distribution, entries, mayHold } from './odds/distribution.ts';
import { distributionOf } from './odds/totals.ts';
import { attempt, QUICK_BUDGET, Work } from './odds/work.ts';
import { afterKeep, canMeet, type Reach, reachOf, type Shapes, valueBounds } from './reach.ts';
import { type Count, type Group, type Node, type Pool, refusal, type Term } from './tree.ts';

const ARITHMETIC = new Set(['+', '-', '*', '/']);

/** Refuses an expression that some fall of the dice would break, and gives the bounds of any other. */
export function validate(root: Node, input: string): Bounds {
  return new Validation(input).bounds(root);
}

class Validation {
  private readonly input: string;
  private readonly work = new Work(QUICK_BUDGET);
  private dice = 0;
  private rolls = 0;

  constructor(input: string) {
    this.input = input;
  }

  /** `sumStart` is where the arithmetic around the node begins, for advice on where brackets belong. */
  bounds(node: Node, sumStart = node.start): Bounds {
    const bounds = this.boundsOfAnySize(node, sumStart);
    if (bounds.size <= Number.MAX_SAFE_INTEGER) return bounds;
    throw refusal('This can come to a number too large to work with exactly.', node);
  }

  private boundsOfAnySize(node: Node, sumStart: number): Bounds {
    switch (node.kind) {
      case 'number':
        return exactly(node.value);
      case 'unary':
        return unaryBounds(node.operator, this.bounds(node.of));
      case 'binary': {
        const arithmetic = ARITHMETIC.has(node.operator);
        const left = this.bounds(node.left, arithmetic ? sumStart : node.left.start);
        const right = this.bounds(node.right, arithmetic ? sumStart : node.right.start);
        if (node.operator !== '/') return binaryBounds(node.operator, left, right);
        return binaryBounds('*', left, reciprocalBounds(right, this.nearestToZero(node.right, right)));
      }
      case 'term':
        return this.diceBounds(node, this.reach(node), sumStart);
      case 'pool':
        return this.diceBounds(node, this.poolReach(node), sumStart);
      case 'group':
        return this.groupBounds(node, sumStart);
    }
  }

  /** Bounds settle most questions at once. These odds are for the rest. */
  private odds(node: Node): Distribution | null {
    this.work.lossy = false;
    return attempt(() => distributionOf(node, this.work));
  }

  private nearestToZero(divisor: Node, { lowest, highest }: Bounds): number {
    if (lowest > 0 || highest < 0) return Math.max(lowest, -highest);
    const odds = this.odds(divisor);
    if (!odds || mayHold(odds, 0, this.work.lossy)) {
      const written = this.input.slice(divisor.start, divisor.end);
      const verb = divisor.kind === 'number' ? 'is' : 'may come to';
      throw refusal(`The divisor "${written}" ${verb} zero, and nothing can be divided by zero.`, divisor);
    }
    return entries(odds).reduce((nearest, { value }) => Math.min(nearest, Math.abs(approximate(value))), Infinity);
  }

  private wholeBounds(node: Node, what: 'dice' | 'sides', least: number): Bounds {
    let bounds = this.boundsOfAnySize(node, node.start);
    // The caller has better words for a number that is too large.
    if (bounds.lowest > MOST_SIDES || (bounds.whole && bounds.lowest >= least && bounds.lowest === bounds.highest))
      return bounds;

    const odds = this.odds(node);
    const values = odds?.values instanceof Float64Array ? odds.values : null;
    if (!values && (odds || !bounds.whole)) {
      throw refusal(`The number of ${what} must always be whole: floor(…) rounds a fraction down.`, node);
    }
    bounds =
      values && !this.work.lossy
        ? bounded(values[0] ?? 0, values.at(-1) ?? 0, true)
        : bounded(Math.ceil(bounds.lowest), Math.floor(bounds.highest), true, bounds.size);
    if (bounds.lowest < least) throw refusal(`The number of ${what} must always be ${least} or more.`, node);
    return bounds;
  }

  private shapes({ sides }: Term): Shapes {
    if (typeof sides === 'string') return { least: sides, most: sides };
    const { lowest, size } = this.wholeBounds(sides, 'sides', 1);
    if (size > MOST_SIDES) throw refusal(`A die can have at most ${withCommas(MOST_SIDES)} sides.`, sides);
    return { least: lowest, most: Math.ceil(size) };
  }

  private reach(term: Term): Reach {
    const dice = this.wholeBounds(term.dice, 'dice', 0);
    this.dice += dice.size;
    if (this.dice > MOST_DICE) throw refusal(`A roll can have at most ${withCommas(MOST_DICE)} dice.`, term);
    const reach = reachOf(dice, this.shapes(term), term.modifiers, this.input);
    this.rolls += reach.rolls;
    if (this.rolls > MOST_EXPECTED_ROLLS) {
      const limit = withCommas(MOST_EXPECTED_ROLLS);
      throw refusal(`These dice would be rolled again so often that it could take over ${limit} rolls.`, term);
    }
    return reach;
  }

  private poolReach({ terms, keeps }: Pool): Reach {
    const all = terms
      .map((term) => this.reach(term))
      .reduce((a, b) => ({
        kept: binaryBounds('+', a.kept, b.kept),
        values: [...a.values, ...b.values],
        size: Math.max(a.size, b.size),
        rolls: a.rolls + b.rolls,
      }));
    return { ...all, kept: keeps.reduce(afterKeep, all.kept) };
  }

  private diceBounds(node: Term | Pool, reach: Reach, sumStart: number): Bounds {
    if (!node.count) return binaryBounds('*', reach.kept, valueBounds(reach));
    if (!canMeet(reach.values, node.count.on)) throw this.unmeetable(node, node.count, 'die', sumStart);
    return countBounds(reach.kept, node.count);
  }

  private groupBounds(node: Group, sumStart: number): Bounds {
    const members = node.members.map((member) => this.bounds(member));
    const kept = node.keeps.reduce(afterKeep, exactly(members.length));
    if (node.count) {
      // A lone member is a check on its total, which is free to fail every time.
      const { lowest, highest, whole } = anyOf(members);
      if (members.length > 1 && whole && !canMeet([[lowest, highest]], node.count.on)) {
        throw this.unmeetable(node, node.count, 'member', sumStart);
      }
      return countBounds(kept, node.count);
    }
    if (node.keeps.length > 0) return binaryBounds('*', kept, anyOf(members));
    return members.reduce((a, b) => binaryBounds('+', a, b));
  }

  private unmeetable(node: Node, count: Count, what: string, sumStart: number): Error {
    const { input } = this;
    const { on } = count;
    const cause = `This tests each ${what} by itself, and no ${what} can meet "${input.slice(count.start, count.end)}".`;
    if (on.written !== 'signed' || count.minus.length > 0) return refusal(cause, count);
    const total = (input.slice(sumStart, count.start) + input.slice(count.end, node.end)).trim();
    return refusal(`${cause} To test the total, write (${total})${input.slice(on.start, on.end)}.`, count);
  }
}

function countBounds(kept: Bounds, count: Count): Bounds {
  return binaryBounds('*', kept, bounded(count.minus.length > 0 ? -1 : 0, 1, true));
}
