import type { lootCommands } from '../../../shared/commands/loot.ts';
import { isEmpty, NO_GOODS, type Goods } from '../../../shared/things.ts';
import { presentIn } from '../company/members.ts';
import type { Handlers, Reads } from '../context.ts';
import { endFight } from '../loot/ending.ts';
import { draftFind, makeFind } from '../loot/finds.ts';
import { beatenAmong, spoilsOf } from '../loot/spoils.ts';
import { abandon, heapsHere, pilesNamed, take, takeAll, takerNamed } from '../loot/taking.ts';
import { goodsOf, holderName, wordGoods } from '../things/holdings.ts';
import { addGoods } from '../things/stacks.ts';

function partOf({ coins, items }: Goods, only: 'coins' | { item: string }): Goods {
  if (only === 'coins') return { coins, items: [] };
  const item = items.find(({ name, count }) => name === only.item && count > 0);
  return { coins: {}, items: item ? [{ ...item, count: 1 }] : [] };
}

export const lootHandlers: Handlers<typeof lootCommands> = {
  'loot.here': (_input, context) => ({
    heaps: heapsHere(context),
    takers: presentIn(context.records).map(({ id, name }) => ({ id, name })),
  }),

  'loot.spoils'(_input, context) {
    const spoils = spoilsOf(context, beatenAmong(context, context.records.fighters.all()));
    const goods = spoils.map((spoil) => spoil.goods).reduce(addGoods, NO_GOODS);
    return isEmpty(goods) ? null : wordGoods(context, goods);
  },

  'loot.take'({ from, to }, context) {
    const taken = takeAll(context, pilesNamed(context, from), takerNamed(context, to));
    return { label: 'Take the loot', result: { taken: wordGoods(context, taken) } };
  },

  'loot.takeHeap'({ from, to, only }, context) {
    const label = `Take from ${holderName(context, from)}`;
    take(context, from, takerNamed(context, to), only && partOf(goodsOf(context, from), only));
    return { label };
  },

  'loot.abandon': ({ id }, context) => ({ label: `Abandon ${abandon(context, { kind: 'pile', id })}` }),

  'loot.endFight'(_input, context) {
    takeAll(context, endFight(context), takerNamed(context));
    return { label: 'End the fight and take the loot' };
  },

  'loot.read': ({ text }, context) => draftFind(context, text),

  'loot.find'({ name, lines, take: isTaken }, context) {
    const pile = makeFind(context, name, lines);
    if (pile && isTaken) take(context, pile, takerNamed(context));
    return { label: `Make loot of ${name}` };
  },
};

export const lootReads: Reads = {};
