import { Refusal } from '../../../shared/failure.ts';
import type { Item } from '../../../shared/ruleset.ts';
import { addCoins, type Coins, type Goods } from '../../../shared/things.ts';
import { folded } from '../../../shared/words.ts';
import { withoutAsides } from '../../engine/refit-values.ts';
import { same } from '../../engine/values.ts';

function isAlike(a: Item, b: Item): boolean {
  const valuesOf = ({ values }: Item): unknown =>
    Object.entries(withoutAsides(values)).sort(([x], [y]) => x.localeCompare(y));
  return a.name === b.name && a.kind === b.kind && same(valuesOf(a), valuesOf(b));
}

/** What arrives is stowed, and is counted with any that are just like it. */
export function addGoods(held: Goods, more: Goods): Goods {
  let { items } = held;
  for (const added of more.items.filter(({ count }) => count > 0)) {
    const stack = items.find((item) => isAlike(item, added));
    items = stack
      ? items.map((item) => (item === stack ? { ...item, count: item.count + added.count } : item))
      : [...items, { ...added, equipped: false }];
  }
  return { coins: addCoins(held.coins, more.coins), items };
}

/** Parts what is held into what is `taken` and what is `left`. `lacking` is what was wanted and not there. */
export function takeGoods(held: Goods, wanted: Goods): { taken: Goods; left: Goods; lacking: Goods } {
  const coins: Coins = Object.fromEntries(
    Object.entries(wanted.coins).map(([id, count]) => [id, Math.min(count, held.coins[id] ?? 0)]),
  );
  const stacks = held.items.map((item) => ({ item, count: item.count }));
  const needs = wanted.items.map((item) => ({ item, count: item.count }));
  const taken: Item[] = [];
  // The very thing first, and another of its name only for want of that.
  const likenesses = [
    (a: Item, b: Item): boolean => isAlike(a, b) && a.equipped === b.equipped,
    isAlike,
    (a: Item, b: Item): boolean => folded(a.name) === folded(b.name),
  ];
  for (const matches of likenesses) {
    for (const need of needs) {
      for (const stack of stacks) {
        const count = Math.min(need.count, stack.count);
        if (count === 0 || !matches(stack.item, need.item)) continue;
        taken.push({ ...stack.item, count });
        stack.count -= count;
        need.count -= count;
      }
    }
  }
  const kept = stacks.filter(({ item, count }) => count > 0 || item.count === 0);
  return {
    taken: { coins: addCoins({}, coins), items: taken },
    left: { coins: addCoins(held.coins, coins, -1), items: kept.map(({ item, count }) => ({ ...item, count })) },
    lacking: {
      coins: addCoins(wanted.coins, coins, -1),
      items: needs.filter(({ count }) => count > 0).map(({ item, count }) => ({ ...item, count })),
    },
  };
}

export function countOf(items: Item[], name: string): number {
  return items.reduce((sum, item) => sum + (folded(item.name) === folded(name) ? item.count : 0), 0);
}

export function checkCounts({ coins, items }: Goods, most: number): void {
  for (const count of [...Object.values(coins), ...items.map((item) => item.count)]) {
    if (!Number.isInteger(count) || count < 0) throw new Refusal('invalid', 'Things go by whole numbers, from 0 up.');
    if (count > most) throw new Refusal('invalid', `Nobody can hold over ${most.toLocaleString('en')} of one thing.`);
  }
}
