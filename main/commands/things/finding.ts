import { Refusal } from '../../../shared/failure.ts';
import { addCoins, type Coins, type Currency, type Holder } from '../../../shared/things.ts';
import { folded, listed } from '../../../shared/words.ts';
import { partyIdIn, partyIn, type Records } from '../../campaign/records.ts';
import { membershipOf } from '../company/members.ts';
import type { Ruled } from '../context.ts';
import { cellCalled } from '../named.ts';
import { holderName, isOnPartySide } from './holders.ts';
import { currenciesIn } from './money.ts';

function cellsNamed(records: Records, name: string): { id: number }[] {
  const map = records.maps.get(records.cells.get(partyIn(records).cellId ?? 0)?.mapId ?? 0) ?? records.maps.first();
  const cell = map && cellCalled(records, map, name);
  if (cell) return [cell];
  return records.cells.where("label <> ''").filter(({ label }) => folded(label) === folded(name));
}

export function findHolder(context: Ruled, wanted: string | Holder, field: string): Holder {
  const { records } = context;
  if (typeof wanted !== 'string') {
    holderName(context, wanted);
    return wanted;
  }
  if (folded(wanted) === 'party') return { kind: 'party', id: partyIdIn(records) };
  const named = (rows: { id: number; name: string }[]): { id: number }[] =>
    rows.filter(({ name }) => folded(name) === folded(wanted));
  const searches: [Holder['kind'], () => { id: number }[]][] = [
    ['character', () => named(records.characters.where("role <> 'template'"))],
    ['party', () => named(records.parties.all())],
    ['pile', () => named(records.piles.where('id IN (SELECT pileId FROM holdings)'))],
    ['cell', () => cellsNamed(records, wanted)],
  ];
  for (const [kind, search] of searches) {
    const [found, other] = search();
    if (other) throw new Refusal('invalid', `More than one ${kind} is called “${wanted}”.`, { field });
    if (found) return { kind, id: found.id };
  }
  throw new Refusal('not-found', `No character, party, pile or cell is called “${wanted}”.`, { field });
}

export function findCurrency(context: Ruled, wanted: string, field = 'coins'): Currency {
  const currencies = currenciesIn(context);
  const found =
    currencies.find(({ short, name }) => [short, name].map(folded).includes(folded(wanted))) ??
    currencies.find(({ id }) => id === wanted);
  if (found) return found;
  const known = listed(currencies.map(({ short }) => short));
  throw new Refusal('not-found', `This campaign has no currency “${wanted}”. It has ${known}.`, { field });
}

export function findCoins(context: Ruled, byName: Coins): Coins {
  return Object.entries(byName).reduce<Coins>(
    (coins, [name, count]) => addCoins(coins, { [findCurrency(context, name).id]: count }),
    {},
  );
}

/** For an input that the window gives by id, and a script by name. */
export function coinsMeant(context: Ruled, given: Coins, field: string): Coins {
  const ids = currenciesIn(context).map(({ id }) => id);
  return Object.entries(given).reduce<Coins>((coins, [word, count]) => {
    if (count === 0) return coins;
    return addCoins(coins, { [ids.includes(word) ? word : findCurrency(context, word, field).id]: count });
  }, {});
}

/** The id of the cell where a holder is. An NPC is taken to be with the party in hand. */
export function groundOf(records: Records, holder: Holder): number | null {
  if (holder.kind === 'cell') return holder.id;
  if (holder.kind === 'pile') return records.piles.get(holder.id)?.cellId ?? null;
  if (holder.kind === 'party') return records.parties.get(holder.id)?.cellId ?? null;
  if (!isOnPartySide(records, holder)) return partyIn(records).cellId;
  const { cellId, partyId } = membershipOf(records, holder.id);
  return cellId ?? records.parties.get(partyId)?.cellId ?? null;
}
