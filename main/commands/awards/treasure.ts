import type { Coins } from '../../../shared/things.ts';
import type { Earner } from '../../engine/upkeep.ts';
import { membershipOf } from '../company/members.ts';
import type { Changing, Reading } from '../context.ts';
import { coinsMeant } from '../things/finding.ts';
import { currenciesIn, goodsOf, pocketed, transfer, treasureGained } from '../things/holdings.ts';
import { partsOf } from './shares.ts';

/** `takings` is what the parties' purses gained this session, as far as they still hold it. */
export type Dividing = 'takings' | 'purse' | 'none' | Coins;

export function coinsBy(context: Reading, count: (currency: string) => number): Coins {
  const counts = currenciesIn(context).map(({ id }): [string, number] => [id, count(id)]);
  return Object.fromEntries(counts.filter(([, amount]) => amount > 0));
}

function inPurse(context: Reading, id: number, currency: string): number {
  return Math.max(0, goodsOf(context, { kind: 'party', id }).coins[currency] ?? 0);
}

/** The purses of all the parties together. */
export function pooled(context: Reading): Coins {
  const parties = context.records.parties.all();
  return coinsBy(context, (currency) => parties.reduce((sum, { id }) => sum + inPurse(context, id, currency), 0));
}

export function coinsToDivide(context: Reading, dividing: Dividing): Coins {
  if (dividing === 'none') return {};
  const purse = pooled(context);
  if (dividing === 'purse') return purse;
  if (dividing === 'takings') {
    const [{ coins }, had] = [treasureGained(context), pocketed(context)];
    return coinsBy(context, (id) => Math.min((coins[id] ?? 0) - (had[id] ?? 0), purse[id] ?? 0));
  }
  return coinsMeant(context, dividing, 'divide');
}

/** Each currency is divided by itself, in whole coins. */
export function portionsOf(context: Reading, coins: Coins, earners: Earner[]): Coins[] {
  return earners.map((_, at) => coinsBy(context, (id) => partsOf(coins[id] ?? 0, earners)[at] ?? 0));
}

/** From their own party's purse first, and then from the others'. Whatever is lacking is put to the GM. */
export function payPortion(context: Changing, id: number, portion: Coins): void {
  const { records } = context;
  const own = membershipOf(records, id).partyId;
  const others = records.parties.all().filter((party) => party.id !== own);
  let owed = portion;
  const draw = (partyId: number, coins: Coins): void => {
    if (Object.keys(coins).length === 0) return;
    transfer(context, { kind: 'party', id: partyId }, { kind: 'character', id }, { coins, items: [] });
    owed = coinsBy(context, (currency) => (owed[currency] ?? 0) - (coins[currency] ?? 0));
  };
  for (const partyId of [own, ...others.map((party) => party.id)]) {
    draw(
      partyId,
      coinsBy(context, (currency) => Math.min(owed[currency] ?? 0, inPurse(context, partyId, currency))),
    );
  }
  draw(own, owed);
}
