import { cellKey } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import { overlap } from '../layout.ts';
import type { Network } from '../lines.ts';
import type { Palette } from '../palette.ts';
import { fromCells, isBlank, shapeOf, type Pen, type Shot } from './scene.ts';

/** Under this scale the pens stop thinning, so that a road does not fade away. */
const THINNEST_AT = 10;

/** From afar, the paths through centres are painted once with the ground, where they need no clipping. */
export function tilesHavePaths({ cells, once, patch, audience }: Shot): boolean {
  return !cells && !once && patch.step === 1 && audience === 'gm';
}

export function piecesIn({ piecesAt }: Network, cells: Cell[]): Path2D {
  let outline = '';
  for (const cell of cells) outline += piecesAt(cellKey(cell));
  return new Path2D(outline);
}

function courseOf(shot: Shot, network: Network): Path2D {
  const { patch } = shot;
  const course = new Path2D();
  const throughCentres = (cells: DrawnCell[]): Path2D =>
    piecesIn(network, patch.step === 1 ? cells : [...network.crossed.values()].filter((cell) => patch.at(cell)));
  if (!tilesHavePaths(shot)) course.addPath(fromCells(shot, network, throughCentres));
  for (const { box, outline } of network.lines) if (overlap(box, shot.box)) course.addPath(new Path2D(outline));
  return course;
}

export function paintPaths(
  pen: Pen,
  networks: Network[],
  palette: Palette,
  scale: number,
  trace: (network: Network) => Path2D,
): void {
  const boldness = Math.max(1, THINNEST_AT / scale);
  for (const network of networks) {
    const course = trace(network);
    for (const { colour, width, dashes } of network.strokes) {
      pen.strokeStyle = palette.colour(colour);
      pen.lineWidth = width * boldness;
      pen.lineCap = dashes ? 'butt' : 'round';
      pen.setLineDash(dashes?.split(' ').map((length) => Number(length) * boldness) ?? []);
      pen.stroke(course);
    }
  }
}

export function drawPaths(shot: Shot): void {
  const { pen, scale, palette, networks } = shot;
  // From very far it is not known which cells the players have seen.
  if (networks.length === 0 || (shot.audience === 'players' && shot.patch.step > 1)) return;
  pen.save();
  if (shot.audience === 'players') {
    const known = (cells: DrawnCell[]): Path2D =>
      shapeOf(
        shot.grid,
        cells.filter((cell) => !isBlank(shot, cell)),
      );
    pen.clip(fromCells(shot, drawPaths, known));
  }
  paintPaths(pen, networks, palette, scale, (network) => courseOf(shot, network));
  pen.restore();
}
