import { HOUR } from '../../shared/calendar.ts';
import type { Item, Passage } from '../../shared/ruleset.ts';
import { duration, folded } from '../../shared/words.ts';
import type { Use } from './upkeep.ts';

/** What the coded games' upkeep has in common. Their sources give no money, so every figure here is a Ruling. */

type ByName = Record<string, number>;

/** The morale that neither helps nor hinders a test. */
export const USUAL_MORALE = 7;

export const OLD_COINS = [
  { name: 'Silver', short: 's', worth: 10 },
  { name: 'Gold', short: 'g', worth: 100 },
  { name: 'Copper', short: 'c', worth: 1 },
];

export const OLD_COINS_RULING = 'Prices are in silver. A gold coin is worth 10 silver, and a silver 10 copper.';

/** In seconds. */
export const OLD_LIGHTS: ByName = { Torch: HOUR, Candle: 2 * HOUR, 'Lamp oil': 4 * HOUR };

/** In silver. Food and fodder are for one head for a day. */
export const OLD_SUPPLIES: ByName = { Torch: 1, Candle: 1, Lantern: 8, 'Lamp oil': 2, Rations: 1, Fodder: 1, Rope: 2 };

/** A table's result may say "torches", or "rope". */
export function figureFor(figures: ByName, { name }: Item): number | null {
  const wanted = folded(name).trim();
  const fits = (known: string): boolean => [known, `${known}s`, `${known}es`, known.replace(/s$/, '')].includes(wanted);
  return Object.entries(figures).find(([known]) => fits(folded(known)))?.[1] ?? null;
}

export function burning(lights: ByName, item: Item): Use | null {
  const seconds = figureFor(lights, item);
  return seconds === null ? null : { burns: { seconds } };
}

export function priceTable(prices: ByName, coin: string): Passage {
  const dearestLast = [...new Set(Object.values(prices))].sort((a, b) => a - b);
  const namesAt = (price: number): string[] => Object.keys(prices).filter((name) => prices[name] === price);
  const rows = dearestLast.map((price) => [String(price), namesAt(price).join('; ')]);
  return { kind: 'table', ruling: true, head: [coin, 'Buys'], rows };
}

export function lightTable(lights: ByName): Passage {
  const rows = Object.entries(lights).map(([name, seconds]) => [name, duration(seconds)]);
  return { kind: 'table', ruling: true, head: ['Light', 'Lasts'], rows };
}
