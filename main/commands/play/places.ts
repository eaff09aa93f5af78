import { Refusal } from '../../../shared/failure.ts';
import { cellName, neighboursOf, sameCell } from '../../../shared/grid.ts';
import type { EncounterRule } from '../../../shared/tables.ts';
import type { CellView, PartyPlace } from '../../../shared/views/world.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import { checkAt } from '../../world/checks.ts';
import type { Reading } from '../context.ts';
import { Bestiary } from './bestiary.ts';

export function requireMap({ records }: Reading, id: number): MapRow {
  const map = records.maps.get(id);
  if (!map) throw new Refusal('not-found', 'That map is no longer in the campaign.', { field: 'mapId' });
  return map;
}

export function requireCell(context: Reading, { mapId, col, row }: PartyPlace): CellRow {
  const { name, naming } = requireMap(context, mapId);
  const cell = context.records.cells.first({ mapId, col, row });
  if (!cell) throw new Refusal('not-found', `${name} has no cell ${cellName(naming, { col, row })}.`);
  return cell;
}

export function cellsAround(context: Reading, cell: CellRow): CellRow[] {
  const { mapId } = cell;
  return neighboursOf(requireMap(context, mapId).grid, cell).flatMap(
    ({ col, row }) => context.records.cells.first({ mapId, col, row }) ?? [],
  );
}

export function rulesOf({ records }: Reading, mapId: number): EncounterRule[] {
  let bestiary: Bestiary | undefined;
  return records.encounterRules.all({ mapId }).map(({ kind, target, chance, tableId, forced }) => ({
    scope: { kind, target },
    chance,
    tableId,
    forced: forced && (bestiary ??= new Bestiary(records)).read(forced),
  }));
}

export function viewCell(context: Reading, cell: CellRow): CellView {
  const { records } = context;
  const { mapId, col, row, terrain, source, feature, label, notes, secret } = cell;
  const name = cellName(requireMap(context, mapId).naming, cell);
  const crossing = records.paths.all({ mapId }).filter((path) => path.cells.some((other) => sameCell(other, cell)));
  const paths = [...new Set(crossing.map((path) => path.kind))];
  const { table, ...check } = checkAt(rulesOf(context, mapId), { name, terrain, paths });
  const named = table && { ...table, name: records.rollTables.get(table.id)?.name ?? '' };
  return {
    mapId,
    col,
    row,
    name,
    terrain,
    source,
    feature,
    label,
    notes,
    secret,
    paths,
    check: { ...check, table: named },
  };
}
