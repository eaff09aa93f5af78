import { Refusal } from '../../../shared/failure.ts';
import { addCoins, asCoins, dearestFirst, worthIn, type Coins, type Holder } from '../../../shared/things.ts';
import type { Changing, Ruled } from '../context.ts';
import { goodsOf, holderName, isOnPartySide } from './holders.ts';
import { currenciesIn, wordMoney, worthOf } from './money.ts';
import { openLine, transfer, type Manner } from './transfer.ts';

/** A worth, in the least coin, as it would be counted out. */
function coinsWorth(context: Ruled, worth: number): Coins {
  const coins = asCoins(currenciesIn(context), worth);
  if (worthOf(context, coins) === worth) return coins;
  throw new Refusal('invalid', 'No coins make up that sum. Add a currency that is worth 1.');
}

/** What a holder would hand over for a sum: exactly that, or else with one coin to break. Null if they have too little. */
export function coinsFor(context: Ruled, holder: Holder, worth: number): Coins | null {
  const currencies = currenciesIn(context);
  const held = goodsOf(context, holder).coins;
  if (worthIn(currencies, held) < worth) return null;
  const usual = asCoins(currencies, worth);
  const hasUsual = Object.entries(usual).every(([id, count]) => (held[id] ?? 0) >= count);
  if (hasUsual && worthIn(currencies, usual) === worth) return usual;

  let coins: Coins = {};
  let left = worth;
  for (const currency of dearestFirst(currencies)) {
    const count = Math.min(held[currency.id] ?? 0, Math.floor(left / currency.worth));
    coins = addCoins(coins, { [currency.id]: count });
    left -= count * currency.worth;
  }
  const broken = dearestFirst(currencies).findLast(({ id }) => (held[id] ?? 0) > (coins[id] ?? 0));
  if (left === 0 || !broken) return coins;
  return broken.worth >= worth ? { [broken.id]: 1 } : addCoins(coins, { [broken.id]: 1 });
}

/** Pays a worth, in the least coin. Change comes from the outside world, so the payee gets exactly that worth. */
export function pay(
  context: Changing,
  from: Holder | null,
  to: Holder | null,
  worth: number,
  manner: Manner = {},
): void {
  if (worth === 0) return;
  const line = manner.line ?? openLine(context);
  const move = (giver: Holder | null, taker: Holder | null, coins: Coins, gain = false): void => {
    transfer(context, giver, taker, { coins, items: [] }, { line, gain });
  };
  const word = (coins: Coins): string => wordMoney(context, coins) || 'no money';
  const { gain = true } = manner;
  if (!from) return move(null, to, coinsWorth(context, worth), gain);

  const offered = coinsFor(context, from, worth);
  if (!offered) {
    const held = goodsOf(context, from).coins;
    const short = coinsWorth(context, worth - worthOf(context, held));
    context.ask.forbid(
      `${holderName(context, from)} has ${word(held)}, and needs ${word(coinsWorth(context, worth))}.`,
    );
    line.steps.push({ kind: 'note', text: `${word(short)} made up from outside` });
    move(from, to, held, gain);
    return move(null, to, short, gain);
  }
  const over = worthOf(context, offered) - worth;
  if (over === 0) return move(from, to, offered, gain);
  const change = coinsWorth(context, over);
  move(from, null, offered);
  line.steps.push({ kind: 'note', text: `${word(change)} in change` });
  move(null, from, change);
  move(null, to, coinsWorth(context, worth), gain && !isOnPartySide(context.records, from));
}
