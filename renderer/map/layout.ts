import { cellAt, centreOf, cornersOf } from '../../shared/grid.ts';
import { grown } from '../../shared/map-blocks.ts';
import type { Cell, Extent, Grid, Picture, Point } from '../../shared/map.ts';

export type Box = { left: number; top: number; right: number; bottom: number };

/** The point of the map that is in the middle, and how many pixels one of the grid's units takes. */
export type View = Point & { scale: number };

/** In pixels. */
export type Frame = { width: number; height: number };

export function boxAround(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The box around some cells and any picture under them, in the grid's units. */
export function boundsOf(grid: Grid, { from, to }: Extent, picture?: Picture | null): Box {
  // The first two lines hold a shifted one and a plain one.
  const lines = (first: number, last: number): number[] => [first, Math.min(first + 1, last), last];
  const centres = lines(from.col, to.col).flatMap((col) =>
    lines(from.row, to.row).map((row) => centreOf(grid, { col, row })),
  );
  const corners = centres.flatMap((centre) =>
    cornersOf(grid).map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })),
  );
  return boxAround([...corners, ...(picture ? pictureCorners(picture) : [])]);
}

function pictureCorners({ width, height, toMap: [a, b, c, d, e, f] }: Picture): Point[] {
  return [0, width].flatMap((x) => [0, height].map((y) => ({ x: a * x + c * y + e, y: b * x + d * y + f })));
}

/** From one column to the next, and from one row to the next. */
export function pitchOf(grid: Grid): Point {
  const [first, third] = [centreOf(grid, { col: 0, row: 0 }), centreOf(grid, { col: 2, row: 2 })];
  return { x: (third.x - first.x) / 2, y: (third.y - first.y) / 2 };
}

/** What a frame shows, in the grid's units. */
export function boxOf({ x, y, scale }: View, { width, height }: Frame): Box {
  const [across, down] = [width / 2 / scale, height / 2 / scale];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The first and last column and row that can show in a box. */
export function spanOf(grid: Grid, { left, top, right, bottom }: Box): Extent {
  return grown({ from: cellAt(grid, { x: left, y: top }), to: cellAt(grid, { x: right, y: bottom }) }, 1);
}

/** A cell's outline as SVG path data, at `size` times the cell's own. */
export function outlineOf(grid: Grid, cell: Cell, size = 1): string {
  const centre = centreOf(grid, cell);
  const corners = cornersOf(grid).map(({ x, y }) => pointData({ x: centre.x + x * size, y: centre.y + y * size }));
  return `M${corners.join(' ')}z`;
}

export function pointData({ x, y }: Point): string {
  return `${x.toFixed(3)} ${y.toFixed(3)}`;
}
