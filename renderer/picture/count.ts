import type { Cell, Grid, Point } from '../../shared/map.ts';
import { applied, frameOf, gridWith, markedCentres, type Affine, type Span, type Three } from './fit.ts';
import { peaksOf, slopesOf, type Peak } from './spectrum.ts';

/** The greys of the parallelogram that has these corners, squared up to `size` pixels a side. */
export type Sampler = (corners: Three<Point>, size: number) => Float32Array;

const SMALLEST_CELL_PX = 10;
const MOST_STRETCH = 1.5;
const FEWEST_PEAKS = 4;
const ROOT_THIRD = 1 / Math.sqrt(3);

type Wave = [x: number, y: number];

/** Two ways in which each grid repeats, in repeats for each of the map's units. All its others are sums of these. */
const WAVES: Record<Grid['shape'], [Wave, Wave]> = {
  'hex-flat': [
    [2 / 3, 0],
    [1 / 3, ROOT_THIRD],
  ],
  'hex-pointy': [
    [0, 2 / 3],
    [ROOT_THIRD, 1 / 3],
  ],
  square: [
    [1 / 1.6, 0],
    [0, 1 / 1.6],
  ],
};

/**
 * Reads the shape of the printed grid, and how many cells lie between the marks, from how the picture repeats there.
 * Null where nothing does. A `known` grid is kept wherever the picture allows it.
 */
export function countCells(sample: Sampler, marks: Three<Point>, first: Cell, known?: Grid): Span | null {
  const [a, b, c, d] = frameOf(marks);
  const [width, height] = [Math.hypot(a, b), Math.hypot(c, d)];
  const size = Math.min(1024, 2 ** Math.ceil(Math.log2(Math.max(width, height, 64))));
  const peaks = peaksOf(slopesOf(sample(marks, size), size), size);
  const most = (pixels: number): number => Math.min(size / 3, pixels / SMALLEST_CELL_PX + 1);

  const hexes = (['hex-flat', 'hex-pointy'] as const).flatMap((shape) =>
    [true, false].map((pushed) => gridWith(shape, first, pushed)),
  );
  let best: { span: Span; score: number } | null = null;
  for (const grid of [...(known ? [known] : []), ...hexes, gridWith('square', first, false)]) {
    for (let cols = 2; cols <= most(width); cols++) {
      for (let rows = 2; rows <= most(height); rows++) {
        const span = { grid, cols, rows };
        const frame = frameOf(markedCentres(span, first));
        const stretch = width / frame[0] / (height / frame[3]);
        if (stretch > MOST_STRETCH || stretch < 1 / MOST_STRETCH) continue;
        const score = scoreOf(span, frame, peaks);
        if (score > (best?.score ?? 0)) best = { span, score };
      }
    }
  }
  if (!best || best.span.grid === known) return best && best.span;
  return shiftedByEdges(sample, marks, best.span, first);
}

/**
 * How well a grid explains the peaks. A finer grid than the true one explains only some of them, and a coarser one
 * explains the same, but says less by it.
 */
function scoreOf({ grid, cols, rows }: Span, [a, b, c, d]: Affine, peaks: Peak[]): number {
  const repeats = ([x, y]: Wave): Wave => [Math.round(x * a + y * b), Math.round(x * c + y * d)];
  const [[p, q], [r, s]] = [repeats(WAVES[grid.shape][0]), repeats(WAVES[grid.shape][1])];
  const area = p * s - q * r;
  const own = peaks.filter(({ x, y }) => (x * s - y * r) % area === 0 && (y * p - x * q) % area === 0);
  // Peaks in one direction alone are stripes.
  if (own.length < FEWEST_PEAKS || own.every(({ x, y }) => x * own[0]!.y === y * own[0]!.x)) return 0;
  return own.reduce((sum, { strength }) => sum + strength, 0) * Math.log((cols - 1) * (rows - 1));
}

/**
 * Across an odd number of flat columns, both shifts repeat alike. They differ in whether every other column has one
 * more line above the marks or below them. Pointy rows are the same on their side.
 */
function shiftedByEdges(sample: Sampler, [corner, right, below]: Three<Point>, span: Span, first: Cell): Span {
  const { shape } = span.grid;
  const flat = shape === 'hex-flat';
  const [lines, cells] = flat ? [span.cols, span.rows] : [span.rows, span.cols];
  if (shape === 'square' || lines % 2 === 0) return span;

  const size = 256;
  const frame = frameOf(flat ? [corner, right, below] : [corner, below, right]);
  function inkAt(cell: number): number {
    const at = (x: number, off: number): Point => applied(frame, { x, y: (cell + off) / (cells - 1) });
    const greys = sample([at(0, -0.2), at(1, -0.2), at(0, 0.2)], size);
    // Less what the other columns have there, so that a frame around the map counts for nothing.
    const sign = (x: number): number => Math.cos((Math.PI * (lines - 1) * (x + 0.5)) / size);
    const shades = Array.from({ length: size }, (_, y) =>
      greys.subarray(y * size, (y + 1) * size).reduce((sum, grey, x) => sum + grey * sign(x), 0),
    );
    const apart = size / 8;
    return Math.max(...shades.slice(apart).map((shade, y) => Math.abs(shade - shades[y]!)));
  }
  return { ...span, grid: gridWith(shape, first, inkAt(-1) <= inkAt(cells)) };
}
