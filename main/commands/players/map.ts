import { createHash } from 'node:crypto';
import { cellAt, cellKey } from '../../../shared/grid.ts';
import { forPlayers } from '../../../shared/map-blocks.ts';
import type { Cell, Grid, MapPath, Point } from '../../../shared/map.ts';
import type { CutWanted, PlayerMap } from '../../../shared/views/player.ts';
import type { Records } from '../../campaign/records.ts';
import { markedForPlayers } from '../hearsay/marks.ts';

/** So many cells each way from the party. More could not be read across a table, and a map may have a million. */
const REACH = 40;
/** In the grid's units: how finely a drawn line is followed to the edge of what is known. */
const LINE_STEP = 0.2;
const MOST_STEPS = 2000;

type KnownLand = { map: Omit<PlayerMap, 'party'>; cut: CutWanted | null };

/** The stretches of a list in which every item is kept, each as its first index and the one after its last. */
function stretchesOf<Item>(items: Item[], isKept: (item: Item) => boolean): [from: number, to: number][] {
  const stretches: [number, number][] = [];
  items.forEach((item, at) => {
    if (!isKept(item)) return;
    const last = stretches.at(-1);
    if (last?.[1] === at) last[1]++;
    else stretches.push([at, at + 1]);
  });
  return stretches;
}

function finely(line: Point[]): Point[] {
  return line.flatMap((to, at) => {
    const from = line[at - 1] ?? to;
    const steps = Math.min(MOST_STEPS, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / LINE_STEP)) || 1;
    return Array.from({ length: steps }, (_unused, step) => ({
      x: from.x + ((to.x - from.x) * (step + 1)) / steps,
      y: from.y + ((to.y - from.y) * (step + 1)) / steps,
    }));
  });
}

/** `known` tells of each cell whether it is open to view. A stretch that lies wholly in concealed ones is left out. */
export function knownStretches(
  grid: Grid,
  { kind, label, cells, line }: MapPath,
  known: Map<string, boolean>,
): MapPath[] {
  const isKnown = (cell: Cell): boolean => known.has(cellKey(cell));
  const isOpen = (cell: Cell): boolean => known.get(cellKey(cell)) === true;
  if (!cells.some(isOpen)) return [];
  if (line?.length) {
    const points = finely(line);
    return stretchesOf(points, (point) => isKnown(cellAt(grid, point))).flatMap(([from, to]) => {
      const part = points.slice(from, to);
      const crossed = new Set(part.map((point) => cellKey(cellAt(grid, point))));
      const own = cells.filter((cell) => crossed.has(cellKey(cell)));
      return own.some(isOpen) ? { kind, label, cells: own, line: part } : [];
    });
  }
  // One cell more at each end tells only by which edge the path leaves, which anyone there can see.
  return stretchesOf(cells, isKnown)
    .filter(([from, to]) => cells.slice(from, to).some(isOpen))
    .map(([from, to]) => ({ kind, label, cells: cells.slice(Math.max(0, from - 1), to + 1) }));
}

/** While the party `isLost`, no cell is told as visited, which would show where it really is. */
export function knownLand(records: Records, mapId: number, around: Cell, isLost: boolean): KnownLand | null {
  const map = records.maps.get(mapId);
  if (!map) return null;
  const { grid, naming, picture } = map;
  const columns = Array.from({ length: 2 * REACH + 1 }, (_unused, at) => around.col - REACH + at);
  const rows = records.cells.where(
    `mapId = ? AND col IN (SELECT value FROM json_each(?)) AND row BETWEEN ? AND ?
      AND (fog <> 'unknown' OR id IN (SELECT cellId FROM mapMarks WHERE shown)) ORDER BY col, row`,
    ...[mapId, JSON.stringify(columns), around.row - REACH, around.row + REACH],
  );
  const seen = rows.filter(({ fog, concealed }) => fog !== 'unknown' && !(concealed && picture));
  const known = new Map(seen.map((cell) => [cellKey(cell), !cell.concealed]));
  const cells = markedForPlayers(records, rows, forPlayers(rows, picture !== null));
  if (isLost) for (const cell of cells) if (cell.fog === 'visited') cell.fog = 'seen';
  const paths = records.paths.all({ mapId }).flatMap((path) => knownStretches(grid, path, known));
  const cut = picture && seen.length > 0 ? { grid, picture, cells: seen.map(({ col, row }) => ({ col, row })) } : null;
  return {
    map: { grid, naming, cells, paths },
    cut: cut && { key: createHash('sha256').update(JSON.stringify(cut)).digest('hex'), ...cut },
  };
}
