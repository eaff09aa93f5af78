import type { mapViewCommands } from '../../../shared/commands/map-views.ts';
import { abridged, BLOCK_SIDE, forPlayers } from '../../../shared/map-blocks.ts';
import type { MapCell } from '../../../shared/map.ts';
import type { CellRow, Records } from '../../campaign/records.ts';
import { extentIn } from '../atlas/cells.ts';
import type { Handlers, Reads } from '../context.ts';
import { markedForGm, markedForPlayers, shownMarks, wordMark } from '../hearsay/marks.ts';
import { requireMap } from '../play/places.ts';

function drawn({ col, row, terrain, features, label, region, fog, concealed }: MapCell): MapCell {
  return { col, row, terrain, features, label, region, fog, concealed };
}

/** The columns or rows of a block, as JSON. */
function linesOf(block: number, step: number): string {
  return JSON.stringify(Array.from({ length: BLOCK_SIDE }, (_, index) => (block * BLOCK_SIDE + index) * step));
}

function innerMaps(records: Records): Map<number, string> {
  const inner = records.maps.select<{ parentCellId: number; name: string }>(
    'SELECT parentCellId, name FROM maps WHERE parentCellId IS NOT NULL',
  );
  return new Map(inner.map(({ parentCellId, name }) => [parentCellId, name]));
}

function linkNames({ characters, rollTables }: Records, { links }: CellRow): string[] {
  return links.flatMap(({ kind, id }) => (kind === 'table' ? rollTables : characters).get(id)?.name ?? []);
}

export const mapViewHandlers: Handlers<typeof mapViewCommands> = {
  'map.view': ({ mapId }, context) => {
    const { id, name, grid, naming, picture, lifting } = requireMap(context, mapId);
    const paths = context.records.paths
      .all({ mapId })
      .map(({ kind, label, cells, line }) => ({ kind, label, cells, ...(line && { line }) }));
    return { id, name, grid, naming, picture, lifting, paths, extent: extentIn(context.records, mapId) };
  },

  'map.block': ({ mapId, col, row, step, audience }, context) => {
    const { picture } = requireMap(context, mapId);
    const cells = context.records.cells.where(
      'mapId = ? AND col IN (SELECT value FROM json_each(?)) AND row IN (SELECT value FROM json_each(?))',
      mapId,
      linesOf(col, step),
      linesOf(row, step),
    );
    if (audience === 'players')
      return markedForPlayers(context.records, cells, forPlayers(cells, picture !== null)).map(abridged);
    const marks = shownMarks(context.records);
    const inner = innerMaps(context.records);
    return cells.map((cell) =>
      abridged({
        ...markedForGm(drawn(cell), marks.get(cell.id)),
        noted: Boolean(cell.notes || cell.secret),
        opens: inner.has(cell.id),
      }),
    );
  },

  'map.key': ({ mapId, from, to }, context) => {
    const { records } = context;
    const isRooms = requireMap(context, mapId).naming.style === 'rooms';
    const inner = innerMaps(records);
    const marks = shownMarks(records);
    const keyed = records.cells.where(
      `mapId = ? AND col BETWEEN ? AND ? AND row BETWEEN ? AND ?
        AND (? OR label <> '' OR notes <> '' OR secret <> '' OR links <> '[]'
          OR id IN (SELECT parentCellId FROM maps UNION SELECT cellId FROM mapMarks WHERE shown))
        ORDER BY col, row`,
      ...[mapId, from.col, to.col, from.row, to.row, Number(isRooms)],
    );
    return keyed.map((cell) => ({
      ...drawn(cell),
      notes: cell.notes,
      secret: cell.secret,
      marks: marks.get(cell.id)?.map(wordMark) ?? [],
      links: linkNames(records, cell),
      opensInto: inner.get(cell.id) ?? null,
    }));
  },
};

export const mapViewReads: Reads = {
  'map.view': ['maps', 'cellPlaces', 'paths'],
  'map.block': ['maps', 'cells', 'mapMarks'],
  'map.key': ['maps', 'cells', 'characters', 'rollTables', 'mapMarks'],
};
