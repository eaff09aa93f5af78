import type { Item } from '../../../shared/ruleset.ts';
import { dearestFirst, isEmpty, type Holder } from '../../../shared/things.ts';
import type { Held, HolderListing, HoldingView, LoadView } from '../../../shared/views/things.ts';
import { isInnate } from '../../engine/gear.ts';
import { everyMember, membershipOf, presentIn } from '../company/members.ts';
import type { Ruled } from '../context.ts';
import { optionsOf } from '../play/scenes.ts';
import { groundOf } from './finding.ts';
import { goodsOf, holderName, holdingOf, nameIfAny, portableGoodsOf } from './holders.ts';
import { coinOfTheRules, currenciesIn, wordGoods } from './money.ts';

/** In the least coin. */
export function priceOf(context: Ruled, item: Item): number | null {
  const { upkeep } = context.ruleset;
  const price = upkeep?.priceOf?.(item, optionsOf(context)) ?? null;
  if (price === null) return null;
  return Math.max(0, Math.round(price * (coinOfTheRules(context)?.worth ?? 1)));
}

export function loadOf(context: Ruled, { kind, id }: Holder): LoadView | null {
  const character = kind === 'character' ? context.records.characters.get(id) : undefined;
  return (character && context.ruleset.upkeep?.load?.(character, optionsOf(context))) ?? null;
}

export function viewHolding(context: Ruled, holder: Holder): HoldingView | null {
  const name = nameIfAny(context.records, holder);
  if (name === undefined) return null;
  const { coins, items } = goodsOf(context, holder);
  const cellId = holder.kind === 'cell' ? null : groundOf(context.records, holder);
  const cell: Holder | null = cellId === null ? null : { kind: 'cell', id: cellId };
  return {
    holder,
    name,
    currencies: currenciesIn(context),
    coins,
    stacks: items.map((item) => ({
      item,
      price: priceOf(context, { ...item, count: 1 }),
      innate: holder.kind === 'character' && isInnate(context.ruleset, item),
    })),
    load: loadOf(context, holder),
    deals: holder.kind !== 'character' || context.records.characters.get(holder.id)?.role !== 'template',
    ground: cell && { holder: cell, name: holderName(context, cell) },
  };
}

export function heldBy(context: Ruled, holder: Holder): Held {
  const { coins, items } = goodsOf(context, holder);
  return {
    holder,
    name: holderName(context, holder),
    coins: Object.fromEntries(dearestFirst(currenciesIn(context)).map(({ id, short }) => [short, coins[id] ?? 0])),
    items: items.filter(({ count }) => count > 0).map(({ name, count, equipped }) => ({ name, count, equipped })),
  };
}

export function listHolders(context: Ruled): HolderListing[] {
  const { records } = context;
  const list = (group: string, kind: Holder['kind'], rows: { id: number }[]): HolderListing[] =>
    rows.map(({ id }) => {
      const holder = { kind, id };
      const goods = portableGoodsOf(context, holder);
      return {
        holder,
        group,
        holdingId: holdingOf(records, holder)?.id ?? null,
        name: holderName(context, holder),
        summary: isEmpty(goods) ? '' : wordGoods(context, goods),
      };
    });
  const parties = records.parties.all();
  const absent = everyMember(records).filter(({ id }) => membershipOf(records, id).presence !== 'present');
  const cells = records.cells.where('id IN (SELECT cellId FROM parties UNION SELECT cellId FROM holdings)');
  const npcs = records.characters.where("role = 'npc' AND id NOT IN (SELECT id FROM members) ORDER BY name");
  return [
    ...parties.flatMap((party) => [
      ...list(party.name, 'party', [party]),
      ...list(party.name, 'character', presentIn(records, party.id)),
    ]),
    ...list('Not here', 'character', absent),
    ...list(
      'In the fight',
      'character',
      records.characters.where("role = 'extra' AND id IN (SELECT characterId FROM fighters)"),
    ),
    ...list('Unclaimed', 'pile', records.piles.where('id IN (SELECT pileId FROM holdings)')),
    ...list('Places', 'cell', cells),
    ...list('NPCs', 'character', npcs),
  ];
}
