export const SUPPLY_UNITS = ['day', 'hour', 'cell', 'mile'] as const;
export const SUPPLY_USERS = ['head', 'mount', 'party'] as const;

/** Each party uses `amount` of the item `name`, `per` head, mount or party, `every` so many of the `unit`. */
export type Supply = {
  id: number;
  name: string;
  amount: number;
  per: (typeof SUPPLY_USERS)[number];
  every: number;
  unit: (typeof SUPPLY_UNITS)[number];
};

/** A supply, as one party has it. */
export type StockView = Supply & {
  count: number;
  /** What is used each time. */
  needed: number;
  /** In its unit, until the party goes short. Null if nobody uses it. */
  lasts: number | null;
  /** In its unit, how long the party has gone short. */
  shortFor: number;
  /** "9 rations · 2 days". */
  summary: string;
  carriers: { name: string; count: number }[];
};

/** `count` is how many the party in hand carries. */
export type LightView = { name: string; seconds: number; count: number };

export type SuppliesView = {
  party: string;
  stocks: StockView[];
  lights: LightView[];
  /** The map that the party is on, where distance counts. */
  scale: { mapId: number; name: string; miles: number } | null;
  /** The game's gear and what the party carries, to pick from. */
  names: string[];
};

export type UseView = { verb: 'Use' | 'Light'; hint: string };
