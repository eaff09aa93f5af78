import { Refusal } from '../../../shared/failure.ts';
import { cellName } from '../../../shared/cell-names.ts';
import { neighboursOf } from '../../../shared/grid.ts';
import { goingOf, pathPercent } from '../../../shared/travel.ts';
import type { CellView, LinkView, PartyPlace } from '../../../shared/views/maps.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { Surroundings } from '../../world/checks.ts';
import type { Reading } from '../context.ts';
import { pathsThrough } from './courses.ts';
import { checkInForce } from './in-force.ts';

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
  const { grid, naming } = requireMap(context, mapId);
  if (naming.style === 'rooms')
    return context.records.cells.all({ mapId }, { by: 'row' }).filter(({ id }) => id !== cell.id);
  return neighboursOf(grid, cell).flatMap(({ col, row }) => context.records.cells.first({ mapId, col, row }) ?? []);
}

/** Leaves out those whose character or table is gone. */
export function linksOf({ records }: Reading, { links }: Pick<CellRow, 'links'>): LinkView[] {
  return links.flatMap(({ kind, id }) => {
    const linked = kind === 'table' ? records.rollTables.get(id) : records.characters.get(id);
    return linked ? [{ kind, id, name: linked.name }] : [];
  });
}

/** All that decides a cell's check. The kinds of path that are travelled along come first, however they were drawn. */
export function surroundingsOf(context: Reading, cell: CellRow): Surroundings {
  const map = requireMap(context, cell.mapId);
  const kinds = new Set(pathsThrough(context.records, map.id, cell).map(({ kind }) => kind));
  const rankOf = (kind: string): number => Number(pathPercent(goingOf(map), kind) === null);
  const paths = [...kinds].sort().sort((one, other) => rankOf(one) - rankOf(other));
  return { name: cellName(map.naming, cell), terrain: cell.terrain, region: cell.region, paths };
}

export function viewCell(context: Reading, cell: CellRow): CellView {
  const { records } = context;
  const { mapId, col, row, terrain, source, features, label, notes, secret, region, fog, concealed } = cell;
  const inner = records.maps.first({ parentCellId: cell.id });
  const { name, paths } = surroundingsOf(context, cell);
  const crossing = pathsThrough(records, mapId, cell);
  return {
    mapId,
    col,
    row,
    name,
    terrain,
    source,
    features,
    label,
    notes,
    secret,
    region,
    fog,
    concealed,
    links: linksOf(context, cell),
    opensInto: inner ? { id: inner.id, name: inner.name } : null,
    paths,
    ways: crossing.map(({ id, kind, label }) => ({ id, kind, label })),
    check: checkInForce(context, mapId, { name, terrain, region, paths }),
  };
}
