import { cellKey, centreOf } from '../../shared/grid.ts';
import type { Cell, Grid, MapDrawing, Point } from '../../shared/map.ts';
import { boxAround, pointData, type Box } from './layout.ts';
import { scatter } from './scatter.ts';

/** One pass of the pen along a path. Lengths are in the grid's units. */
type Stroke = { colour: string; width: number; dashes?: string };

const BROWN = 'light-dark(#63452a, #d8bd92)';
const RED = 'light-dark(#9a3b2e, #e0907e)';
const VIOLET = 'light-dark(#644a7c, #bba3d6)';

/** From the lowest to the highest, so that a road crosses over a river. */
const PENS: { kinds: RegExp; strokes: Stroke[] }[] = [
  { kinds: /canyon|chasm|gorge/i, strokes: [{ colour: BROWN, width: 0.24, dashes: '0.035 0.075' }] },
  { kinds: /river|stream|creek|brook|canal/i, strokes: [{ colour: 'light-dark(#5589a8, #5f96b6)', width: 0.11 }] },
  { kinds: /border|boundary|frontier/i, strokes: [{ colour: RED, width: 0.07, dashes: '0.3 0.1 0.07 0.1' }] },
  { kinds: /trail|track|path/i, strokes: [{ colour: BROWN, width: 0.065, dashes: '0.17 0.12' }] },
  {
    kinds: /road|highway|street/i,
    strokes: [
      { colour: 'light-dark(#63452a, #17120c)', width: 0.19 },
      { colour: 'light-dark(#f8eed3, #c9ad7f)', width: 0.1 },
    ],
  },
];

const SPARE_DASHES = ['0.07 0.075', '0.46 0.12', '0.2 0.07 0.07 0.07 0.07 0.1', '0.3 0.28'];
/** How far a path strays from a cell's centre, so that it winds and two kinds seldom hide each other. */
const WANDER = 0.34;

/** All the paths of one kind, as SVG path data. */
export type Network = {
  kind: string;
  strokes: Stroke[];
  /** Of those that run through centres, the part within the cell of this key. */
  piecesAt: (key: string) => string;
  /** Those that have a line of their own. */
  lines: { box: Box; outline: string }[];
  /** Every cell that any of them passes, by its key. */
  crossed: Map<string, Cell>;
};

export function networksOf({ grid, paths }: Pick<MapDrawing, 'grid' | 'paths'>): Network[] {
  const kinds = [...new Set(paths.map((path) => path.kind))];
  const penOf = (kind: string): number => PENS.findIndex((pen) => pen.kinds.test(kind));
  const others = kinds.filter((kind) => penOf(kind) < 0);
  return kinds
    .toSorted((a, b) => penOf(a) - penOf(b))
    .map((kind) => {
      const spare = { colour: VIOLET, width: 0.07, dashes: SPARE_DASHES[others.indexOf(kind) % SPARE_DASHES.length] };
      const own = paths.filter((path) => path.kind === kind);
      const routes = own.filter(({ line }) => !line?.length).map(({ cells }) => cells);
      return {
        kind,
        strokes: PENS[penOf(kind)]?.strokes ?? [spare],
        piecesAt: piecesOf(grid, kind, routes),
        lines: own.flatMap(({ line }) => (line?.length ? [lineOf(line)] : [])),
        crossed: new Map(own.flatMap(({ cells }) => cells.map((cell) => [cellKey(cell), cell] as const))),
      };
    });
}

function lineOf(points: Point[]): Network['lines'][number] {
  const { left, top, right, bottom } = boxAround(points);
  const box = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  return { box, outline: `M${points.map(pointData).join(' ')}` };
}

/** Cut at the cells' edges, a path ends where the map does, and a stretch that several share is drawn once. */
function piecesOf(grid: Grid, kind: string, routes: Cell[][]): Network['piecesAt'] {
  const passes = Map.groupBy(
    routes.flatMap((route) => route.map((cell, at) => ({ cell, beside: [route[at - 1], route[at + 1]] }))),
    ({ cell }) => cellKey(cell),
  );
  function pieceOf({ cell, beside }: { cell: Cell; beside: (Cell | undefined)[] }): string {
    const here = waypoint(grid, kind, cell);
    const [from, to] = beside
      .map((other = cell) => waypoint(grid, kind, other))
      .map((other) => pointData({ x: (here.x + other.x) / 2, y: (here.y + other.y) / 2 }))
      .sort();
    return `M${from}Q${pointData(here)} ${to}`;
  }

  // Each is worked out when it comes into view, so that a large map opens as soon as a small one.
  const known = new Map<string, string>();
  return (key) => {
    const through = passes.get(key);
    if (through && !known.has(key)) known.set(key, [...new Set(through.map(pieceOf))].join(''));
    return known.get(key) ?? '';
  };
}

function waypoint(grid: Grid, kind: string, cell: Cell): Point {
  const { x, y } = centreOf(grid, cell);
  const stray = (axis: string): number => (scatter(`${cellKey(cell)}${kind}${axis}`) - 0.5) * WANDER;
  return { x: x + stray('x'), y: y + stray('y') };
}
