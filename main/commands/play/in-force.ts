import { checkingOf, type Checking } from '../../../shared/encounters.ts';
import type { EncounterRule } from '../../../shared/tables.ts';
import type { CheckView } from '../../../shared/views/encounters.ts';
import { campaignIn, type MapRow } from '../../campaign/records.ts';
import { checkAt, type Surroundings } from '../../world/checks.ts';
import { isNight, readClock } from '../../world/clock.ts';
import type { Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { Bestiary } from './bestiary.ts';
import { cellOfParty } from './party.ts';

export function rulesOf({ records }: Reading, mapId: number): EncounterRule[] {
  let bestiary: Bestiary | undefined;
  return records.encounterRules.all({ mapId }).map(({ kind, target, part = '', chance, tableId, forced }) => ({
    scope: { kind, target },
    part,
    chance,
    tableId,
    forced: forced && (bestiary ??= new Bestiary(records)).read(forced),
  }));
}

/** At the time of the party in hand, unless another is given. */
export function checkInForce(context: Reading, mapId: number, where: Surroundings, at?: number): CheckView {
  const { day } = campaignIn(context.records);
  const time = at ?? partyTime(context.records);
  const when = { part: readClock(day, time).part, isNight: isNight(day, time) };
  const { table, covering, ...check } = checkAt(rulesOf(context, mapId), where, when);
  const nameOf = (id: number): string => context.records.rollTables.get(id)?.name ?? '';
  return {
    ...check,
    table: table && { ...table, name: nameOf(table.id) },
    covering: covering
      .filter(({ chance, tableId }) => chance !== null || tableId !== null)
      .map(({ from, chance, tableId, now }) => ({
        from,
        chance,
        table: tableId === null ? null : nameOf(tableId),
        now,
      })),
  };
}

export function mapOfParty(context: Reading): MapRow | undefined {
  return context.records.maps.get(cellOfParty(context)?.mapId ?? 0);
}

export function checkingHere(context: Reading): Checking {
  return checkingOf(mapOfParty(context));
}
