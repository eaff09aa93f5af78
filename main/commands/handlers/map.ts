import { parse } from 'node:path';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { mapCommands } from '../../../shared/commands/world.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey, cellName, parseCellName } from '../../../shared/grid.ts';
import type { MapCell } from '../../../shared/map.ts';
import type { Scope } from '../../../shared/tables.ts';
import { freshId, partyIn } from '../../campaign/records.ts';
import { readMap, type ImportedMap } from '../../import/map.ts';
import { wordScope } from '../../world/checks.ts';
import { startingCell } from '../../world/start.ts';
import type { Handlers, Reading } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { requireCell, requireMap, rulesOf, viewCell } from '../play/places.ts';
import { requireTable } from '../play/tables.ts';

function readUpload({ file, beside }: ParsedInputOf<'map.preview'>): ImportedMap & { name: string } {
  const bytesOf = ({ base64 }: { base64: string }): Uint8Array => Buffer.from(base64, 'base64');
  const map = readMap(bytesOf(file), (wanted) => {
    const included = beside.find(({ name }) => name === wanted.split(/[/\\]/).at(-1));
    return included ? bytesOf(included) : null;
  });
  return { ...map, name: parse(file.name).name.slice(0, 200) || 'Map' };
}

function drawn({ col, row, terrain, feature, label }: MapCell): MapCell {
  return { col, row, terrain, feature, label };
}

function commonestFirst(names: string[]): { name: string; cells: number }[] {
  return [...Map.groupBy(names, (name) => name)]
    .map(([name, same]) => ({ name, cells: same.length }))
    .sort((a, b) => b.cells - a.cells);
}

/** With the one spelling of its target that a rule is kept under. */
function settledScope(context: Reading, mapId: number, { kind, target }: Scope): Scope {
  const { naming } = requireMap(context, mapId);
  if (kind !== 'cell') return { kind, target: kind === 'map' ? '' : target };
  const cell = parseCellName(naming, target);
  if (!cell) throw new Refusal('invalid', `“${target}” is not the name of a cell.`, { field: 'scope.target' });
  return { kind, target: cellName(naming, requireCell(context, { mapId, ...cell })) };
}

export const mapHandlers: Handlers<typeof mapCommands> = {
  'map.list': (_input, { records }) =>
    records.maps.all().map(({ id, name }) => ({ id, name, cells: records.cells.count({ mapId: id }) })),

  'map.view': ({ mapId }, context) => ({
    ...requireMap(context, mapId),
    cells: context.records.cells.all({ mapId }).map(drawn),
    paths: context.records.paths.all({ mapId }).map(({ kind, label, cells }) => ({ kind, label, cells })),
  }),

  'map.cell': (place, context) => viewCell(context, requireCell(context, place)),

  'map.preview'(input) {
    const map = readUpload(input);
    return { ...map, cells: map.cells.map(drawn) };
  },

  'map.import'(input, { records }) {
    const { grid, naming, cells, paths, warnings, name: fromFile } = readUpload(input);
    const name = input.name ?? fromFile;
    const mapId = records.maps.insert({ id: freshId(records), name, grid, naming });
    const party = partyIn(records);
    const start = party.cellId === null ? startingCell(cells) : undefined;
    for (const cell of cells) {
      const cellId = records.cells.insert({ mapId, ...drawn(cell), source: cell.source, notes: '', secret: '' });
      if (cell === start) records.parties.update(party.id, { cellId, checked: null, encounter: null });
    }
    for (const { kind, label, cells: route } of paths) records.paths.insert({ mapId, kind, label, cells: route });
    return { label: `Import the map ${name}`, result: { mapId, name, cells: cells.length, warnings } };
  },

  'map.rename'({ mapId, name }, context) {
    context.records.maps.update(requireMap(context, mapId).id, { name });
    return { label: `Rename the map to ${name}` };
  },

  'map.delete'({ mapId }, context) {
    const { name } = requireMap(context, mapId);
    context.records.maps.delete({ id: mapId });
    return { label: `Delete the map ${name}` };
  },

  'map.editCell'({ mapId, col, row, ...change }, context) {
    context.records.cells.update(requireCell(context, { mapId, col, row }).id, change);
    return { label: `Edit ${cellName(requireMap(context, mapId).naming, { col, row })}` };
  },

  'map.rules'({ mapId }, context) {
    const { records } = context;
    const cells = records.cells.all({ mapId: requireMap(context, mapId).id });
    const onMap = new Set(cells.map(cellKey));
    const crossings = [...Map.groupBy(records.paths.all({ mapId }), (path) => path.kind)].flatMap(([kind, paths]) =>
      [...onMap.intersection(new Set(paths.flatMap((path) => path.cells.map(cellKey))))].map(() => kind),
    );
    return {
      rules: rulesOf(context, mapId),
      terrains: commonestFirst(cells.map((cell) => cell.terrain)),
      pathKinds: commonestFirst(crossings),
    };
  },

  'map.setRule'({ mapId, chance, tableId, forced, ...input }, context) {
    const { records } = context;
    const scope = settledScope(context, mapId, input.scope);
    if (chance && chance.in > chance.of) {
      throw new Refusal('invalid', `A chance of ${chance.in} in ${chance.of} is more than certain.`, {
        field: 'chance',
      });
    }
    if (tableId) requireTable(context, tableId);
    const before = records.encounterRules.first({ mapId, ...scope });
    const id =
      before?.id ?? records.encounterRules.insert({ mapId, ...scope, chance: null, tableId: null, forced: null });
    const stored = forced && new Bestiary(records).store(forced, before?.forced);
    records.encounterRules.update(id, { chance, tableId, forced: stored });
    records.encounterRules.delete({ id, chance: null, tableId: null, forced: null });
    return { label: `Set encounters for ${wordScope(scope)}` };
  },
};
