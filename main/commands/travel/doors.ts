import { Refusal } from '../../../shared/failure.ts';
import { goingOf, terrainPercent } from '../../../shared/travel.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { Changing, Reading } from '../context.ts';
import { checkOnArrival } from '../play/checks.ts';
import { letEncounterPass } from '../play/meeting.ts';
import { marchIn, putParty, updateMarch } from '../play/party.ts';
import { requireMap } from '../play/places.ts';
import { openTitleOf, refuseInFight, requireWhereabouts } from './conditions.ts';
import { isRooms } from './terrain.ts';

const ENTRANCE = /\b(entrance|entry|gate|gates|door|way in)\b/i;

/** The first room. On a map: where the party last left it, else a cell named as a way in, else the first passable. */
function entranceOf(context: Reading, map: MapRow): CellRow | undefined {
  const { cells } = context.records;
  const mapId = map.id;
  if (isRooms(map)) return cells.first({ mapId }, 'row');
  const door = marchIn(context).doors[mapId];
  const going = goingOf(map);
  const passable = (): CellRow | undefined =>
    cells
      .select<{ id: number; terrain: string }>(
        'SELECT min(id) AS id, terrain FROM cells WHERE mapId = ? GROUP BY terrain ORDER BY id',
        mapId,
      )
      .flatMap(({ id, terrain }) => (terrainPercent(going, terrain) === null ? [] : (cells.get(id) ?? [])))[0];
  return (
    (door && cells.first({ mapId, ...door })) ??
    cells.where("mapId = ? AND label != '' ORDER BY id", mapId).find(({ label }) => ENTRANCE.test(label)) ??
    passable() ??
    cells.first({ mapId })
  );
}

/** Gives the map's name. */
export function enter(context: Changing, mapId: number): string {
  refuseInFight(context);
  const { cell } = requireWhereabouts(context);
  const inner = requireMap(context, mapId);
  if (inner.parentCellId !== cell.id) {
    throw new Refusal('forbidden', `The party’s cell does not open into ${inner.name}.`, { field: 'mapId' });
  }
  const entrance = entranceOf(context, inner);
  if (!entrance) {
    throw new Refusal('forbidden', `${inner.name} has no ${isRooms(inner) ? 'rooms' : 'cells'} yet. Add some on Map.`);
  }
  letEncounterPass(context);
  context.ask.line('travel', `Into ${inner.name}, at ${openTitleOf(inner, entrance)}`);
  const { destination, leg, outside } = marchIn(context);
  const onward = destination?.mapId === cell.mapId ? destination : null;
  const journey = (onward ?? leg) ? { destination: onward, leg } : undefined;
  updateMarch(context, { outside: { ...outside, [cell.id]: journey } });
  putParty(context, entrance);
  checkOnArrival(context, entrance);
  return inner.name;
}

/** Gives the name of the map that is left. */
export function leave(context: Changing): string {
  refuseInFight(context);
  const { map, cell } = requireWhereabouts(context);
  const outside = context.records.cells.get(map.parentCellId ?? 0);
  if (!outside) throw new Refusal('forbidden', `${map.name} does not lie in a cell of another map.`);
  letEncounterPass(context);
  context.ask.line('travel', `Out of ${map.name}, to ${openTitleOf(requireMap(context, outside.mapId), outside)}`);
  updateMarch(context, { doors: { ...marchIn(context).doors, [map.id]: { col: cell.col, row: cell.row } } });
  putParty(context, outside);
  const { [outside.id]: journey, ...others } = marchIn(context).outside;
  if (journey) updateMarch(context, { ...journey, outside: others });
  return map.name;
}
