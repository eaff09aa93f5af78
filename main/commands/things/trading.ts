import { Refusal } from '../../../shared/failure.ts';
import type { Item } from '../../../shared/ruleset.ts';
import { isSameHolder, type Coins, type Currency, type Holder } from '../../../shared/things.ts';
import type { Changing } from '../context.ts';
import { gainIn, pocketed, treasureGained } from './gains.ts';
import { forbidInnate } from './giving.ts';
import { goodsOf, holderName, isOnPartySide } from './holders.ts';
import { wordGoods, worthOf } from './money.ts';
import { pay } from './paying.ts';
import { countOf, takeGoods } from './stacks.ts';
import { checkGoods, transfer } from './transfer.ts';

const NO_GAIN = { gain: false };

export function buy(context: Changing, buyer: Holder, payer: Holder, item: Item, price: Coins): string {
  const [lot, cost] = [
    { coins: {}, items: [item] },
    { coins: price, items: [] },
  ];
  checkGoods(context, cost);
  const paidBy = isSameHolder(buyer, payer) ? '' : `, paid by ${holderName(context, payer)}`;
  const { text } = context.ask.line(
    'action',
    `${holderName(context, buyer)} buys ${wordGoods(context, lot)} for ${wordGoods(context, cost)}${paidBy}`,
  );
  const hasThoseCoins = Object.keys(takeGoods(goodsOf(context, payer), cost).lacking.coins).length === 0;
  if (hasThoseCoins) transfer(context, payer, null, cost);
  else pay(context, payer, null, worthOf(context, price));
  transfer(context, null, buyer, lot, NO_GAIN);
  return text;
}

/** The price of what was found this session takes its place in the session's treasure. */
export function sell(context: Changing, seller: Holder, item: Item, price: Coins): string {
  if (item.count === 0) throw new Refusal('invalid', 'Say how many are sold.', { field: 'item' });
  const [lot, takings] = [
    { coins: {}, items: [item] },
    { coins: price, items: [] },
  ];
  const { text } = context.ask.line(
    'action',
    `${holderName(context, seller)} sells ${wordGoods(context, lot)} for ${wordGoods(context, takings)}`,
  );
  forbidInnate(context, seller, lot);
  transfer(context, null, seller, takings, NO_GAIN);
  transfer(context, seller, null, lot);
  const { taken } = takeGoods(treasureGained(context), lot);
  const found = countOf(taken.items, item.name);
  const share = Object.entries(price).map(([id, count]) => [id, Math.floor((count * found) / item.count)] as const);
  if (isOnPartySide(context.records, seller) && found > 0)
    gainIn(context, seller, { coins: Object.fromEntries(share), items: [] }, taken);
  return text;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

export function exchange(context: Changing, holder: Holder, count: number, of: Currency, into: Currency): string {
  if (of.id === into.id) throw new Refusal('invalid', 'Pick two different currencies.', { field: 'into' });
  const lot = into.worth / commonDivisor(of.worth, into.worth);
  const changed = count - (count % lot);
  if (changed === 0) {
    throw new Refusal('invalid', `It takes ${lot} ${of.short} to change them into ${into.short}.`, { field: 'count' });
  }
  const given = { coins: { [of.id]: changed }, items: [] };
  const got = { coins: { [into.id]: (changed * of.worth) / into.worth }, items: [] };
  const { text } = context.ask.line(
    'action',
    `${holderName(context, holder)} changes ${wordGoods(context, given)} for ${wordGoods(context, got)}`,
  );
  transfer(context, holder, null, given);
  transfer(context, null, holder, got, NO_GAIN);

  // What was found this session stays in its treasure, in the new coin.
  const [gained, inPockets] = [treasureGained(context).coins[of.id] ?? 0, pocketed(context)[of.id] ?? 0];
  const found = Math.min(changed, holder.kind === 'character' ? inPockets : gained - inPockets);
  const whole = found - (found % lot);
  if (isOnPartySide(context.records, holder) && whole > 0) {
    const anew = { coins: { [into.id]: (whole * of.worth) / into.worth }, items: [] };
    gainIn(context, holder, anew, { coins: { [of.id]: whole }, items: [] });
  }
  return text;
}
