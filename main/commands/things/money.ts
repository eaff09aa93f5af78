import { wordCoins, wordGoodsIn, worthIn, type Coins, type Currency, type Goods } from '../../../shared/things.ts';
import { folded } from '../../../shared/words.ts';
import type { Ruled } from '../context.ts';

const PLAIN_COIN = { name: 'Coins', short: 'coins', worth: 1 };

/** Gives each an id that none of the others, and none of those `taken`, has. */
export function withIds(currencies: (Omit<Currency, 'id'> & { id?: string })[], taken: string[] = []): Currency[] {
  const ids = new Set([...taken, ...currencies.flatMap(({ id }) => id ?? [])]);
  return currencies.map(({ id: given, name, short, worth }) => {
    const stem = folded(short).replace(/[^a-z0-9]/g, '') || 'coin';
    let id = stem;
    for (let number = 2; ids.has(id) || id in Object.prototype; number += 1) id = `${stem}${number}`;
    ids.add(given ?? id);
    return { id: given ?? id, name, short, worth };
  });
}

/** The usual one first. */
export function currenciesIn({ records, ruleset }: Ruled): Currency[] {
  const declared = ruleset.upkeep?.currencies ?? [];
  return records.coinage.first()?.currencies ?? withIds(declared.length > 0 ? declared : [PLAIN_COIN]);
}

/** The coin that the game's rules count in. It is found by its short name, as the GM may have put another first. */
export function coinOfTheRules(context: Ruled): Currency | undefined {
  const currencies = currenciesIn(context);
  return currencies.find(({ short }) => short === context.ruleset.upkeep?.currencies?.[0]?.short) ?? currencies[0];
}

/** Makes the currencies the campaign's own, so that coins which are kept outlast a change of rules. */
export function keepCurrencies(context: Ruled): void {
  if (!context.records.coinage.first()) context.records.coinage.insert({ id: 1, currencies: currenciesIn(context) });
}

/** In the least coin. */
export function worthOf(context: Ruled, coins: Coins): number {
  return worthIn(currenciesIn(context), coins);
}

export function wordGoods(context: Ruled, goods: Goods): string {
  return wordGoodsIn(currenciesIn(context), goods);
}

/** Nothing at all for an empty purse. */
export function wordMoney(context: Ruled, coins: Coins): string {
  return wordCoins(currenciesIn(context), coins);
}
