import { cellName } from '../../../shared/cell-names.ts';
import type { mapCommands } from '../../../shared/commands/maps.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Cell } from '../../../shared/map.ts';
import { MOST_FEATURES, type Paint } from '../../../shared/painting.ts';
import { counted, listed } from '../../../shared/words.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import { BLANK_CELL } from '../../campaign/rows-of/maps.ts';
import { flooded } from '../../world/flood.ts';
import type { Handlers } from '../context.ts';
import { keepingCellLinks } from '../notes/cell-links.ts';
import { requireCell } from '../play/places.ts';
import { cellsUnder, checkCellCount, deleteCells, distinct, holdsParty, requireDrawnMap, writingIn } from './cells.ts';

type Painting = Pick<typeof mapCommands, 'map.paint' | 'map.fill' | 'map.addCells' | 'map.removeCells'>;

const MOST_NAMED = 5;

function labelOf(paint: Paint, verb: 'Paint' | 'Fill with'): string {
  if (paint.layer === 'fog') return `Mark as ${paint.word}`;
  if (paint.layer === 'feature') return `${paint.erase ? 'Erase' : 'Place'} ${paint.word}`;
  return paint.word ? `${verb} ${paint.word}` : `Clear the ${paint.layer}`;
}

function painted(map: MapRow, cell: CellRow, paint: Paint): Partial<CellRow> {
  if (paint.layer !== 'feature') return { [paint.layer]: paint.word };
  const others = cell.features.filter((feature) => feature !== paint.word);
  if (paint.erase) return { features: others };
  if (others.length >= MOST_FEATURES) {
    throw new Refusal(
      'forbidden',
      `${cellName(map.naming, cell)} has ${MOST_FEATURES} features, the most that a cell may.`,
    );
  }
  return { features: [paint.word, ...others] };
}

function sparedWords(map: MapRow, spared: CellRow[]): string {
  const names = spared.slice(0, MOST_NAMED).map((cell) => cellName(map.naming, cell));
  if (spared.length > MOST_NAMED) names.push(`${spared.length - MOST_NAMED} more`);
  return `Kept ${listed(names)}: the brush spares the party’s cell, and any that holds more than paint. The Cell tab can remove one.`;
}

export const paintingHandlers: Handlers<Painting> = {
  'map.paint'({ mapId, cells, paint }, context) {
    const map = requireDrawnMap(context, mapId);
    for (const cell of cellsUnder(context, mapId, cells))
      context.records.cells.update(cell.id, painted(map, cell, paint));
    return { label: labelOf(paint, 'Paint') };
  },

  'map.fill'({ paint, ...place }, context) {
    const { cells } = context.records;
    const { grid } = requireDrawnMap(context, place.mapId);
    const start = requireCell(context, place);
    // A new region has no border to stop at, so it keeps to the terrain too.
    const bounds = paint.layer === 'region' ? (['region', 'terrain'] as const) : [paint.layer];
    const alike = cells.select<Cell & { id: number }>(
      `SELECT id, col, row FROM cells WHERE mapId = ? AND ${bounds.map((column) => `${column} = ?`).join(' AND ')}`,
      place.mapId,
      ...bounds.map((column) => start[column]),
    );
    for (const { id } of flooded(grid, alike, start)) cells.update(id, { [paint.layer]: paint.word });
    return { label: labelOf(paint, 'Fill with') };
  },

  'map.addCells'({ mapId, cells, terrain }, context) {
    const { records } = context;
    requireDrawnMap(context, mapId);
    const added = distinct(cells).filter((cell) => !records.cells.first({ mapId, ...cell }));
    checkCellCount(records.cells.count({ mapId }) + added.length);
    keepingCellLinks(records, () => {
      for (const cell of added) records.cells.insert({ ...BLANK_CELL, mapId, ...cell, terrain });
    });
    return { label: `Add ${counted(added.length, 'cell')}` };
  },

  'map.removeCells'({ mapId, cells }, context) {
    const map = requireDrawnMap(context, mapId);
    const { spared = [], bare = [] } = Object.groupBy(cellsUnder(context, mapId, cells), (cell) =>
      holdsParty(context, cell) || writingIn(context, map, cell).length > 0 ? 'spared' : 'bare',
    );
    keepingCellLinks(context.records, () => deleteCells(context, map, bare));
    const remark = spared.length > 0 ? sparedWords(map, spared) : null;
    return { label: `Remove ${counted(bare.length, 'cell')}`, result: { remark } };
  },
};
