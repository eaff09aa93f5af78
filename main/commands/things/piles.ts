import { isEmpty, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import { freshId, partyIn, sceneIn } from '../../campaign/records.ts';
import type { Changing } from '../context.ts';
import { holderName, portableGoodsOf } from './holders.ts';
import { wordGoods } from './money.ts';
import { transfer } from './transfer.ts';

/** The goods come from the outside world. It lies where the party in hand is, unless told otherwise. */
export function makePile(
  context: Changing,
  name: string,
  goods: Goods = NO_GOODS,
  cellId = partyIn(context.records).cellId,
): Holder {
  const { records } = context;
  const id = records.piles.insert({ id: freshId(records), name, cellId, sessionId: sceneIn(records).sessionId });
  const pile: Holder = { kind: 'pile', id };
  transfer(context, null, pile, goods);
  return pile;
}

/** Before a character is deleted. Those of the bestiary, and a fight's extras, take their things with them. */
export function leaveThings(context: Changing, id: number): void {
  const holder: Holder = { kind: 'character', id };
  const role = context.records.characters.get(id)?.role;
  const goods = portableGoodsOf(context, holder);
  if ((role !== 'pc' && role !== 'npc') || isEmpty(goods)) return;
  const name = holderName(context, holder);
  context.ask.line('edit', `${name} is deleted, and leaves ${wordGoods(context, goods)} unclaimed`);
  transfer(context, holder, makePile(context, `${name}’s things`, NO_GOODS, null), goods);
}

/** After every change: what a deleted cell, party or pile held becomes a pile that lies nowhere. */
export function rescueThings(context: Changing): void {
  const { records } = context;
  for (const row of records.holdings.all({ characterId: null, partyId: null, cellId: null, pileId: null })) {
    if (isEmpty(row)) {
      records.holdings.delete({ id: row.id });
      continue;
    }
    context.ask.line('edit', `${row.name} is gone, and leaves ${wordGoods(context, row)} unclaimed`);
    records.holdings.update(row.id, { pileId: makePile(context, `From ${row.name}`, NO_GOODS, null).id });
  }
}
