import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { isEmpty, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import type { HeapView } from '../../../shared/views/loot.ts';
import { listed } from '../../../shared/words.ts';
import { partyIn } from '../../campaign/records.ts';
import { noteForRecap } from '../awards/deeds.ts';
import { everyMember, presentIn } from '../company/members.ts';
import type { Changing, Reading } from '../context.ts';
import { isCalled } from '../named.ts';
import { goodsOf, holderName, transfer, wordGoods } from '../things/holdings.ts';
import { addGoods } from '../things/stacks.ts';

function viewHeap(context: Reading, holder: Holder): HeapView {
  const goods = goodsOf(context, holder);
  return { holder, name: holderName(context, holder), goods, text: wordGoods(context, goods) };
}

/** The piles where the party in hand stands, the latest first. */
function pilesHere(context: Reading): HeapView[] {
  const { records } = context;
  return records.piles
    .all({ cellId: partyIn(records).cellId }, { falling: true })
    .map(({ id }) => viewHeap(context, { kind: 'pile', id }))
    .filter(({ goods }) => !isEmpty(goods));
}

/** The piles, and then what the cell itself holds. */
export function heapsHere(context: Reading): HeapView[] {
  const { cellId } = partyIn(context.records);
  const cell = cellId === null ? [] : [viewHeap(context, { kind: 'cell', id: cellId })];
  return [...pilesHere(context), ...cell.filter(({ goods }) => !isEmpty(goods))];
}

export function pilesNamed(context: Reading, wanted: number | string | undefined): Holder[] {
  const here = pilesHere(context);
  if (here.length === 0) throw new Refusal('not-found', 'No loot lies where the party stands.');
  const piles = here.filter(
    ({ holder, name }) =>
      wanted === undefined ||
      [name, name.replace(/( ×)? \d+$/, '')].some((as) => isCalled({ id: holder.id, name: as }, wanted)),
  );
  if (piles.length > 0) return piles.map(({ holder }) => holder);
  const instead = listed(here.map(({ name }) => name));
  throw new Refusal('not-found', `No pile “${wanted}” lies here. There is ${instead}.`, { field: 'from' });
}

/** The stores of the party in hand, unless someone is named. */
export function takerNamed({ records, ask }: Changing, wanted?: number | string | null): Holder {
  const party = partyIn(records);
  if (wanted === undefined || wanted === null) return { kind: 'party', id: party.id };
  const isWanted = (one: Character): boolean => isCalled(one, wanted);
  const present = presentIn(records).find(isWanted);
  const taker = present ?? everyMember(records).find(isWanted);
  if (!taker) throw new Refusal('not-found', `Nobody in the party is “${wanted}”.`, { field: 'to' });
  if (!present) ask.forbid(`${taker.name} is not here to take it.`);
  return { kind: 'character', id: taker.id };
}

function clearIfEmpty(context: Changing, holder: Holder): void {
  if (holder.kind === 'pile' && isEmpty(goodsOf(context, holder))) context.records.piles.delete({ id: holder.id });
}

export function take(context: Changing, from: Holder, to: Holder, goods = goodsOf(context, from)): Goods {
  const source = holderName(context, from);
  if (isEmpty(goods)) throw new Refusal('not-found', `That is no longer to be had from ${source}.`);
  const words = wordGoods(context, goods);
  const line = context.ask.line('action', `${holderName(context, to)} takes ${words} from ${source}`);
  const taken = transfer(context, from, to, goods, { line });
  noteForRecap(context.records, 'loot', `From ${source}: ${words}`);
  clearIfEmpty(context, from);
  return taken;
}

export function takeAll(context: Changing, piles: Holder[], to: Holder): Goods {
  return piles.map((pile) => take(context, pile, to)).reduce(addGoods, NO_GOODS);
}

export function abandon(context: Changing, pile: Holder): string {
  const { name, goods, text } = viewHeap(context, pile);
  context.ask.line('edit', `Abandoned on ${name}: ${text}`);
  transfer(context, pile, null, goods);
  clearIfEmpty(context, pile);
  return name;
}
