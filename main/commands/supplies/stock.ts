import type { Item } from '../../../shared/ruleset.ts';
import type { Holder } from '../../../shared/things.ts';
import { marchOf } from '../../../shared/travel.ts';
import type { StockView, Supply } from '../../../shared/views/supplies.ts';
import { counted } from '../../../shared/words.ts';
import { partyIn, type PartyRow } from '../../campaign/records.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { singular } from '../../../shared/nouns.ts';
import { isMount } from '../company/followers.ts';
import { presentIn } from '../company/members.ts';
import type { Changing, Reading } from '../context.ts';
import { nameKey } from '../loot/reading.ts';
import { optionsOf } from '../play/scenes.ts';
import { goodsOf, holderName, itemNamed, transfer } from '../things/holdings.ts';

export type Lot = { holder: Holder; item: Item };

export const totalOf = (lots: Lot[]): number => lots.reduce((sum, { item }) => sum + item.count, 0);

export function gearIn(context: Reading): Item[] {
  return infoUnder(context.ruleset, optionsOf(context)).gear;
}

/** As `itemNamed`, where "torches" is the game's Torch too. */
export function thingNamed(context: Reading, name: string, count: number): Item {
  const key = nameKey(name);
  return itemNamed(context, gearIn(context).find((item) => nameKey(item.name) === key)?.name ?? name, count);
}

/** All that a party has within reach: its stores, and then the packs of those present. */
export function lotsIn(context: Reading, partyId: number): Lot[] {
  const stores: Holder = { kind: 'party', id: partyId };
  return [
    ...goodsOf(context, stores).items.map((item) => ({ holder: stores, item })),
    ...presentIn(context.records, partyId).flatMap(({ id, items }) =>
      items.map((item): Lot => ({ holder: { kind: 'character', id }, item })),
    ),
  ].filter(({ item }) => item.count > 0);
}

export function lotsOf(context: Reading, partyId: number, name: string): Lot[] {
  const key = nameKey(name);
  return lotsIn(context, partyId).filter(({ item }) => nameKey(item.name) === key);
}

/** Uses up as many as there are of those wanted: from the stores, and then evenly from the fullest packs. */
export function drawOn(context: Changing, lots: Lot[], wanted: number): void {
  let left = wanted;
  const packs = lots.filter(({ holder }) => holder.kind !== 'party').sort((a, b) => a.item.count - b.item.count);
  for (const lot of [...lots.filter(({ holder }) => holder.kind === 'party'), ...packs]) {
    const sharers = packs.includes(lot) ? packs.length - packs.indexOf(lot) : 1;
    const count = Math.min(lot.item.count, Math.floor(left / sharers));
    if (count > 0) transfer(context, lot.holder, null, { coins: {}, items: [{ ...lot.item, count }] });
    left -= count;
  }
}

/** What a party uses each time. With nobody present, that is nothing. */
export function neededBy({ records }: Reading, partyId: number, { amount, per }: Supply): number {
  const present = presentIn(records, partyId);
  if (per === 'party') return present.length > 0 ? amount : 0;
  return amount * present.filter(({ id }) => isMount(records, id) === (per === 'mount')).length;
}

/** "1 ration", "4 rations", "3 fuel". */
export function wordAmount(count: number, name: string): string {
  const [first = '', ...rest] = name.toLowerCase().split(' ');
  const isCountedFirst = rest.length === 0 || rest[0] === 'of';
  return counted(count, [isCountedFirst ? singular(first) : first, ...rest].join(' '), name.toLowerCase());
}

function viewStock(context: Reading, party: PartyRow, supply: Supply): StockView {
  const { name, every, unit } = supply;
  const lots = lotsOf(context, party.id, name);
  const count = totalOf(lots);
  const needed = neededBy(context, party.id, supply);
  const lasts = needed > 0 ? Math.floor(count / needed) * every : null;
  const shortFor = lasts === 0 ? (marchOf(party).using[supply.id]?.shortFor ?? 0) : 0;
  return {
    ...supply,
    count,
    needed,
    lasts,
    shortFor,
    summary:
      shortFor > 0
        ? `Short of ${name.toLowerCase()} for ${counted(shortFor, unit)}`
        : wordAmount(count, name) + (lasts === null ? '' : ` · ${counted(lasts, unit)}`),
    carriers: lots.map(({ holder, item }) => ({
      name: holder.kind === 'party' ? 'Stores' : holderName(context, holder),
      count: item.count,
    })),
  };
}

export function stocksOf(context: Reading, party = partyIn(context.records)): StockView[] {
  return context.records.supplies.all().map((supply) => viewStock(context, party, supply));
}
