import { cellName, parseCellName } from '../../../shared/cell-names.ts';
import type { Cell, Naming } from '../../../shared/map.ts';
import type { Going } from '../../../shared/travel.ts';
import { freshId, type CellRow, type Records } from '../../campaign/records.ts';
import { BLANK_CELL, PLAIN_MAP } from '../../campaign/rows-of/maps.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { addKit, entryOf, known } from '../kit.ts';
import { putParty } from '../play/party.ts';
import { addBooks, MARKED_CELL } from './paramo-books.ts';
import { CAST } from './paramo-cast.ts';
import { addLair, LAIR_CELL } from './paramo-lair.ts';
import { GRID, PATHS, PLACES, regionOf, SCENERY, SEEN, STAIRS, START, TERRAIN, VISITED } from './paramo-map.ts';
import { NOTES } from './paramo-notes.ts';
import { TABLE, WOLF } from './paramo-table.ts';
import { ROOMS, TEMPLE, TEMPLE_TABLE } from './paramo-temple.ts';

export const PARAMO = { id: 'paramo', name: 'El Páramo de la Cobra', ruleset: 'minimal-d6' };

const NAMING: Naming = { style: 'number-letter' };

/** Every cell takes one part of the day, on the road or off it. The notes of most are only scenery. */
const GOING: Partial<Going> = {
  terrains: Object.fromEntries(TERRAIN.map(({ terrain }) => [terrain, 100])),
  paths: { road: 100 },
  haltsAt: 'places',
};

const UNSET = { chance: null, tableId: null, forced: null };

function cellNamed(records: Records, mapId: number, name: string): CellRow {
  return known(records.cells.first({ mapId, ...known(parseCellName(NAMING, name), name) }), name);
}

function addMap(records: Records): number {
  const mapId = records.maps.insert({
    ...PLAIN_MAP,
    id: freshId(records),
    name: 'El Páramo',
    grid: GRID,
    naming: NAMING,
    going: GOING,
  });
  for (const cell of TERRAIN) {
    const name = cellName(NAMING, cell);
    const place = PLACES[name] ?? { label: '', notes: SCENERY[cell.terrain] ?? '', secret: '' };
    const fog = VISITED.includes(name) ? 'visited' : SEEN.includes(name) ? 'seen' : 'unknown';
    records.cells.insert({ ...BLANK_CELL, mapId, ...cell, ...place, region: regionOf(cell), fog });
  }
  putParty({ records }, cellNamed(records, mapId, START));
  for (const { kind, label, through } of PATHS) {
    const cells = through.split(' ').map((name): Cell => known(parseCellName(NAMING, name), name));
    records.paths.insert({ mapId, kind, label, cells });
  }
  return mapId;
}

function addTemple(records: Records, door: CellRow, tableId: number | null): void {
  const mapId = records.maps.insert({
    ...PLAIN_MAP,
    id: freshId(records),
    name: TEMPLE.name,
    grid: { shape: 'square', shift: null },
    naming: { style: 'rooms' },
    parentCellId: door.id,
  });
  records.encounterRules.insert({ ...UNSET, mapId, kind: 'map', target: '', chance: { in: 1, of: 6 }, tableId });
  for (const [index, { always, ...room }] of ROOMS.entries()) {
    const row = index + 1;
    records.cells.insert({ ...BLANK_CELL, mapId, col: 0, row, ...room });
    if (!always) continue;
    const forced = entryOf(records, always);
    records.encounterRules.insert({ ...UNSET, mapId, kind: 'cell', target: String(row), forced });
  }
}

export function fillParamo(records: Records, ruleset: Ruleset): void {
  const [tableId = null, templeTableId = null] = addKit(records, ruleset, {
    cast: CAST,
    tables: [TABLE, TEMPLE_TABLE],
  });
  const unset = { ...UNSET, mapId: addMap(records) };
  records.encounterRules.insert({ ...unset, kind: 'map', target: '', chance: { in: 1, of: 2 }, tableId });
  records.encounterRules.insert({ ...unset, kind: 'path', target: 'road', chance: { in: 1, of: 20 } });
  records.encounterRules.insert({ ...unset, kind: 'cell', target: STAIRS, forced: entryOf(records, WOLF) });
  addTemple(records, cellNamed(records, unset.mapId, TEMPLE.door), templeTableId);
  addLair(records, cellNamed(records, unset.mapId, LAIR_CELL).id);
  addBooks({ records, ruleset }, cellNamed(records, unset.mapId, MARKED_CELL).id);
  for (const note of NOTES) records.notes.insert({ id: freshId(records), ...note });
}
