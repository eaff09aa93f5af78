import { cellName } from '../../../shared/cell-names.ts';
import type { mapCommands } from '../../../shared/commands/maps.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Cell } from '../../../shared/map.ts';
import { MOST_ROOMS } from '../../../shared/painting.ts';
import { counted } from '../../../shared/words.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import { BLANK_CELL } from '../../campaign/rows-of/maps.ts';
import { readRooms } from '../../import/rooms.ts';
import type { Handlers, Reading } from '../context.ts';
import { keepingCellLinks } from '../notes/cell-links.ts';
import { forEachParty } from '../parties/finding.ts';
import { marchIn, updateMarch } from '../play/party.ts';
import { requireCell, requireMap } from '../play/places.ts';

type Rooms = Pick<typeof mapCommands, 'map.rooms' | 'map.addRooms' | 'map.moveRoom'>;

const OPENING_LENGTH = 200;

function requireRoomList(context: Reading, mapId: number): MapRow {
  const map = requireMap(context, mapId);
  if (map.naming.style !== 'rooms') throw new Refusal('forbidden', `${map.name} is not a list of rooms.`);
  return map;
}

export function roomsOf({ records }: Reading, map: MapRow): CellRow[] {
  return records.cells.all({ mapId: map.id }, { by: 'row' });
}

/** Numbers the rooms from 1, in this order. Their encounter rules, and what the party remembers of them, follow. */
export function renumber(context: Reading, { id: mapId, naming }: MapRow, rooms: CellRow[]): void {
  const { records } = context;
  const moves = rooms
    .map((room, index) => ({ room, row: index + 1 }))
    .filter(({ room, row }) => room.row !== row)
    .map((move) => ({
      ...move,
      rules: records.encounterRules.all({ mapId, kind: 'cell', target: cellName(naming, move.room) }),
    }));
  // No two may share a number even for a moment, so all step aside first.
  for (const sign of [-1, 1]) {
    for (const { room, row, rules } of moves) {
      const target = cellName(naming, { col: 0, row: sign * row });
      records.cells.update(room.id, { row: sign * row });
      for (const rule of rules) records.encounterRules.update(rule.id, { target });
    }
  }
  const now = ({ row }: Cell): Cell | null => {
    const index = rooms.findIndex((room) => room.row === row);
    return index < 0 ? null : { col: 0, row: index + 1 };
  };
  forEachParty(records, () => {
    const { destination, doors } = marchIn(context);
    const { [mapId]: door, ...otherDoors } = doors;
    if (door) {
      const moved = now(door);
      updateMarch(context, { doors: moved ? { ...otherDoors, [mapId]: moved } : otherDoors });
    }
    if (destination?.mapId === mapId) {
      const moved = now(destination);
      updateMarch(context, { destination: moved && { mapId, ...moved }, leg: null });
    }
  });
}

export const roomHandlers: Handlers<Rooms> = {
  'map.rooms': ({ mapId }, context) =>
    roomsOf(context, requireRoomList(context, mapId)).map(({ id, row, label, notes, features, fog, secret }) => ({
      id,
      row,
      label,
      opening: notes.slice(0, OPENING_LENGTH),
      features,
      fog,
      hasSecret: secret !== '',
      opensInto: context.records.maps.first({ parentCellId: id })?.name ?? null,
    })),

  'map.addRooms'({ mapId, text }, context) {
    const { cells } = context.records;
    requireRoomList(context, mapId);
    const firstRow = cells.count({ mapId }) + 1;
    const rooms = readRooms(text, firstRow);
    if (rooms.length === 0)
      throw new Refusal('invalid', 'Type the name of a room, or paste a list.', { field: 'text' });
    if (firstRow + rooms.length - 1 > MOST_ROOMS) {
      throw new Refusal('invalid', `A list may have ${counted(MOST_ROOMS, 'room')} at most.`, { field: 'text' });
    }
    rooms.forEach((room, index) => cells.insert({ ...BLANK_CELL, mapId, col: 0, row: firstRow + index, ...room }));
    return { label: `Add ${counted(rooms.length, 'room')}`, result: { firstRow } };
  },

  'map.moveRoom'({ mapId, row, to }, context) {
    const map = requireRoomList(context, mapId);
    const room = requireCell(context, { mapId, col: 0, row });
    const others = roomsOf(context, map).filter(({ id }) => id !== room.id);
    keepingCellLinks(context.records, () => renumber(context, map, others.toSpliced(to - 1, 0, room)));
    return { label: `Move ${room.label || `room ${row}`}` };
  },
};
