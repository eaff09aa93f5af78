import type { Item } from '../ruleset.ts';
import type { Coins, Currency, Holder } from '../things.ts';

export type HolderListing = {
  holder: Holder;
  name: string;
  /** The heading that it is listed under. */
  group: string;
  /** What it has, in words. */
  summary: string;
  /** What a search names it by, once it holds something. */
  holdingId: number | null;
};

export type LoadView = { carried: number; limit: number; unit: string; effect: string | null };

export type HoldingView = {
  holder: Holder;
  name: string;
  currencies: Currency[];
  coins: Coins;
  /** `price` is in the least coin. What is `innate` is part of its owner. */
  stacks: { item: Item; price: number | null; innate: boolean }[];
  load: LoadView | null;
  /** False for a bestiary entry, which is only ever copied. */
  deals: boolean;
  /** The cell where it stands, and so where it would stash things. */
  ground: { holder: Holder; name: string } | null;
};

/** `price` is in the least coin. */
export type Ware = { item: Item; price: number | null };

/** What a script learns of a holder. `coins` go by their currencies' short names. */
export type Held = {
  holder: Holder;
  name: string;
  coins: Record<string, number>;
  items: { name: string; count: number; equipped: boolean }[];
};
