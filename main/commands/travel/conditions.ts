import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import { goingOf, wayfaringOf, type Wayfaring, type Weather } from '../../../shared/travel.ts';
import { campaignIn, type CellRow, type MapRow } from '../../campaign/records.ts';
import type { Conditions } from '../../world/legs.ts';
import { ridingOf } from '../company/riding.ts';
import type { Reading } from '../context.ts';
import { cellOfParty, marchIn } from '../play/party.ts';
import { requireMap } from '../play/places.ts';
import { isRooms } from './terrain.ts';

export function wayfaringIn({ records }: Reading): Wayfaring {
  return wayfaringOf(campaignIn(records));
}

export function requireWhereabouts(context: Reading): { map: MapRow; cell: CellRow } {
  const cell = cellOfParty(context);
  if (!cell) throw new Refusal('forbidden', 'The party is not on a map. Import one, or put them on one.');
  return { map: requireMap(context, cell.mapId), cell };
}

export function refuseInFight({ records }: Reading): void {
  if (records.fights.first())
    throw new Refusal('forbidden', 'A fight is running. End or park it before the party moves on.');
}

/** Weather, mounts and getting lost are for open country, not for a dungeon or a town. */
export function isOpenCountry(map: MapRow): boolean {
  return map.parentCellId === null && !isRooms(map);
}

export function weatherOn(context: Reading, map: MapRow): Weather | null {
  const { on, kinds, today } = wayfaringIn(context).weather;
  return on && isOpenCountry(map) ? (kinds[today] ?? null) : null;
}

export function conditionsOn(context: Reading, map: MapRow): Conditions {
  const { day } = campaignIn(context.records);
  const mounts = isOpenCountry(map) ? ridingOf(context)?.percent : undefined;
  return { day, going: goingOf(map), pace: marchIn(context).pace, weather: weatherOn(context, map), mounts };
}

/** "3B, Santa Brígida". */
export function titleOf({ naming }: MapRow, cell: CellRow): string {
  return [cellName(naming, cell), cell.label || cell.terrain].filter(Boolean).join(', ');
}

/** As `titleOf`, for a log line that the players may see. */
export function openTitleOf(map: MapRow, cell: CellRow): string {
  return titleOf(map, cell.concealed ? { ...cell, label: '' } : cell);
}
