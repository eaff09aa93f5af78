import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { MapListing } from '../../../shared/views/maps.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { requireMap } from '../play/places.ts';

export function parentCellOf({ records }: Reading, { parentCellId }: MapRow): CellRow | undefined {
  return parentCellId === null ? undefined : records.cells.get(parentCellId);
}

export function listMaps(context: Reading): MapListing[] {
  const { records } = context;
  const all = records.maps.all().map((map) => {
    const cell = parentCellOf(context, map);
    const parent = cell && {
      mapId: cell.mapId,
      col: cell.col,
      row: cell.row,
      name: cellName(requireMap(context, cell.mapId).naming, cell),
    };
    const { id, name, naming } = map;
    return {
      id,
      name,
      cells: records.cells.count({ mapId: id }),
      isRooms: naming.style === 'rooms',
      parent: parent ?? null,
    };
  });
  const within = (mapId: number | undefined, depth: number): MapListing[] =>
    all
      .filter(({ parent }) => parent?.mapId === mapId)
      .flatMap((map) => [{ ...map, depth }, ...within(map.id, depth + 1)]);
  return within(undefined, 0);
}

/** A cell opens into one map, and a map is entered from one cell. */
export function openInto(context: Reading, cell: CellRow, inner: MapRow | null): void {
  const { maps } = context.records;
  for (let outer: CellRow | undefined = cell; outer; outer = parentCellOf(context, requireMap(context, outer.mapId))) {
    if (outer.mapId !== inner?.id) continue;
    const why = outer === cell ? 'is on' : 'already lies inside';
    throw new Refusal('forbidden', `This cell ${why} ${inner.name}, so it cannot open into it.`, { field: 'innerId' });
  }
  for (const { id } of maps.all({ parentCellId: cell.id }))
    if (id !== inner?.id) maps.update(id, { parentCellId: null });
  if (inner) maps.update(inner.id, { parentCellId: cell.id });
}

/** The inner map that takes this one's place when it is deleted: one with a party somewhere in it, or else the first. */
export function heirOf(context: Reading, { id }: MapRow): MapRow | undefined {
  const { cells, maps, parties } = context.records;
  const within = (mapId: number): MapRow[] => maps.all().filter((map) => parentCellOf(context, map)?.mapId === mapId);
  const occupied = new Set(parties.all().map(({ cellId }) => cells.get(cellId ?? 0)?.mapId));
  const isOccupied = (map: MapRow): boolean => occupied.has(map.id) || within(map.id).some(isOccupied);
  const inner = within(id);
  return inner.find(isOccupied) ?? inner[0];
}
