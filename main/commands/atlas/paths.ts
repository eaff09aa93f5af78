import type { mapCommands } from '../../../shared/commands/maps.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { Cell, Grid } from '../../../shared/map.ts';
import { sameGrid } from '../../../shared/regridding.ts';
import { counted, listed } from '../../../shared/words.ts';
import type { MapRow, PathRow } from '../../campaign/rows-of/maps.ts';
import { joinedUp, piecesOutside, spliced, withoutBacktracks } from '../../world/path-edits.ts';
import type { Handlers, Reading } from '../context.ts';
import { cellsUnder, requireDrawnMap } from './cells.ts';

type Paths = Pick<typeof mapCommands, 'map.drawPath' | 'map.erasePaths' | 'map.namePath' | 'map.deletePath'>;

const LONGEST_STROKE = 20_000;

function requirePath({ records }: Reading, id: number): PathRow {
  const path = records.paths.get(id);
  if (!path) throw new Refusal('not-found', 'That path is no longer on the map.', { field: 'pathId' });
  return path;
}

function lengthOf(cells: Cell[]): number {
  return cells.reduce((sum, cell, index) => {
    const before = cells[index - 1] ?? cell;
    return sum + Math.max(Math.abs(cell.col - before.col), Math.abs(cell.row - before.row));
  }, 1);
}

/** Cells keep their columns and rows. Paths keep their cells, and gain any that now lie between. */
export function setGrid({ records }: Reading, map: MapRow, grid: Grid): void {
  if (sameGrid(grid, map.grid)) return;
  records.maps.update(map.id, { grid });
  for (const { id, cells } of records.paths.all({ mapId: map.id })) {
    records.paths.update(id, { cells: joinedUp(grid, cells), line: null });
  }
}

export const pathHandlers: Handlers<Paths> = {
  'map.drawPath'({ mapId, kind, label, cells: stroke }, context) {
    const { paths } = context.records;
    const { grid } = requireDrawnMap(context, mapId);
    if (lengthOf(stroke) > LONGEST_STROKE) {
      throw new Refusal('invalid', `One stroke may cross ${counted(LONGEST_STROKE, 'cell')} at most.`);
    }
    const cells = withoutBacktracks(joinedUp(grid, stroke));
    if (cells.length < 2 || cellsUnder(context, mapId, cells).length === 0) {
      throw new Refusal('invalid', `To draw the ${kind}, drag from one cell of the map to another.`);
    }
    for (const old of paths.all({ mapId, kind })) {
      const continues = !old.line && (!label || !old.label || label === old.label);
      const longer = continues && spliced(old.cells, cells);
      if (!longer) continue;
      paths.update(old.id, { cells: longer, label: label || old.label });
      return { label: `Extend ${label || old.label || `the ${kind}`}` };
    }
    paths.insert({ mapId, kind, label, cells });
    return { label: `Draw ${label || `the ${kind}`}` };
  },

  'map.erasePaths'({ mapId, kind, cells }, context) {
    const { paths } = context.records;
    const { grid } = requireDrawnMap(context, mapId);
    const erased = new Set(cells.map(cellKey));
    const cut = paths.all({ mapId, kind }).filter((path) => path.cells.some((cell) => erased.has(cellKey(cell))));
    for (const path of cut) {
      paths.delete({ id: path.id });
      for (const piece of piecesOutside(grid, path, erased)) paths.insert({ mapId, ...piece });
    }
    const names = new Set(cut.map(({ label }) => label));
    const gone = [...names].filter((label) => label && !paths.first({ mapId, kind, label }));
    const lost = gone.length > 0 ? `Nothing is left of ${listed(gone)}. Undo brings it back.` : null;
    return { label: `Erase ${kind}`, result: { remark: cut.length === 0 ? `No ${kind} runs there.` : lost } };
  },

  'map.namePath'({ pathId, label }, context) {
    const { kind } = requirePath(context, pathId);
    context.records.paths.update(pathId, { label });
    return { label: label ? `Name the ${kind} ${label}` : `Clear the name of the ${kind}` };
  },

  'map.deletePath'({ pathId }, context) {
    const { kind, label } = requirePath(context, pathId);
    context.records.paths.delete({ id: pathId });
    return { label: `Delete ${label || `the ${kind}`}` };
  },
};
