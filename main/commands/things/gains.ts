import { NO_GOODS, type Coins, type Goods, type Holder } from '../../../shared/things.ts';
import { sceneIn } from '../../campaign/records.ts';
import type { Ruled } from '../context.ts';
import { addGoods, takeGoods } from './stacks.ts';

/** The session's treasure: what has come to the party's side. Purchases, change and their own stashes do not count. */

export function treasureGained({ records }: Ruled): Goods {
  const { coins, items } = records.gains.get(sceneIn(records).sessionId) ?? NO_GOODS;
  return { coins, items };
}

/** The coins of it that characters have, which are therefore not there to be divided. */
export function pocketed({ records }: Ruled): Coins {
  return records.gains.get(sceneIn(records).sessionId)?.pocketed ?? {};
}

const asGoods = (coins: Coins): Goods => ({ coins, items: [] });

/** `instead` is what of the treasure was given for it, by a sale or by changing coins. */
export function gainIn(context: Ruled, holder: Holder, goods: Goods, instead: Goods = NO_GOODS): void {
  const { records } = context;
  const id = sceneIn(records).sessionId;
  const swap = (held: Goods): Goods => addGoods(takeGoods(held, instead).left, goods);
  const inPockets = holder.kind === 'character' ? swap(asGoods(pocketed(context))).coins : pocketed(context);
  const row = { ...swap(treasureGained(context)), pocketed: inPockets };
  if (records.gains.get(id)) records.gains.update(id, row);
  else records.gains.insert({ id, ...row });
}

/** A character has put these in a party's purse. */
export function unpocket(context: Ruled, coins: Coins): void {
  const { left, taken } = takeGoods(asGoods(pocketed(context)), asGoods(coins));
  if (Object.keys(taken.coins).length > 0)
    context.records.gains.update(sceneIn(context.records).sessionId, { pocketed: left.coins });
}
