import type { Item } from './ruleset.ts';

/** `worth` is in the least of the campaign's coins. */
export type Currency = { id: string; name: string; short: string; worth: number };

/** How many of each currency, by its id. */
export type Coins = Record<string, number>;

export type Goods = { coins: Coins; items: Item[] };

/** A `pile` is what lies unclaimed: on a fallen foe, or in a find. */
export type Holder = { kind: 'character' | 'party' | 'cell' | 'pile'; id: number };
