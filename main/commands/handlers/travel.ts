import type { travelCommands } from '../../../shared/commands/travel.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellName } from '../../../shared/cell-names.ts';
import { neighboursOf, sameCell } from '../../../shared/grid.ts';
import { listed } from '../../../shared/words.ts';
import { campaignIn, partyIn, type CellRow } from '../../campaign/records.ts';
import { nextDawn, nextDusk, wordTime } from '../../world/clock.ts';
import { arrivalCamping, haltsAtNight, legSeconds } from '../../world/legs.ts';
import type { Handlers, Reads, Reading } from '../context.ts';
import { cellCalled, requireCellCalled } from '../named.ts';
import { ofParty } from '../parties/finding.ts';
import { partyTime } from '../parties/time.ts';
import { cellOfParty, marchIn, putParty, updateMarch } from '../play/party.ts';
import { cellsAround, requireCell, requireMap } from '../play/places.ts';
import { conditionsOn, refuseInFight, requireWhereabouts } from '../travel/conditions.ts';
import { enter, leave } from '../travel/doors.ts';
import { viewMarch } from '../travel/march-view.ts';
import { settingHandlers } from '../travel/settings.ts';
import { isRooms, landOf, legsBetween } from '../travel/terrain.ts';
import { journey, step } from '../travel/walking.ts';
import { dayAndPart } from './clock.ts';

function neighbourNamed(context: Reading, name: string): CellRow {
  const { map, cell: from } = requireWhereabouts(context);
  const { naming } = map;
  const to = cellCalled(context.records, map, name);
  const adjoins = (cell: CellRow): boolean =>
    isRooms(map) ? cell.id !== from.id : neighboursOf(map.grid, from).some((other) => sameCell(other, cell));
  if (to && adjoins(to)) return to;
  const ways = cellsAround(context, from).map((cell) => cellName(naming, cell));
  throw new Refusal(
    'forbidden',
    `From ${cellName(naming, from)} the party can step to ${listed(ways, 'or') || 'no other cell'}, but not to ${name}.`,
    { field: 'to' },
  );
}

function destinationNamed(context: Reading, name: string | undefined): CellRow {
  const { map } = requireWhereabouts(context);
  if (name === undefined) {
    const { destination } = marchIn(context);
    if (destination?.mapId === map.id) return requireCell(context, destination);
    throw new Refusal('invalid', `The party has no destination on ${map.name}. Name a cell.`, { field: 'to' });
  }
  return requireCellCalled(context.records, map, name, 'to');
}

function whereabouts(context: Reading): { at: string; day: number; part: string; encounter: string | null } {
  const { map, cell } = requireWhereabouts(context);
  const encounter = partyIn(context.records).encounter?.text ?? null;
  return { at: cellName(map.naming, cell), ...dayAndPart(context), encounter };
}

export const travelHandlers: Handlers<typeof travelCommands> = {
  ...settingHandlers,

  'travel.move'({ to, faces }, context) {
    refuseInFight(context);
    context.typeAhead(faces);
    step(context, neighbourNamed(context, to));
    const result = whereabouts(context);
    return { label: `Move to ${result.at}`, result };
  },

  'travel.journey'({ to, faces }, context) {
    refuseInFight(context);
    context.typeAhead(faces);
    const destination = destinationNamed(context, to);
    const stops = journey(context, destination);
    const arrived = stops.some(({ kind }) => kind === 'arrived');
    const name = cellName(requireMap(context, destination.mapId).naming, destination);
    return {
      label: `Travel ${arrived ? 'to' : 'toward'} ${name}`,
      result: { ...whereabouts(context), stop: stops[0]?.kind ?? 'arrived', arrived },
    };
  },

  'travel.route'({ mapId, from, to, head = null }, context) {
    const map = requireMap(context, mapId);
    const legs = legsBetween(map, landOf(context.records, map), from, to, head);
    if (typeof legs === 'string') return { kind: 'none', to, because: legs };
    return {
      kind: 'found',
      to,
      cells: legs.map((leg) => leg.to),
      footings: legs.map(({ footing: { percent, diagonal } }) => ({ percent, diagonal })),
      through: [...new Set(legs.map(({ footing }) => footing.name))].filter(Boolean),
    };
  },

  'travel.arrival'({ next, footings }, context) {
    const { day, timekeeping } = campaignIn(context.records);
    const time = partyTime(context.records);
    const conditions = conditionsOn(context, requireWhereabouts(context).map);
    const { leg, halt } = marchIn(context);
    const done = leg && sameCell(leg.meant, next) ? leg.done : 0;
    const seconds = footings.reduce(
      (sum, footing, index) => sum + legSeconds(conditions, { name: '', ...footing }, index === 0 ? done : 0),
      0,
    );
    const isBenighted =
      halt &&
      time >= halt.time &&
      time < nextDawn(day, halt.time) &&
      halt.stops.some(({ kind }) => kind === 'nightfall');
    const dusk = isBenighted ? time : nextDusk(day, time);
    const camping = haltsAtNight(conditions) ? arrivalCamping(day, time, seconds, dusk) : null;
    return {
      seconds,
      at: wordTime(day, time + seconds, timekeeping.calendar),
      camping: camping?.nights
        ? { at: wordTime(day, camping.time, timekeeping.calendar), nights: camping.nights }
        : null,
    };
  },

  'travel.march': (_input, context) => viewMarch(context),

  'travel.rooms'({ mapId }, context) {
    const map = requireMap(context, mapId);
    const rooms = isRooms(map) ? context.records.cells.all({ mapId }, { by: 'row' }) : [];
    return rooms.map((room) => {
      const { col, row, label, notes, concealed } = room;
      return { col, row, name: cellName(map.naming, room), label, notes, concealed, visited: room.fog === 'visited' };
    });
  },

  'travel.setPace'({ pace }, context) {
    updateMarch(context, { pace });
    context.ask.line('travel', `The party takes a ${pace} pace`);
    return { label: `Take a ${pace} pace` };
  },

  'travel.giveUp'(_input, context) {
    updateMarch(context, { destination: null, halt: null });
    return { label: 'Drop the destination' };
  },

  'party.where'(_input, context) {
    const cell = cellOfParty(context);
    return cell ? { mapId: cell.mapId, col: cell.col, row: cell.row } : null;
  },

  'party.put'(place, context) {
    const cell = requireCell(context, place);
    const name = cellName(requireMap(context, place.mapId).naming, cell);
    putParty(context, cell);
    context.ask.line('edit', ofParty(context.records, `The party is put at ${name}`));
    return { label: `Put the party at ${name}` };
  },

  'party.enter': ({ mapId }, context) => ({ label: `Enter ${enter(context, mapId)}` }),
  'party.leave': (_input, context) => ({ label: `Leave ${leave(context)}` }),
};

export const travelReads: Reads = {
  'travel.route': ['cellGround', 'paths', 'maps'],
  'travel.rooms': ['cells', 'maps'],
  'going.view': ['cellGround', 'paths', 'maps'],
};
