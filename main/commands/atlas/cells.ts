import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { Cell, Extent } from '../../../shared/map.ts';
import { MOST_CELLS } from '../../../shared/painting.ts';
import type { FoundCell, MapWords } from '../../../shared/views/maps.ts';
import { counted, folded } from '../../../shared/words.ts';
import type { CellRow, MapRow, Records } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { cellCalled } from '../named.ts';
import { linksOf, requireMap } from '../play/places.ts';
import { refitMarches } from './marches.ts';

const MOST_FOUND = 12;

export function requireDrawnMap(context: Reading, mapId: number): MapRow {
  const map = requireMap(context, mapId);
  if (map.naming.style === 'rooms') throw new Refusal('forbidden', `${map.name} is a list of rooms, and has no grid.`);
  return map;
}

export function checkCellCount(cells: number): void {
  if (cells <= MOST_CELLS) return;
  throw new Refusal(
    'invalid',
    `That makes ${counted(cells, 'cell')}, and a map may have ${counted(MOST_CELLS, 'cell')} at most.`,
  );
}

export function distinct(cells: Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

/** A stroke may run off the map. */
export function cellsUnder({ records }: Reading, mapId: number, stroke: Cell[]): CellRow[] {
  return distinct(stroke).flatMap(({ col, row }) => records.cells.first({ mapId, col, row }) ?? []);
}

/** The tables that `tiesTo` reads. */
export const TIED_TO_CELLS = [
  'tableResults',
  'preparedCells',
  'holdings',
  'piles',
  'members',
  'parkedFights',
  'mapMarks',
] as const;

/** What is kept elsewhere and would lose its place with the cell, in words. Whatever removes cells asks this first. */
export function tiesTo({ records }: Reading, { id: cellId }: Pick<CellRow, 'id'>): string[] {
  return [
    records.tableResults.first({ cellId }) && 'a pinned result',
    records.preparedCells.first({ cellId }) && 'a prepared encounter',
    records.holdings.first({ cellId }) && 'things stashed there',
    records.piles.all({ cellId }).find(({ id }) => records.holdings.first({ pileId: id })) && 'loot lying there',
    records.members.first({ cellId }) && 'someone left there',
    records.parkedFights.first({ cellId }) && 'a parked fight',
    records.mapMarks.first({ cellId }) && 'a mark for the players',
  ].filter((words) => words !== undefined);
}

/** What the GM has put in a cell beyond paint, in words. */
export function writingIn(context: Reading, map: MapRow, cell: CellRow): string[] {
  const { records } = context;
  const inner = records.maps.first({ parentCellId: cell.id });
  return [
    cell.label && `the name “${cell.label}”`,
    cell.notes && 'notes',
    cell.secret && 'a secret',
    cell.features.length > 0 && counted(cell.features.length, 'feature'),
    linksOf(context, cell).length > 0 && 'links',
    records.encounterRules.first({ mapId: map.id, kind: 'cell', target: cellName(map.naming, cell) }) &&
      'an encounter rule',
    ...tiesTo(context, cell),
    inner && `the way into ${inner.name}`,
  ].filter((words): words is string => !!words);
}

export function holdsParty({ records }: Reading, cell: CellRow): boolean {
  return !!records.parties.first({ cellId: cell.id });
}

export function deleteCells({ records }: Reading, map: MapRow, cells: CellRow[]): void {
  if (map.naming.style !== 'rooms' && cells.length >= records.cells.count({ mapId: map.id })) {
    throw new Refusal('forbidden', 'A map needs one cell at least. To be rid of it all, delete the map.');
  }
  for (const cell of cells) {
    records.encounterRules.delete({ mapId: map.id, kind: 'cell', target: cellName(map.naming, cell) });
    records.cells.delete({ id: cell.id });
  }
  refitMarches(records, map.id);
}

export function findCells({ records }: Reading, map: MapRow, text: string): FoundCell[] {
  const { id: mapId, naming } = map;
  const named = cellCalled(records, map, text);
  if (named) return [{ col: named.col, row: named.row, name: cellName(naming, named), label: named.label }];
  const sought = folded(text);
  const rank = ({ label }: { label: string }): number =>
    folded(label) === sought ? -1 : folded(label).indexOf(sought);
  return records.cells
    .select<Cell & { label: string }>("SELECT col, row, label FROM cells WHERE mapId = ? AND label != ''", mapId)
    .filter(({ label }) => folded(label).includes(sought))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_FOUND)
    .map((cell) => ({ ...cell, name: cellName(naming, cell) }));
}

export function wordsOn({ records }: Reading, mapId: number): MapWords {
  const words = (column: string, from: string): string[] =>
    records.cells
      .select<{ word: string }>(
        `SELECT DISTINCT ${column} AS word FROM ${from} WHERE mapId = ? AND word != '' ORDER BY word`,
        mapId,
      )
      .map(({ word }) => word);
  return {
    terrains: words('terrain', 'cells'),
    regions: words('region', 'cells'),
    features: words('value', 'cells, json_each(features)'),
    pathKinds: words('kind', 'paths'),
  };
}

/** Hops along the index from column to column, so that it reads two cells of each and not the whole map. */
const EXTENT = `
  WITH RECURSIVE asked (id) AS (SELECT ?), columns (at) AS (
    SELECT (SELECT min(col) FROM cells WHERE mapId = asked.id) FROM asked
    UNION ALL
    SELECT (SELECT min(col) FROM cells WHERE mapId = asked.id AND col > at) FROM columns, asked WHERE at IS NOT NULL
  )
  SELECT min(at) AS west, max(at) AS east,
    min((SELECT min(row) FROM cells WHERE mapId = asked.id AND col = at)) AS north,
    max((SELECT max(row) FROM cells WHERE mapId = asked.id AND col = at)) AS south
  FROM columns, asked WHERE at IS NOT NULL HAVING count(*) > 0`;

export function extentIn(records: Records, mapId: number): Extent | null {
  const [found] = records.cells.select<Record<'west' | 'east' | 'north' | 'south', number>>(EXTENT, mapId);
  return found ? { from: { col: found.west, row: found.north }, to: { col: found.east, row: found.south } } : null;
}
