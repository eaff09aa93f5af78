import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import { NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import type { HoldingRow } from '../../campaign/between/things.ts';
import { type Records } from '../../campaign/records.ts';
import { isInnate } from '../../engine/gear.ts';
import type { Ruled } from '../context.ts';

export const HOLDER_COLUMNS = { character: 'characterId', party: 'partyId', cell: 'cellId', pile: 'pileId' } as const;

export function holdingOf(records: Records, { kind, id }: Holder): HoldingRow | undefined {
  return records.holdings.first({ [HOLDER_COLUMNS[kind]]: id });
}

/** Undefined once the holder is gone. */
export function nameIfAny(records: Records, { kind, id }: Holder): string | undefined {
  if (kind === 'character') return records.characters.get(id)?.name;
  if (kind === 'party') return records.parties.get(id)?.name;
  if (kind === 'pile') return records.piles.get(id)?.name;
  const cell = records.cells.get(id);
  const map = cell && records.maps.get(cell.mapId);
  return map && `${cellName(map.naming, cell)}${cell.label && ` (${cell.label})`}`;
}

export function holderName({ records }: Ruled, holder: Holder): string {
  const name = nameIfAny(records, holder);
  if (name === undefined) throw new Refusal('not-found', `That ${holder.kind} is no longer in the campaign.`);
  return name;
}

export function goodsOf({ records }: Ruled, holder: Holder): Goods {
  const { coins, items } = holdingOf(records, holder) ?? NO_GOODS;
  return { coins, items: holder.kind === 'character' ? (records.characters.get(holder.id)?.items ?? []) : items };
}

/** All that can change hands: not claws, nor what has run out. */
export function portableGoodsOf(context: Ruled, holder: Holder): Goods {
  const { coins, items } = goodsOf(context, holder);
  const isOwnPart = (item: Goods['items'][number]): boolean =>
    holder.kind === 'character' && isInnate(context.ruleset, item);
  return { coins, items: items.filter((item) => item.count > 0 && !isOwnPart(item)) };
}

/** A party, a player character or a follower. */
export function isOnPartySide(records: Records, holder: Holder | null): boolean {
  if (holder?.kind !== 'character') return holder?.kind === 'party';
  return records.characters.get(holder.id)?.role === 'pc' || records.members.get(holder.id) !== undefined;
}

/** Gives a copy of a character a purse like the original's. */
export function copyPurse(records: Records, fromId: number, toId: number): void {
  const purse = records.holdings.first({ characterId: fromId });
  if (purse) records.holdings.insert({ ...purse, id: undefined, characterId: toId, stashed: NO_GOODS });
}
