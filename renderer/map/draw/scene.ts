import { centreOf, cornersOf } from '../../../shared/grid.ts';
import type { Cell, Extent, Grid, MapDrawing, Point } from '../../../shared/map.ts';
import type { Audience, DrawnCell } from '../../../shared/views/map-views.ts';
import type { Box } from '../layout.ts';
import type { Network } from '../lines.ts';
import type { Palette } from '../palette.ts';
import type { Patch } from '../patch.ts';

export type Pen = CanvasRenderingContext2D;

/** All that is drawn. For the players, `patch` must hold only what they may know. */
export type Scene = Omit<MapDrawing, 'cells'> & {
  patch: Patch;
  networks: Network[];
  /** Labels stay inside it. */
  bounds: Box;
  image: CanvasImageSource | null;
  audience: Audience;
  /** Whether the GM is shown what the party has seen. */
  marksFog: boolean;
  palette: Palette;
  /** No label is put over it. */
  party?: Cell | null;
};

/**
 * A scene as one frame has it. The pen works in the grid's units, of which one takes `scale` pixels, and `sharpness`
 * of the device's own. From afar the cells are too many to go through for each frame, and `cells` is null.
 */
export type Shot = Scene & {
  pen: Pen;
  box: Box;
  span: Extent;
  scale: number;
  sharpness: number;
  cells: DrawnCell[] | null;
  /** No other frame follows, so nothing is kept for one. */
  once: boolean;
};

/** Below this scale a cell is only its colour. */
export const NEAR_FROM = 12;

const MOST_SYMBOLS = 3;

export const SERIF = "'Alegreya Variable', Georgia, serif";
export const SANS = "'Source Sans 3 Variable', system-ui, sans-serif";

export function isBlank({ audience }: Scene, cell: DrawnCell): boolean {
  return audience === 'players' && cell.fog === 'unknown';
}

export function groundOf({ palette, marksFog }: Scene, { terrain, fog }: DrawnCell): string {
  return palette.ground(terrain, { veiled: marksFog && fog === 'unknown' });
}

export function showsPicture(scene: Scene, cell: DrawnCell): boolean {
  if (!scene.image) return false;
  return scene.audience === 'gm' || (scene.patch.step === 1 && cell.fog !== 'unknown' && !cell.concealed);
}

/** A cell's first feature, and for the players the symbols of its marks too. */
export function symbolsOf({ audience }: Pick<Scene, 'audience'>, { features }: DrawnCell): string[] {
  return features.slice(0, audience === 'players' ? MOST_SYMBOLS : 1);
}

export function shapeOf(grid: Grid, cells: Cell[]): Path2D {
  const shape = new Path2D();
  const corners = cornersOf(grid);
  for (const cell of cells) {
    const centre = centreOf(grid, cell);
    // Ending where it began is many times quicker than closePath, once a path is long.
    const last = corners.at(-1) ?? centre;
    shape.moveTo(centre.x + last.x, centre.y + last.y);
    for (const { x, y } of corners) shape.lineTo(centre.x + x, centre.y + y);
  }
  return shape;
}

/** Near to, it is worked out from the cells in view; from afar, once for the whole patch. */
export function fromCells<Value>({ cells, patch }: Shot, key: unknown, workOut: (cells: DrawnCell[]) => Value): Value {
  return cells ? workOut(cells) : patch.keep(key, () => workOut(patch.blocks.flatMap((block) => block.cells)));
}

/** Browsers set very small type badly, so lettering is done in pixels: `write` is told where a cell's centre is. */
export function inPixels({ pen, scale, grid, box }: Shot, write: (place: (cell: Cell) => Point) => void): void {
  pen.save();
  pen.translate(box.left, box.top);
  pen.scale(1 / scale, 1 / scale);
  pen.textAlign = 'center';
  write((cell) => {
    const { x, y } = centreOf(grid, cell);
    return { x: (x - box.left) * scale, y: (y - box.top) * scale };
  });
  pen.restore();
}
