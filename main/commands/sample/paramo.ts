import { cellName, parseCellName } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { defaultsOf, type Item } from '../../../shared/ruleset.ts';
import { campaignIn, freshId, partyIn, type Records, type StoredEntry } from '../../campaign/records.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { CAST, type Kit } from './paramo-cast.ts';
import { GRID, PATHS, PLACES, SCENERY, STAIRS, START, TERRAIN } from './paramo-map.ts';
import { ROWS, TABLE_NAME, WOLF, type Written } from './paramo-table.ts';

export const PARAMO = { id: 'paramo', name: 'El Páramo de la Cobra', ruleset: 'minimal-d6' };

const NAMING = 'number-letter';

function known<Found>(found: Found | null | undefined, name: string): Found {
  if (found === null || found === undefined) throw new Error(`The sample names ${name}, which does not exist.`);
  return found;
}

function itemsOf({ info }: Ruleset, kit: Kit[]): Item[] {
  const seen = new Set<string>();
  return kit.map((piece) => {
    const item =
      typeof piece === 'string'
        ? known(
            info.gear.find(({ name }) => name === piece),
            piece,
          )
        : piece;
    const kind = known(
      info.itemKinds.find(({ id }) => id === item.kind),
      item.kind,
    );
    const equipped = kind.equipped !== undefined && !seen.has(kind.id);
    seen.add(kind.id);
    const values = { ...defaultsOf(kind.fields), ...item.values };
    return { name: item.name, kind: kind.id, count: item.count ?? 1, equipped, values };
  });
}

function addCast(records: Records, ruleset: Ruleset): void {
  const { options } = campaignIn(records);
  for (const { role, name, look, notes = '', sheet, kit } of CAST) {
    const plain = plainCharacter(ruleset, options, { id: freshId(records), role, name });
    const character = { ...plain, look, notes, sheet: { ...plain.sheet, ...sheet }, items: itemsOf(ruleset, kit) };
    records.characters.insert(unharmed(ruleset, options, character));
  }
}

function entryOf(records: Records, [text, counts = {}]: Written): StoredEntry {
  const creatures = Object.entries(counts).map(([name, count]) => ({
    creatureId: known(records.characters.first({ name }), name).id,
    name,
    count,
  }));
  return { text, creatures, detected: false };
}

function addTable(records: Records): number {
  const tableId = records.rollTables.insert({ id: freshId(records), name: TABLE_NAME, dice: 'd6' });
  ROWS.forEach(([first, afterwards], position) => {
    const face = position + 1;
    const entries = { first: entryOf(records, first), entry: entryOf(records, afterwards) };
    records.tableRows.insert({
      id: freshId(records),
      tableId,
      position,
      min: face,
      max: face,
      ...entries,
      firstUsed: false,
    });
  });
  return tableId;
}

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
  addCast(records, ruleset);
  const tableId = addTable(records);
  const unset = { mapId: addMap(records), chance: null, tableId: null, forced: null };
  records.encounterRules.insert({ ...unset, kind: 'map', target: '', chance: { in: 1, of: 2 }, tableId });
  records.encounterRules.insert({ ...unset, kind: 'path', target: 'road', chance: { in: 1, of: 20 } });
  records.encounterRules.insert({ ...unset, kind: 'cell', target: STAIRS, forced: entryOf(records, WOLF) });
}
