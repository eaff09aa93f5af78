import type { Item } from './ruleset.ts';
import { grouped, listed } from './words.ts';

/** `worth` is in the least of the campaign's coins. */
export type Currency = { id: string; name: string; short: string; worth: number };

/** How many of each currency, by its id. */
export type Coins = Record<string, number>;

export type Goods = { coins: Coins; items: Item[] };

/** A `pile` is what lies unclaimed: on a fallen foe, or in a find. */
export type Holder = { kind: 'character' | 'party' | 'cell' | 'pile'; id: number };

export const NO_GOODS: Goods = { coins: {}, items: [] };

export function isSameHolder(a: Holder | null, b: Holder | null): boolean {
  return a?.kind === b?.kind && a?.id === b?.id;
}

export function isEmpty({ coins, items }: Goods): boolean {
  return Object.values(coins).every((count) => count === 0) && items.every(({ count }) => count === 0);
}

/** Leaves out the currencies that come to nothing. */
export function addCoins(coins: Coins, more: Coins, times = 1): Coins {
  const sums = new Map(Object.entries(coins));
  for (const [id, count] of Object.entries(more)) sums.set(id, (sums.get(id) ?? 0) + count * times);
  return Object.fromEntries([...sums].filter(([, count]) => count !== 0));
}

export function worthIn(currencies: Currency[], coins: Coins): number {
  return currencies.reduce((sum, { id, worth }) => sum + (coins[id] ?? 0) * worth, 0);
}

export function dearestFirst(currencies: Currency[]): Currency[] {
  return currencies.toSorted((a, b) => b.worth - a.worth);
}

/** A worth as coins, none of them dearer than the usual one. */
export function asCoins(currencies: Currency[], worth: number): Coins {
  const coins: Coins = {};
  let left = worth;
  for (const currency of dearestFirst(currencies)) {
    if (currency.worth > (currencies[0]?.worth ?? 1) || left < currency.worth) continue;
    coins[currency.id] = Math.floor(left / currency.worth);
    left %= currency.worth;
  }
  return coins;
}

/** "3 gp, 5 sp", or nothing at all for an empty purse. */
export function wordCoins(currencies: Currency[], coins: Coins): string {
  return dearestFirst(currencies)
    .flatMap(({ id, short }) => {
      const count = coins[id] ?? 0;
      if (count === 0) return [];
      return `${grouped(count)} ${count === 1 && short === 'coins' ? 'coin' : short}`;
    })
    .join(', ');
}

export function wordStack({ name, count }: Pick<Item, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} ×${grouped(count)}`;
}

/** "3 gp, Rope and Torch ×2". */
export function wordGoodsIn(currencies: Currency[], { coins, items }: Goods): string {
  const stacks = items.filter(({ count }) => count > 0).map(wordStack);
  return listed([wordCoins(currencies, coins), ...stacks].filter(Boolean)) || 'nothing';
}
