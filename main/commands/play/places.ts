import { Refusal } from '../../../shared/failure.ts';
import { cellName } from '../../../shared/cell-names.ts';
import { neighboursOf } from '../../../shared/grid.ts';
import type { CellView, LinkView, PartyPlace } from '../../../shared/views/maps.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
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

export function viewCell(context: Reading, cell: CellRow): CellView {
  const { records } = context;
  const { mapId, col, row, terrain, source, features, label, notes, secret, region, fog, concealed } = cell;
  const inner = records.maps.first({ parentCellId: cell.id });
  const name = cellName(requireMap(context, mapId).naming, cell);
  const crossing = pathsThrough(records, mapId, cell);
  const paths = [...new Set(crossing.map((path) => path.kind))];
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
