import { cellKey, centreOf } from '../../../shared/grid.ts';
import { isWithin } from '../../../shared/map-blocks.ts';
import type { Cell } from '../../../shared/map.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import { drawnFeature, featureGlyphs, terrainGlyphs, type Glyph } from '../glyphs.ts';
import { MARKS, type Mark } from '../marks.ts';
import { groundOf, showsPicture, symbolsOf, type Shot } from './scene.ts';

/** In the grid's units: a glyph, and room for its halo. */
const SPRITE_SIDE = 1.3;
const MOST_SPRITES = 400;
const FEATURES_FROM = 6;
const SMALLEST_FEATURE_PX = 11;
/** In the grid's units: the room across a cell that several symbols share. */
const SYMBOLS_ACROSS = 1.5;
const MARKS_FROM = 13;

const sprites = new Map<string, HTMLCanvasElement>();

/** A glyph has hundreds of curves, so it is drawn once for each size, and copied. */
function spriteOf(name: string, glyph: Glyph, sharpness: number, ink: string, halo?: string): HTMLCanvasElement {
  const side = 2 * Math.round((sharpness * SPRITE_SIDE) / 2);
  const key = `${name} ${side} ${ink} ${halo}`;
  const kept = sprites.get(key);
  if (kept) return kept;
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
  sprites.set(key, sprite);
  const pen = sprite.getContext('2d');
  if (!pen) return sprite;
  Object.assign(pen, { fillStyle: ink, strokeStyle: halo ?? ink, lineWidth: 70, lineJoin: 'round' });
  const unit = side / SPRITE_SIDE;
  for (const { outline, left, top, scale } of glyph) {
    pen.setTransform(unit * scale, 0, 0, unit * scale, side / 2 + left * unit, side / 2 + top * unit);
    if (halo) pen.stroke(new Path2D(outline));
    pen.fill(new Path2D(outline));
  }
  return sprite;
}

/** On whole pixels, or it would blur. The pen must be working in the device's own. */
function stamp({ pen, grid, box, sharpness }: Shot, sprite: HTMLCanvasElement, cell: Cell, drop = 0, aside = 0): void {
  const { x, y } = centreOf(grid, cell);
  const corner = (units: number): number => Math.round(units * sharpness) - sprite.width / 2;
  pen.drawImage(sprite, corner(x + aside - box.left), corner(y + drop - box.top));
}

export function isCrossed({ networks }: Shot, cell: Cell): boolean {
  const key = cellKey(cell);
  return networks.some(({ crossed }) => crossed.has(key));
}

/** Where a picture shows the terrain that is the map's default, nothing is put on it. */
export function showsTerrain(shot: Shot, cell: DrawnCell): boolean {
  return !cell.features[0] && !(showsPicture(shot, cell) && cell.terrain === shot.picture?.ground);
}

export function drawTerrain(shot: Shot): void {
  const { pen, palette, sharpness } = shot;
  const plain = shot.cells?.filter((cell) => showsTerrain(shot, cell)) ?? [];
  pen.save();
  pen.resetTransform();
  for (const [terrain, cells] of Map.groupBy(plain, (cell) => cell.terrain)) {
    const glyph = terrainGlyphs.get(terrain);
    if (!glyph) continue;
    const sprite = spriteOf(terrain, glyph, sharpness, palette.tint(terrain).ink);
    for (const cell of cells) {
      const tint = showsPicture(shot, cell) ? Math.min(1, 2 * (shot.picture?.tint ?? 0)) : 1;
      pen.globalAlpha = tint * (isCrossed(shot, cell) ? 0.5 : 1);
      stamp(shot, sprite, cell, 0.04);
    }
  }
  pen.restore();
}

export function landmarksIn({ patch, span, scale }: Shot): DrawnCell[] {
  if (scale < FEATURES_FROM) return [];
  return patch.blocks.flatMap(({ landmarks }) => landmarks.filter((cell) => isWithin(span, cell)));
}

export function drawFeatures(shot: Shot): void {
  const { pen, palette, scale, sharpness } = shot;
  const size = Math.max(1, SMALLEST_FEATURE_PX / scale);
  pen.save();
  pen.resetTransform();
  for (const cell of landmarksIn(shot)) {
    const features = symbolsOf(shot, cell).map(drawnFeature);
    const share = Math.min(1, SYMBOLS_ACROSS / features.length);
    for (const [at, feature] of features.entries()) {
      const glyph = featureGlyphs.get(feature);
      if (!glyph) continue;
      const sprite = spriteOf(feature, glyph, sharpness * size * share, palette.ink, groundOf(shot, cell));
      stamp(shot, sprite, cell, 0, (at - (features.length - 1) / 2) * size * share);
    }
  }
  pen.restore();
}

/** Where a glyph would be a smudge, a dot shows that something is there. */
export function drawSpecks({ pen, grid, patch, palette, scale }: Shot): void {
  if (scale >= FEATURES_FROM || patch.step > 1) return;
  const side = Math.min(1.2, 3 / scale);
  pen.fillStyle = palette.ink;
  for (const cell of patch.blocks.flatMap(({ landmarks }) => landmarks)) {
    const { x, y } = centreOf(grid, cell);
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

export function drawMarks(shot: Shot): void {
  const { pen, grid, palette, cells } = shot;
  if (!cells || shot.scale < MARKS_FROM || shot.audience === 'players') return;
  const mark = ({ outline, x, y }: Mark, has: (cell: DrawnCell) => boolean | undefined, alpha: number): void => {
    const [one, all] = [new Path2D(outline), new Path2D()];
    for (const cell of cells.filter(has)) {
      const centre = centreOf(grid, cell);
      all.addPath(one, { e: centre.x + x, f: centre.y + y });
    }
    pen.stroke(all);
    pen.globalAlpha = alpha;
    pen.fill(all, 'evenodd');
    pen.globalAlpha = 1;
  };
  pen.fillStyle = palette.ink;
  pen.strokeStyle = palette.colour(`color-mix(in srgb, ${palette.page} ${shot.image ? 90 : 35}%, transparent)`);
  pen.lineWidth = 0.05;
  mark(MARKS.notes, ({ noted }) => noted, 0.45);
  mark(MARKS.opens, ({ opens }) => opens, 0.9);
  mark(MARKS.trueMark, ({ marked }) => marked === 'true', 0.9);
  mark(MARKS.falseMark, ({ marked }) => marked === 'false', 0.9);
  if (!shot.marksFog) return;
  mark(MARKS.seen, ({ fog }) => fog === 'seen', 0.7);
  mark(MARKS.visited, ({ fog }) => fog === 'visited', 0.7);
}
