import type { Currency, Goods, Holder } from '../things.ts';

/** `text` is the goods in words. */
export type HeapView = { holder: Holder; name: string; goods: Goods; text: string };

export type LootView = { heaps: HeapView[]; takers: { id: number; name: string }[] };

/** One line of a find: so many (a number, or dice) of a currency, or else of the thing `name`. */
export type FindLine = { count: string; currency: string | null; name: string };

export type FindDraft = { lines: FindLine[]; currencies: Currency[] };
