// Keeping and dropping without listing every fall of the dice. The walk visits the values from one end, and asks at
// each how many of the dice not yet placed show it. It stops as soon as the dice that are kept have all been placed.
import { compare, type Exact, keyOf, plus, times } from '../exact.ts';
import { keepsHigh, keptCount } from '../rules.ts';
import type { Keep } from '../tree.ts';
import { type Counts, hitsAmong } from './counts.ts';
import { BATCH, type Distribution, entries, mix, type Part, part, ZERO } from './distribution.ts';
import { repeated, sum } from './sums.ts';
import type { Work } from './work.ts';

/** Some independent dice, or members of a group, with the same odds. */
export type Lot = { die: Distribution; count: number };

/** One way in which a pool can be made up, and its chance. */
export type Makeup = { lots: Lot[]; p: number };

/** The values of the kept dice, rising. */
export type Hand = { values: number[]; p: number };

/** What the walk remembers of the dice kept so far, with the chances. */
type Memory<Kept> = {
  start(p: number): Kept;
  extend(kept: Kept, value: Exact, count: number, p: number): Kept;
  merge(all: Kept[]): Kept;
};

type Stop = { lot: number; value: Exact; hit: number; miss: number };
type State<Kept> = { unplaced: number[]; placed: number; ways: Kept[] };

function sizeOf(lots: Lot[]): number {
  return lots.reduce((size, { count }) => size + count, 0);
}

/** From the nearer end, the dice ranked `from` up to `to` are kept. */
function keptRanks(size: number, keeps: Keep[]): { falling: boolean; from: number; to: number } {
  let from = 0;
  let to = size;
  for (const keep of keeps) {
    const count = keptCount(to - from, keep);
    if (keepsHigh(keep)) from = to - count;
    else to = from + count;
  }
  return size - from < to ? { falling: true, from: size - to, to: size - from } : { falling: false, from, to };
}

function stopsOf(lots: Lot[], falling: boolean, work: Work): Stop[] {
  const stops: Stop[] = [];
  for (const [lot, { die }] of lots.entries()) {
    work.spend((die.values instanceof Float64Array ? 700 : 3000) * die.values.length);
    let miss = 0;
    for (const { value, p } of falling ? entries(die) : entries(die).reverse()) {
      stops.push({ lot, value, hit: p, miss });
      miss += p;
    }
  }
  return stops.sort((a, b) => (falling ? compare(b.value, a.value) : compare(a.value, b.value)));
}

function walk<Kept>(makeups: Makeup[], keeps: Keep[], memory: Memory<Kept>, work: Work): Kept {
  let finished: Kept[] = [];
  for (const { lots, p } of makeups) {
    const counts = lots.map(({ count }) => count);
    const { falling, from, to } = keptRanks(sizeOf(lots), keeps);
    if (from === to) {
      finished.push(memory.start(p));
      continue;
    }

    let states: State<Kept>[] = [{ unplaced: counts, placed: 0, ways: [memory.start(p)] }];
    for (const { lot, value, hit, miss } of stopsOf(lots, falling, work)) {
      const next = new Map<string, State<Kept>>();
      const hitsByDice: Counts[] = [];
      for (const state of states) {
        const kept = memory.merge(state.ways);
        const dice = state.unplaced[lot] ?? 0;
        const { first, chances } = (hitsByDice[dice] ??= hitsAmong(dice, hit, miss, work));
        const keptBefore = Math.max(from, state.placed);
        let finishing = 0;
        work.spend(300 + 10 * chances.length);

        for (const [index, chance] of chances.entries()) {
          const placed = state.placed + first + index;
          if (placed >= to) {
            finishing += chance;
            continue;
          }
          work.spend(500 + 70 * lots.length);
          const unplaced = state.unplaced.with(lot, dice - first - index);
          const way = memory.extend(kept, value, Math.max(0, placed - keptBefore), chance);
          const key = unplaced.join();
          const known = next.get(key);
          if (known) known.ways.push(way);
          else next.set(key, { unplaced, placed, ways: [way] });
        }
        if (finishing > 0) finished.push(memory.extend(kept, value, to - keptBefore, finishing));
      }
      states = [...next.values()];
      if (finished.length > BATCH) finished = [memory.merge(finished)];
    }
  }
  return memory.merge(finished);
}

/** The total of what the keeps leave. A kept value's worth is a distribution, as it may yet explode or be rerolled. */
export function keptTotal(
  makeups: Makeup[],
  keeps: Keep[],
  worthOf: (value: Exact) => Distribution,
  work: Work,
): Distribution {
  const worths = new Map<number | string, { one: Distribution; several: Distribution[] }>();
  const memory: Memory<Part> = {
    start: (p) => part(ZERO, p),
    extend({ of, shift, weight }, value, count, p) {
      if (count === 0) return part(of, weight * p, shift);
      let worth = worths.get(keyOf(value));
      if (!worth) {
        work.spend(2000);
        worths.set(keyOf(value), (worth = { one: worthOf(value), several: [] }));
      }
      const { one, several } = worth;
      if (one.values.length === 1) return part(of, weight * p, plus(shift, times(count, one.values[0] ?? 0)));
      return part(sum(of, (several[count] ??= repeated(one, count, work)), work), weight * p, shift);
    },
    merge: (all) => (all.length === 1 && all[0] ? all[0] : part(mix(all, work))),
  };
  return mix([walk(makeups, keeps, memory, work)], work);
}

/** The sets of dice that the richest lot gives by itself, which is a floor for the whole. */
function fewestHands({ lots }: Makeup, keeps: Keep[]): number {
  const { from, to } = keptRanks(sizeOf(lots), keeps);
  let most = 1;
  for (const { die, count } of lots) {
    let hands = 1;
    for (let dice = 1; dice <= Math.min(count, to - from); dice++) hands *= (die.values.length + dice - 1) / dice;
    most = Math.max(most, hands);
  }
  return most;
}

/** Each distinct set of dice that the keeps can leave. */
export function keptHands(makeups: Makeup[], keeps: Keep[], work: Work): Hand[] {
  // Gives up on a hopeless pool before it fills the memory. In lossy odds most hands are too unlikely to be listed.
  if (!work.lossy) for (const makeup of makeups) work.spend(1500 * fewestHands(makeup, keeps));

  // While it grows, a hand is its values as text, which serves as its key.
  type Hands = [text: string, p: number][];
  const memory: Memory<Hands> = {
    start: (p) => [['', p]],
    extend(hands, value, count, p) {
      const added = `${keyOf(value)},`.repeat(count);
      work.spend(600 * hands.length);
      const longer: Hands = [];
      for (const [text, chance] of hands) if (!work.ignores(chance * p)) longer.push([text + added, chance * p]);
      return longer;
    },
    merge(all) {
      if (all.length === 1 && all[0]) return all[0];
      const merged = new Map<string, number>();
      for (const hands of all) {
        for (const [text, p] of hands) {
          work.spend(500 + 4 * text.length);
          merged.set(text, (merged.get(text) ?? 0) + p);
        }
      }
      return [...merged];
    },
  };

  // Walks from opposite ends spell the same hand differently.
  const byKey = new Map<string, Hand>();
  for (const [text, p] of walk(makeups, keeps, memory, work)) {
    work.spend(1000 + 80 * text.length);
    const values = text.split(',').slice(0, -1).map(Number);
    if ((values[0] ?? 0) > (values.at(-1) ?? 0)) values.reverse();
    const key = values.join();
    byKey.set(key, { values, p: p + (byKey.get(key)?.p ?? 0) });
  }
  return [...byKey.values()];
}
