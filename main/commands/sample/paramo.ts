import { cellName, parseCellName } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { freshId, partyIn, type Records } from '../../campaign/records.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { addKit, entryOf, known } from '../kit.ts';
import { CAST } from './paramo-cast.ts';
import { GRID, PATHS, PLACES, SCENERY, STAIRS, START, TERRAIN } from './paramo-map.ts';
import { TABLE, WOLF } from './paramo-table.ts';

export const PARAMO = { id: 'paramo', name: 'El Páramo de la Cobra', ruleset: 'minimal-d6' };

const NAMING = 'number-letter';

function addMap(records: Records): number {
  const mapId = records.maps.insert({ id: freshId(records), name: 'El Páramo', grid: GRID, naming: NAMING });
  for (const cell of TERRAIN) {
    const name = cellName(NAMING, cell);
    const place = PLACES[name] ?? { feature: '', label: '', notes: SCENERY[cell.terrain] ?? '', secret: '' };
    const cellId = records.cells.insert({ mapId, ...cell, source: '', ...place });
    if (name === START) records.parties.update(partyIn(records).id, { cellId });
  }
  for (const { kind, label, through } of PATHS) {
    const cells = through.split(' ').map((name): Cell => known(parseCellName(NAMING, name), name));
    records.paths.insert({ mapId, kind, label, cells });
  }
  return mapId;
}

export function fillParamo(records: Records, ruleset: Ruleset): void {
  const [tableId = null] = addKit(records, ruleset, { cast: CAST, tables: [TABLE] });
  const unset = { mapId: addMap(records), chance: null, tableId: null, forced: null };
  records.encounterRules.insert({ ...unset, kind: 'map', target: '', chance: { in: 1, of: 2 }, tableId });
  records.encounterRules.insert({ ...unset, kind: 'path', target: 'road', chance: { in: 1, of: 20 } });
  records.encounterRules.insert({ ...unset, kind: 'cell', target: STAIRS, forced: entryOf(records, WOLF) });
}
