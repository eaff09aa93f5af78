import { HOUR } from '../../../shared/calendar.ts';
import { goingOf, marchOf } from '../../../shared/travel.ts';
import type { Supply } from '../../../shared/views/supplies.ts';
import { partyIn, type MapRow, type PartyRow } from '../../campaign/records.ts';
import type { Changing } from '../context.ts';
import { drawOn, lotsOf, neededBy, totalOf, wordAmount } from './stock.ts';

/** Gives whether the party had enough. Going short is only logged: it never stops the clock or the road. */
function useUp(context: Changing, party: PartyRow, { name }: Supply, usual: number): boolean {
  const { ask } = context;
  const lots = lotsOf(context, party.id, name);
  const count = totalOf(lots);
  const line = ask.line('time', name);
  const needed = Math.max(0, ask.figure('needed', usual));
  drawOn(context, lots, needed);
  line.text =
    needed > count
      ? `${party.name} is ${wordAmount(needed - count, name)} short`
      : `${party.name} uses ${wordAmount(needed, name)}, and has ${count - needed || 'none'} left`;
  return needed <= count;
}

/** `gone` is in seconds for what goes by the hour, so that it is always whole. */
function runDown(context: Changing, supply: Supply, partyId: number, gone: number): void {
  const { parties } = context.records;
  const party = parties.get(partyId);
  const needed = neededBy(context, partyId, supply);
  if (!party || needed === 0 || gone <= 0) return;
  const { using } = marchOf(party);
  const period = supply.every * (supply.unit === 'hour' ? HOUR : 1);
  const before = using[supply.id] ?? { toward: 0, shortFor: 0 };
  const times = Math.floor((before.toward + gone) / period);
  let { shortFor } = before;
  if (times > 0) {
    const covered = Math.floor(totalOf(lotsOf(context, partyId, supply.name)) / needed);
    const hadEnough = useUp(context, party, supply, needed * times);
    shortFor = hadEnough ? 0 : (covered > 0 ? 0 : shortFor) + Math.max(1, times - covered) * supply.every;
  }
  const toward = (before.toward + gone) % period;
  parties.update(partyId, { march: { ...party.march, using: { ...using, [supply.id]: { toward, shortFor } } } });
}

function runDownEverywhere(context: Changing, unit: Supply['unit'], gone: number): void {
  const { supplies, parties } = context.records;
  for (const supply of supplies.all({ unit })) for (const { id } of parties.all()) runDown(context, supply, id, gone);
}

export function useSuppliesAtDawn(context: Changing): void {
  runDownEverywhere(context, 'day', 1);
}

export function useSuppliesOver(context: Changing, seconds: number): void {
  runDownEverywhere(context, 'hour', seconds);
}

/** The party in hand has crossed one cell. Where a cell is no miles across, as a room is, it does not count. */
export function useSuppliesOnLeg(context: Changing, map: MapRow): void {
  const { records } = context;
  const { cellMiles } = goingOf(map);
  if (cellMiles === 0) return;
  const { id } = partyIn(records);
  for (const supply of records.supplies.all({ unit: 'cell' })) runDown(context, supply, id, 1);
  for (const supply of records.supplies.all({ unit: 'mile' })) runDown(context, supply, id, cellMiles);
}
