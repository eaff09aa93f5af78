import { cellAt, centreOf, cornersOf } from '../../shared/grid.ts';
import type { Cell, Point } from '../../shared/map.ts';
import { applied, inverted } from './fit.ts';
import type { Laying } from './laying.svelte.ts';

/** Where the picture's top left corner is on the screen, and how large one of its pixels is there. */
export type View = Point & { scale: number };

/** A colour that few maps are drawn in. */
const LINE = '#d6127e';
const SAMPLE_TINT = '#5c9a4a';
const MOST_DRAWN = 12_000;
const NAMED_FROM_PX = 17;

/** Draws the picture, and over it whatever of the grid is in view. `tint` washes every other cell, as a sample. */
export function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap, view: View, laying: Laying, tint = 0): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const sheet = [view.x, view.y, bitmap.width * view.scale, bitmap.height * view.scale] as const;
  pen.fillStyle = 'white';
  pen.fillRect(...sheet);
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(bitmap, ...sheet);

  const { toMap, extent } = laying;
  if (!toMap) return;
  const { grid } = laying.span;
  const [a, b, c, d, e, f] = inverted(toMap).map((part) => part * view.scale) as typeof toMap;
  const toScreen: typeof toMap = [a, b, c, d, e + view.x, f + view.y];
  const seen = [0, width].flatMap((x) => [0, height].map((y) => cellAt(grid, applied(inverted(toScreen), { x, y }))));
  const range = (axis: keyof Cell): [number, number] => [
    Math.max(extent.from[axis], Math.min(...seen.map((cell) => cell[axis])) - 1),
    Math.min(extent.to[axis], Math.max(...seen.map((cell) => cell[axis])) + 1),
  ];
  const [[left, right], [top, bottom]] = [range('col'), range('row')];
  // Far out on a very fine grid, every so many cells stand for the rest.
  const step = Math.ceil(Math.sqrt(Math.max(1, (right - left) * (bottom - top)) / MOST_DRAWN));
  const unit = Math.hypot(a, b);
  const corners = cornersOf(grid);

  Object.assign(pen, { strokeStyle: LINE, lineWidth: 1, textAlign: 'center', font: '600 10px sans-serif' });
  for (let row = top; row <= bottom; row += step) {
    for (let col = left; col <= right; col += step) {
      const centre = centreOf(grid, { col, row });
      pen.beginPath();
      for (const corner of corners) {
        const { x, y } = applied(toScreen, { x: centre.x + corner.x, y: centre.y + corner.y });
        pen.lineTo(x, y);
      }
      pen.closePath();
      if (tint > 0 && (col + row) & 1) {
        Object.assign(pen, { globalAlpha: tint, fillStyle: SAMPLE_TINT }).fill();
      }
      Object.assign(pen, { globalAlpha: 0.75, fillStyle: LINE }).stroke();
      pen.globalAlpha = 1;
      const low = applied(toScreen, { x: centre.x, y: centre.y + 0.7 });
      if (unit >= NAMED_FROM_PX) pen.fillText(laying.nameOf({ col, row }), low.x, low.y);
    }
  }
  for (const cell of laying.before?.written ?? []) {
    const { x, y } = applied(toScreen, centreOf(grid, cell));
    pen.beginPath();
    pen.arc(x, y, Math.min(5, unit / 3), 0, 2 * Math.PI);
    pen.fill();
  }
}
