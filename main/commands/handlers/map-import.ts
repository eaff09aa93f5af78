import type { mapImportCommands } from '../../../shared/commands/map-import.ts';
import { Refusal } from '../../../shared/failure.ts';
import { regridded } from '../../../shared/regridding.ts';
import { counted } from '../../../shared/words.ts';
import { freshId, partyIn } from '../../campaign/records.ts';
import { PLAIN_MAP } from '../../campaign/rows-of/maps.ts';
import { listed } from '../../import/wording.ts';
import { startingCell } from '../../world/start.ts';
import { TIED_TO_CELLS } from '../atlas/cells.ts';
import type { Handlers, Reads } from '../context.ts';
import { asTextMapper } from '../map-import/as-text-mapper.ts';
import { insertPaths, newCell } from '../map-import/cells.ts';
import { hold, letGo, readSource } from '../map-import/held.ts';
import { planMerge, viewMerge } from '../map-import/merge.ts';
import { previewOf } from '../map-import/preview.ts';
import { applyRevision } from '../map-import/revising.ts';
import { planRevision, viewRevision } from '../map-import/revision.ts';
import { putParty } from '../play/party.ts';
import { requireMap } from '../play/places.ts';

export const mapImportHandlers: Handlers<typeof mapImportCommands> = {
  'map.hold': ({ file }) => hold(file),

  'map.letGo'({ keys }) {
    letGo(keys);
    return null;
  },

  'map.preview': (input) => previewOf(readSource(input)),

  'map.import'(input, context) {
    const { records } = context;
    const file = readSource(input);
    const { name = file.name, grid = file.grid, naming = file.naming } = input;
    const mapId = records.maps.insert({ ...PLAIN_MAP, id: freshId(records), name, grid, naming });
    const terrains = new Map(input.terrains);
    const cells = file.cells.map((entry) => {
      const cell = newCell(mapId, entry, terrains);
      return Object.assign(cell, { id: records.cells.insert(cell) });
    });
    insertPaths(records, mapId, regridded(file.paths, file.grid, grid));
    const start = partyIn(records).cellId === null && startingCell(cells);
    if (start) putParty(context, start);
    return { label: `Import the map ${name}`, result: { mapId, name, cells: cells.length, warnings: file.warnings } };
  },

  'map.revisionPlan': (input, context) => viewRevision(planRevision(context, input)),

  'map.revise'(input, context) {
    const revision = planRevision(context, input);
    applyRevision(context, revision, input.keepPaths);
    const { id: mapId, name } = revision.map;
    const { cells, warnings } = readSource(input);
    return { label: `Revise the map ${name}`, result: { mapId, name, cells: cells.length, warnings } };
  },

  'map.mergePlan': (input, context) => viewMerge(planMerge(context, input)),

  'map.mergeKey'(input, context) {
    const { cells } = context.records;
    const { map, matched, edits, unmatched } = planMerge(context, input);
    const added = unmatched.filter(({ placed }) => placed && input.addCells);
    const left = unmatched.filter(({ placed }) => !placed || !input.addCells).map(({ name }) => name);
    if (matched + added.length === 0)
      throw new Refusal('invalid', `${map.name} has no cell of the key’s: ${listed(left)}.`);
    for (const { cell, change } of edits) cells.update(cell.id, change);
    for (const { row } of added) cells.insert(row);
    const warnings = [...readSource(input).warnings];
    if (left.length > 0)
      warnings.push(`Left out ${counted(left.length, 'cell')} that ${map.name} lacks: ${listed(left)}.`);
    const result = { mapId: map.id, name: map.name, cells: matched + added.length, warnings };
    return { label: `Merge a key onto ${map.name}`, result };
  },

  'map.asTextMapper'({ mapId }, context) {
    const { cells, paths } = context.records;
    const map = requireMap(context, mapId);
    if (map.naming.style === 'rooms')
      throw new Refusal('forbidden', `${map.name} is a list of rooms, which Text Mapper cannot draw.`);
    return asTextMapper(map, cells.all({ mapId }), paths.all({ mapId }));
  },
};

export const mapImportReads: Reads = {
  'map.hold': [],
  'map.letGo': [],
  'map.preview': [],
  'map.revisionPlan': ['maps', 'cells', 'paths', 'encounterRules', 'parties', ...TIED_TO_CELLS],
  'map.mergePlan': ['maps', 'cells'],
  'map.asTextMapper': ['maps', 'cells', 'paths'],
};
