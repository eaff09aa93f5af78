import { centreOf } from '../../shared/grid.ts';
import type { Cell, Grid, Picture, Point } from '../../shared/map.ts';

export type Affine = Picture['toMap'];

/** A corner, the far end of its row, and the far end of its column. */
export type Three<Thing> = [Thing, Thing, Thing];

/** The grid between three marks. The counts include the marked cells. */
export type Span = { grid: Grid; cols: number; rows: number };

export function applied([a, b, c, d, e, f]: Affine, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function inverted([a, b, c, d, e, f]: Affine): Affine {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** The one stretch, turn and slant that takes each of three points to its partner. */
function between(from: Three<Point>, to: Three<Point>): Affine {
  const [back, forth] = [inverted(frameOf(from)), frameOf(to)];
  const moved = (x: number, y: number): Point => applied(forth, applied(back, { x, y }));
  return frameOf([moved(0, 0), moved(1, 0), moved(0, 1)]);
}

/** Takes the unit square to the parallelogram that has these three corners. */
export function frameOf([corner, across, down]: Three<Point>): Affine {
  return [across.x - corner.x, across.y - corner.y, down.x - corner.x, down.y - corner.y, corner.x, corner.y];
}

export function markedCells({ cols, rows }: Span, first: Cell): Three<Cell> {
  return [first, { col: first.col + cols - 1, row: first.row }, { col: first.col, row: first.row + rows - 1 }];
}

export function markedCentres(span: Span, first: Cell): Three<Point> {
  return markedCells(span, first).map((cell) => centreOf(span.grid, cell)) as Three<Point>;
}

/** From the picture's pixels to the map, given the cell that the first mark is on. */
export function fit(marks: Three<Point>, span: Span, first: Cell): Affine {
  return between(marks, markedCentres(span, first));
}

/** What is wrong with where the marks lie, if anything. */
export function faultOf(marks: Three<Point>): string | null {
  const [a, b, c, d] = frameOf(marks);
  const sine = (a * d - b * c) / (Math.hypot(a, b) * Math.hypot(c, d));
  if (!(Math.abs(sine) > 0.3)) return 'The three marks lie nearly in one line. They should make a corner, at mark 1.';
  return sine < 0 ? 'The map would be mirrored. Mark 2 belongs to the right of mark 1, and mark 3 below it.' : null;
}

/** Whether the column (flat) or row (pointy) after this cell's is the one that is pushed down or right. */
export function pushesNext({ shape, shift }: Grid, cell: Cell): boolean {
  return shift === ((shape === 'hex-flat' ? cell.col : cell.row) & 1 ? 'even' : 'odd');
}

export function gridWith(shape: Grid['shape'], cell: Cell, nextIsPushed: boolean): Grid {
  if (shape === 'square') return { shape, shift: null };
  return { shape, shift: pushesNext({ shape, shift: 'odd' }, cell) === nextIsPushed ? 'odd' : 'even' };
}
