import { Refusal } from '../../../shared/failure.ts';
import { isEmpty, isSameHolder, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import { folded } from '../../../shared/words.ts';
import { isInnate } from '../../engine/gear.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';
import { groundOf } from './finding.ts';
import { goodsOf, holderName, isOnPartySide } from './holders.ts';
import { wordGoods } from './money.ts';
import { makePile } from './piles.ts';
import { takeGoods } from './stacks.ts';
import { transfer } from './transfer.ts';

export function forbidInnate(context: Changing, from: Holder | null, goods: Goods): void {
  if (from?.kind !== 'character') return;
  const part = takeGoods(goodsOf(context, from), goods).taken.items.find((item) => isInnate(context.ruleset, item));
  if (part) context.ask.forbid(`${part.name} is part of ${holderName(context, from)}, and cannot change hands.`);
}

function wordGift(context: Changing, from: Holder | null, to: Holder | null, what: string): string {
  const [giver, taker] = [from, to].map((holder) => holder && holderName(context, holder));
  const isPlace = (holder: Holder | null): boolean => holder?.kind === 'cell' || holder?.kind === 'pile';
  if (!from) return isPlace(to) ? `${taker} now holds ${what}` : `${taker} gets ${what}`;
  if (!to) return `${giver} ${isPlace(from) ? 'loses' : 'parts with'} ${what}`;
  if (isPlace(from)) return isPlace(to) ? `From ${giver} to ${taker}: ${what}` : `${taker} takes ${what} from ${giver}`;
  return isPlace(to) ? `${giver} stashes ${what} at ${taker}` : `${giver} gives ${what} to ${taker}`;
}

function requireSomething(goods: Goods): void {
  if (isEmpty(goods)) throw new Refusal('invalid', 'Name some coins or an item to move.');
}

/** Gives the line's words. What the party has no part in is the GM's secret. */
export function give(context: Changing, from: Holder | null, to: Holder | null, goods: Goods): string {
  const { records, ask } = context;
  if (isSameHolder(from, to)) throw new Refusal('invalid', 'Name a giver or a taker, and not the same one for both.');
  requireSomething(goods);
  const line = ask.line('action', wordGift(context, from, to, wordGoods(context, goods)));
  forbidInnate(context, from, goods);
  transfer(context, from, to, goods);
  const [wasOurs, isOurs] = [isOnPartySide(records, from), isOnPartySide(records, to)];
  if (!wasOurs && !isOurs) line.secret = true;
  if (wasOurs !== isOurs) noteForRecap(records, 'loot', `${line.text}.`);
  return line.text;
}

/** All that one holder drops in one place makes one pile. */
export function drop(context: Changing, from: Holder, goods: Goods): string {
  const { records, ask } = context;
  requireSomething(goods);
  const who = holderName(context, from);
  const line = ask.line('action', `${who} drops ${wordGoods(context, goods)}`);
  const [name, cellId] = [`Dropped by ${who}`, groundOf(records, from)];
  const lying = records.piles.all({ cellId }).find((pile) => folded(pile.name) === folded(name));
  forbidInnate(context, from, goods);
  transfer(context, from, lying ? { kind: 'pile', id: lying.id } : makePile(context, name, NO_GOODS, cellId), goods);
  return line.text;
}
