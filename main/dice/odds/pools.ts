// A pool of dice as a mixture of makeups, each a few lots of independent dice. `4d6!` is four dice that show 1 to 5
// and some number of sixes: a few dozen makeups, where the falls of the dice would be thousands.
import { keyOf } from '../exact.ts';
import { isKeep, type Keep, type Modifier, type Trigger } from '../tree.ts';
import { hitsAmong, hitsBefore } from './counts.ts';
import { addsDice, type DieOdds, type Step } from './die.ts';
import { certain, type Distribution, entries, mass, normalised } from './distribution.ts';
import { keptHands, type Lot, type Makeup } from './ranks.ts';
import type { Work } from './work.ts';

/** A term's modifiers, cut around its last run of keeps. Without any keeps, all are `after`. */
export function aroundLastKeeps(modifiers: Modifier[]): { before: Modifier[]; keeps: Keep[]; after: Step[] } {
  const end = modifiers.findLastIndex(isKeep) + 1;
  const start = modifiers.slice(0, end).findLastIndex((modifier) => !isKeep(modifier)) + 1;
  return {
    before: modifiers.slice(0, start),
    keeps: modifiers.slice(start, end).filter(isKeep),
    after: modifiers.slice(end).filter((modifier): modifier is Step => !isKeep(modifier)),
  };
}

function remembered<Key, Value>(calculate: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? calculate(key);
    known.set(key, value);
    return value;
  };
}

export class Pools {
  private readonly work: Work;
  private readonly kindsByOdds = new Map<string, { id: number; die: Distribution }>();

  /** Dice with the same odds are one kind, however they came about, so that their lots can merge. */
  private readonly kindOf = remembered((die: Distribution) => {
    this.work.spend(1500 * die.values.length);
    const key = entries(die)
      .map(({ value, p }) => `${keyOf(value)}:${p.toPrecision(14)}`)
      .join();
    const kind = this.kindsByOdds.get(key) ?? { id: this.kindsByOdds.size, die };
    this.kindsByOdds.set(key, kind);
    return kind;
  });

  private readonly showing = remembered((value: number) => certain(value));

  constructor(work: Work) {
    this.work = work;
  }

  /** The same pool, with like lots and like makeups merged. */
  merged(makeups: Iterable<Makeup>): Makeup[] {
    const byKey = new Map<string, Makeup>();
    for (const { lots, p } of makeups) {
      this.work.spend(200);
      if (this.work.ignores(p)) continue;
      this.work.spend(1500 + 500 * lots.length);
      const byKind = new Map<number, Lot>();
      for (const lot of lots) {
        if (lot.count === 0) continue;
        const { id, die } = this.kindOf(lot.die);
        byKind.set(id, { die, count: lot.count + (byKind.get(id)?.count ?? 0) });
      }
      const key = Array.from(byKind, ([id, { count }]) => `${id}:${count}`)
        .sort()
        .join();
      byKey.set(key, { lots: [...byKind.values()], p: p + (byKey.get(key)?.p ?? 0) });
    }
    return [...byKey.values()];
  }

  /** Two independent pools, thrown together. */
  joined(a: Makeup[], b: Makeup[]): Makeup[] {
    this.work.spend(60 * a.length * b.length);
    return this.merged(
      a.values().flatMap((x) => b.map((y): Makeup => ({ lots: [...x.lots, ...y.lots], p: x.p * y.p }))),
    );
  }

  /** The pool that `count` dice become. */
  rolled(odds: DieOdds, count: number, modifiers: Modifier[]): Makeup[] {
    if (modifiers.length === 0) return [{ lots: [{ die: odds.fair, count }], p: 1 }];
    const { before, keeps, after } = aroundLastKeeps(modifiers);
    let makeups = this.rolled(odds, count, before);
    // Kept dice are no longer independent, so from here each hand is a makeup of its own.
    if (keeps.length > 0) {
      makeups = this.merged(
        keptHands(makeups, keeps, this.work).map(({ values, p }) => ({
          lots: values.map((value) => ({ die: this.showing(value), count: 1 })),
          p,
        })),
      );
    }
    for (const step of after) {
      makeups = this.merged(addsDice(step) ? this.exploded(makeups, step, odds) : this.altered(makeups, step, odds));
    }
    return makeups;
  }

  private altered(makeups: Makeup[], step: Step, odds: DieOdds): Makeup[] {
    const alter = remembered((die: Distribution) => odds.altered(die, step));
    return makeups.map(({ lots, p }) => ({ lots: lots.map(({ die, count }) => ({ die: alter(die), count })), p }));
  }

  private *exploded(makeups: Makeup[], trigger: Trigger, odds: DieOdds): Iterable<Makeup> {
    const { work } = this;
    const split = remembered((die: Distribution) => {
      const { hit, miss } = odds.split(die, trigger);
      return { hit: normalised(hit), miss: normalised(miss), hitChance: mass(hit), missChance: mass(miss) };
    });
    const fresh = split(odds.fair);

    for (const makeup of makeups) {
      // First settle how many dice of each lot match, and then what they add.
      let ways = [{ lots: new Array<Lot>(), matches: 0, p: makeup.p }];
      for (const { die, count } of makeup.lots) {
        const { hit, miss, hitChance, missChance } = split(die);
        const { first, chances } = hitsAmong(count, hitChance, missChance, work);
        work.spend((600 + 50 * makeup.lots.length) * ways.length * chances.length);
        ways = ways
          .flatMap(({ lots, matches, p }) =>
            chances.map((chance, index) => ({
              lots: [...lots, { die: hit, count: first + index }, { die: miss, count: count - first - index }],
              matches: matches + first + index,
              p: p * chance,
            })),
          )
          .filter(({ p }) => !work.ignores(p));
      }

      for (const { lots, matches, p } of ways) {
        if (trigger.kind === 'explode-once') {
          yield { lots: [...lots, { die: odds.fair, count: matches }], p };
          continue;
        }
        // Each run of added dice ends in exactly one that does not match.
        const ends = { die: fresh.miss, count: matches };
        const { first, chances } = hitsBefore(matches, fresh.hitChance, work);
        for (const [index, chance] of chances.entries()) {
          yield { lots: [...lots, ends, { die: fresh.hit, count: first + index }], p: p * chance };
        }
      }
    }
  }
}
