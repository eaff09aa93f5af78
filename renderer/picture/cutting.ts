import type { InputOf } from '../../shared/commands/index.ts';
import { cellKey, centreOf, cornersOf, neighboursOf } from '../../shared/grid.ts';
import type { Cell } from '../../shared/map.ts';
import type { CutWanted } from '../../shared/views/player.ts';
import { boxAround } from '../map/layout.ts';
import { shapeOf } from '../map/draw/scene.ts';
import { base64Of } from '../ui/upload.ts';

const LONGEST_SIDE = 3840;
/** So many pixels are taken off the open side of every edge, so that none is left that is partly covered. */
const TRIM = 1.5;
const QUALITY = 0.9;

type Box = InputOf<'players.cut'>['box'];

function penOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  if (!pen) throw new Error('There is not enough memory to draw the players’ map.');
  return pen;
}

/** In the picture's pixels, and within it. */
function boxOf({ grid, picture, cells }: CutWanted, toPixels: DOMMatrix): Box {
  const corners = cornersOf(grid);
  const { left, top, right, bottom } = boxAround(
    cells.flatMap((cell) => {
      const { x, y } = centreOf(grid, cell);
      return corners.map((corner) => toPixels.transformPoint({ x: x + corner.x, y: y + corner.y }));
    }),
  );
  const span = (from: number, to: number, size: number): [number, number] => {
    const start = Math.min(size - 1, Math.max(0, Math.floor(from)));
    return [start, Math.max(1, Math.min(size, Math.ceil(to)) - start)];
  };
  const [[x, width], [y, height]] = [span(left, right, picture.width), span(top, bottom, picture.height)];
  return { left: x, top: y, width, height };
}

function coveredNeighbours({ grid, cells }: CutWanted): Cell[] {
  const open = new Set(cells.map(cellKey));
  const around = cells.flatMap((cell) => neighboursOf(grid, cell)).filter((cell) => !open.has(cellKey(cell)));
  return [...new Map(around.map((cell) => [cellKey(cell), cell])).values()];
}

/** The pixels of the open cells, and no others. They are cut at full size, since shrinking blends neighbours. */
export async function cutPicture(image: ImageBitmap, wanted: CutWanted): Promise<InputOf<'players.cut'>> {
  const { key, grid, picture, cells } = wanted;
  const toPixels = new DOMMatrix(picture.toMap).inverse();
  const box = boxOf(wanted, toPixels);
  const outlineOf = (some: Cell[]): Path2D => {
    const outline = new Path2D();
    outline.addPath(shapeOf(grid, some), toPixels);
    return outline;
  };

  const pen = penOf(box.width, box.height);
  pen.translate(-box.left, -box.top);
  pen.fill(outlineOf(cells));
  pen.globalCompositeOperation = 'destination-out';
  pen.lineWidth = 2 * TRIM;
  pen.lineJoin = pen.lineCap = 'round';
  pen.stroke(outlineOf(coveredNeighbours(wanted)));
  pen.globalCompositeOperation = 'source-in';
  pen.drawImage(image, 0, 0, picture.width, picture.height);

  const scale = Math.min(1, LONGEST_SIDE / Math.max(box.width, box.height));
  const small = scale < 1 ? penOf(Math.ceil(box.width * scale), Math.ceil(box.height * scale)) : pen;
  if (small !== pen) {
    small.imageSmoothingQuality = 'high';
    small.drawImage(pen.canvas, 0, 0, small.canvas.width, small.canvas.height);
  }
  const base64 = await base64Of(await small.canvas.convertToBlob({ type: 'image/webp', quality: QUALITY }));
  if (base64 === null) throw new Error('The players’ map could not be read back.');
  return { key, box, base64 };
}
