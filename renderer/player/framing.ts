import { centreOf } from '../../shared/grid.ts';
import type { Cell, Extent, Grid, Picture } from '../../shared/map.ts';
import type { PlayerMap } from '../../shared/views/player.ts';
import type { Scene } from '../map/draw/scene.ts';
import { boxAround, type Box, type Frame, type View } from '../map/layout.ts';
import { networksOf } from '../map/lines.ts';
import { Palette, PALETTES } from '../map/palette.ts';
import { blockOf, blocksOver, cutIntoBlocks, Patch } from '../map/patch.ts';

/** Between these a cell's symbol and label can be read from across a table. */
const SCALE = { least: 22, most: 56 };
/** From the centre of the outermost cell to the frame's edge, in the grid's units. */
const MARGIN = 1.5;

/** Pale land in the dark, which carries across a room better than the GM's dim map. */
class Lamplit extends Palette {
  override get backdrop(): string {
    return PALETTES.dark.backdrop;
  }
}
const LAMPLIT = new Lamplit('light');

function keptWithin(wanted: number, from: number, to: number, reach: number): number {
  return to - from <= 2 * reach ? (from + to) / 2 : Math.max(from + reach, Math.min(to - reach, wanted));
}

/** Shows all that is explored while that stays legible, and beyond that follows the party. */
export function viewOver(grid: Grid, explored: Cell[], party: Cell | null, frame: Frame): View {
  const cells = party ? [...explored, party] : explored;
  if (cells.length === 0) return { x: 0, y: 0, scale: SCALE.most };
  const around = boxAround(cells.map((cell) => centreOf(grid, cell)));
  const [left, right] = [around.left - MARGIN, around.right + MARGIN];
  const [top, bottom] = [around.top - MARGIN, around.bottom + MARGIN];
  const fitting = Math.min(frame.width / (right - left), frame.height / (bottom - top));
  const scale = Math.max(SCALE.least, Math.min(SCALE.most, fitting));
  // The middle of scattered cells may be empty, so with no party one of them is looked at.
  const focus = centreOf(grid, party ?? cells[Math.floor(cells.length / 2)] ?? { col: 0, row: 0 });
  return {
    x: keptWithin(focus.x, left, right, frame.width / 2 / scale),
    y: keptWithin(focus.y, top, bottom, frame.height / 2 / scale),
    scale,
  };
}

/** What is in view. Beyond the known cells there is nothing, not even a grid. */
export function sceneOf(
  map: PlayerMap,
  span: Extent,
  bounds: Box,
  under: { picture: Picture; image: CanvasImageSource } | null,
): Scene {
  const { grid, naming, paths, party } = map;
  // These are the players' already. To sift them again would drop the marks in unexplored cells.
  const cellsOf = cutIntoBlocks({ ...map, picture: under?.picture }, 'gm');
  const blocks = blocksOver(span, 1).map((place) => blockOf(place, cellsOf(place), null));
  return {
    ...{ grid, naming, paths, party, bounds },
    picture: under?.picture,
    image: under?.image ?? null,
    patch: new Patch(blocks, 1),
    networks: networksOf(map),
    audience: 'players',
    marksFog: false,
    palette: LAMPLIT,
  };
}
