import { centreOf } from '../../../shared/grid.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import { boundsOf, overlap, pitchOf } from '../layout.ts';
import type { Network } from '../lines.ts';
import { extentOfBlock, type Block } from '../patch.ts';
import { paintPaths, piecesIn, tilesHavePaths } from './paths.ts';
import { fromCells, isBlank, shapeOf, showsPicture, type Pen, type Shot } from './scene.ts';

const GRID_LINE = 'light-dark(#4a3a2438, #0e0b0878)';
const BARE_LINE = 'light-dark(#4a3a2420, #ece2cf12)';
/** In the device's pixels to a unit. Below it, a cell is drawn as a plain rectangle. */
const SHAPES_FROM = 4;
const SHARPEST_TILE = 16;
/** How much of the backdrop lies over a picture's unknown cells. The GM must still read them, to prepare. */
const PICTURE_VEIL = { dark: 0.35, light: 0.5 };

export function drawPicture(shot: Shot): void {
  const { pen, picture, image, grid } = shot;
  if (!picture || !image) return;
  pen.save();
  if (shot.audience === 'players') {
    const open = (cells: DrawnCell[]): Path2D =>
      shapeOf(
        grid,
        cells.filter((cell) => showsPicture(shot, cell)),
      );
    pen.clip(fromCells(shot, drawPicture, open));
  }
  pen.transform(...picture.toMap);
  pen.imageSmoothingQuality = 'medium';
  // A drawing with no background was made for white paper.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(image, 0, 0, picture.width, picture.height);
  pen.restore();
}

/** From afar, each block is painted once and then only copied, unless this frame is the only one. */
export function drawGround(shot: Shot): void {
  const { pen, cells, scale, sharpness, once } = shot;
  if (cells) return paint(pen, shot, cells, scale);
  for (const block of shot.patch.blocks) {
    const box = boundsOf(shot.grid, extentOfBlock(block));
    if (block.cells.length === 0 || !overlap(box, shot.box)) continue;
    if (once) paint(pen, shot, block.cells, scale);
    else {
      const fine = Math.min(SHARPEST_TILE / block.step, 2 ** Math.ceil(Math.log2(sharpness)));
      const tile = tileOf(shot, block, fine);
      pen.drawImage(tile, box.left, box.top, tile.width / fine, tile.height / fine);
    }
  }
}

const tiles = new WeakMap<Block, { key: string; networks: Network[]; tile: HTMLCanvasElement }>();

function tileOf(scene: Shot, block: Block, scale: number): HTMLCanvasElement {
  const { grid, palette, picture, image, marksFog, networks } = scene;
  const density = scene.sharpness / scene.scale;
  const key = JSON.stringify([
    scale,
    density.toFixed(2),
    grid,
    palette.look,
    image && [picture?.ground, picture?.tint],
    marksFog,
  ]);
  const kept = tiles.get(block);
  if (kept?.key === key && kept.networks === networks) return kept.tile;
  const { left, top, right, bottom } = boundsOf(grid, extentOfBlock(block));
  const tile = document.createElement('canvas');
  // The pixel to spare lets neighbours overlap, so that no seam shows.
  tile.width = Math.ceil((right - left) * scale) + 2;
  tile.height = Math.ceil((bottom - top) * scale) + 2;
  const pen = tile.getContext('2d');
  if (pen) {
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    paint(pen, scene, block.cells, scale);
    if (tilesHavePaths(scene))
      paintPaths(pen, networks, scene.palette, scale / density / Math.SQRT2, (network) =>
        piecesIn(network, block.cells),
      );
  }
  tiles.set(block, { key, networks, tile });
  return tile;
}

function paint(pen: Pen, scene: Shot, cells: DrawnCell[], scale: number): void {
  const { grid, palette, picture, patch } = scene;
  const isShaped = scale >= SHAPES_FROM && patch.step === 1;
  const pitch = pitchOf(grid);
  const fill = (some: DrawnCell[], colour: string, alpha: number): void => {
    pen.fillStyle = colour;
    pen.globalAlpha = alpha;
    if (isShaped) return pen.fill(shapeOf(grid, some));
    const spill = alpha === 1 ? 1 / scale : 0;
    for (const cell of some) {
      const { x, y } = centreOf(grid, cell);
      pen.fillRect(x - pitch.x / 2, y - pitch.y / 2, pitch.x * patch.step + spill, pitch.y * patch.step + spill);
    }
  };
  const {
    blank = [],
    tinted = [],
    solid = [],
  } = Object.groupBy(cells, (cell) => {
    if (isBlank(scene, cell)) return 'blank';
    return showsPicture(scene, cell) ? 'tinted' : 'solid';
  });
  const byTerrain = (some: DrawnCell[]): Map<string, DrawnCell[]> => Map.groupBy(some, ({ terrain }) => terrain);

  pen.save();
  fill(blank, palette.page, 1);
  for (const [terrain, some] of byTerrain(solid)) {
    for (const [veiled, alike] of Map.groupBy(some, ({ fog }) => scene.marksFog && fog === 'unknown')) {
      fill(alike, palette.ground(terrain, { veiled, far: !scene.cells }), 1);
    }
  }
  for (const [terrain, some] of byTerrain(tinted)) {
    // Midway between ground and ink, as a pale wash would not show on a pale scan.
    const { ground, ink } = palette.tint(terrain);
    const wash = palette.colour(`color-mix(in oklab, ${ground}, ${ink})`);
    if (terrain && terrain !== picture?.ground) fill(some, wash, picture?.tint ?? 0);
  }
  if (scene.marksFog) {
    const unknown = tinted.filter(({ fog }) => fog === 'unknown');
    fill(unknown, palette.backdrop, PICTURE_VEIL[palette.look === 'dark' ? 'dark' : 'light']);
  }
  if (isShaped) {
    const rule = (some: DrawnCell[], colour: string): void => {
      pen.strokeStyle = colour;
      pen.stroke(shapeOf(grid, some));
    };
    const onPaper = palette.look === 'paper';
    pen.globalAlpha = Math.min(1, scale / 20);
    pen.lineWidth = (onPaper ? 0.7 : 1) / scale;
    rule(blank, onPaper ? '#b4b4b4' : palette.colour(BARE_LINE));
    rule(tinted, '#2a211850');
    rule(solid, onPaper ? '#666' : palette.colour(GRID_LINE));
  }
  pen.restore();
}
