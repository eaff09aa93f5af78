import { Refusal } from '../../../shared/failure.ts';
import { marchOf } from '../../../shared/travel.ts';
import type { Supply } from '../../../shared/views/supplies.ts';
import { counted } from '../../../shared/words.ts';
import { freshId, partyIdIn } from '../../campaign/records.ts';
import type { Changing, Reading } from '../context.ts';
import { nameKey } from '../loot/reading.ts';
import { transfer } from '../things/holdings.ts';
import { drawOn, lotsOf, neededBy, thingNamed, totalOf } from './stock.ts';

const RATIONS = 'Rations';
const DAILY = { amount: 1, per: 'head', every: 1, unit: 'day' } as const;
/** What a party with none is given as rations are switched on. */
const DAYS_OF_FOOD = 7;

export function wordRate({ amount, per, every, unit }: Supply): string {
  return `${amount} a ${per} every ${every === 1 ? unit : counted(every, unit)}`;
}

function supplyNamed({ records }: Reading, name: string): Supply | undefined {
  return records.supplies.all().find((supply) => nameKey(supply.name) === nameKey(name));
}

export const rationsIn = (context: Reading): Supply | undefined => supplyNamed(context, RATIONS);

export function requireSupply({ records }: Reading, id: number): Supply {
  const supply = records.supplies.get(id);
  if (!supply) throw new Refusal('not-found', 'That supply is no longer counted.', { field: 'id' });
  return supply;
}

export function saveSupply(context: Changing, { id, ...change }: Partial<Supply>): Supply {
  const { records, ask } = context;
  const former = id === undefined ? undefined : requireSupply(context, id);
  const name = change.name ?? former?.name;
  if (name === undefined) throw new Refusal('invalid', 'Say which thing is used up.', { field: 'name' });
  const twin = supplyNamed(context, name);
  if (twin && twin.id !== id) throw new Refusal('invalid', `${twin.name} is a supply already.`, { field: 'name' });
  const { amount, per, every, unit } = former ?? DAILY;
  const supply: Supply = {
    id: id ?? freshId(records),
    name,
    amount: change.amount ?? amount,
    per: change.per ?? per,
    every: change.every ?? every,
    unit: change.unit ?? unit,
  };
  if (former) records.supplies.update(supply.id, supply);
  else records.supplies.insert(supply);
  if (supply.unit !== unit || supply.every !== every) countAfresh(context, supply.id);
  ask.line('edit', `${name} will run down, by ${wordRate(supply)}`);
  return supply;
}

/** What has gone by in one measure says nothing in another. */
function countAfresh({ records }: Changing, id: number): void {
  for (const party of records.parties.all()) {
    const using = Object.fromEntries(Object.entries(marchOf(party).using).filter(([key]) => key !== String(id)));
    records.parties.update(party.id, { march: { ...party.march, using } });
  }
}

export function deleteSupply(context: Changing, { id, name }: Supply): void {
  context.records.supplies.delete({ id });
  countAfresh(context, id);
  context.ask.line('edit', `${name} will no longer run down`);
}

/** Adds to the stores of the party in hand, or takes from all that it carries, until it has so many. */
export function setCount(context: Changing, name: string, count: number): void {
  stock(context, partyIdIn(context.records), name, count, `${name}, changed by hand`);
}

function stock(context: Changing, id: number, name: string, count: number, told: string): void {
  const lots = lotsOf(context, id, name);
  const more = count - totalOf(lots);
  if (more === 0) return;
  context.ask.line('edit', told);
  if (more < 0) return drawOn(context, lots, -more);
  const item = { ...(lots[0]?.item ?? thingNamed(context, name, more)), count: more, equipped: false };
  transfer(context, null, { kind: 'party', id }, { coins: {}, items: [item] }, { gain: false });
}

type RationsChange = { on?: boolean; daily?: number | null; count?: number };

/** The optional rule of travel is a supply like any other. `daily` is for a whole party, or null for one a head. */
export function setRations(context: Changing, { on, daily, count }: RationsChange): void {
  const former = rationsIn(context);
  if (former && (on === false || daily === 0)) {
    deleteSupply(context, former);
  } else if (daily !== 0 && (former ? daily !== undefined : on)) {
    const rate = daily ? { amount: daily, per: 'party' as const } : DAILY;
    const supply = saveSupply(context, { id: former?.id, name: former?.name ?? RATIONS, ...rate });
    const parties = former ? [] : context.records.parties.all();
    for (const { id, name } of parties) {
      const isCounted = count !== undefined && id === partyIdIn(context.records);
      if (isCounted || lotsOf(context, id, RATIONS).length > 0) continue;
      const told = `${parties.length > 1 ? `“${name}”` : 'The party'} packs a week’s food`;
      stock(context, id, RATIONS, DAYS_OF_FOOD * neededBy(context, id, supply), told);
    }
  }
  if (count !== undefined) setCount(context, RATIONS, count);
}
