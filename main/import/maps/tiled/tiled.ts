import type { Grid, Point } from '../../../../shared/map.ts';
import { counted } from '../../../../shared/words.ts';
import { listed, quoted } from '../../wording.ts';
import { refuse, type ImportedMap, type MapFile } from '../format.ts';
import { fromPixels } from '../geometry.ts';
import { numberOf, sizeOf, textOf, type Fields } from '../reading/json.ts';
import { Sketch } from '../sketch.ts';
import { isTelling, meaningOfName } from '../terrain-names.ts';
import { TileStacks, type Tile } from '../tile-stacks.ts';
import { companionsOf } from './companions.ts';
import { blocksOf, gidsOf, layersIn, type Block, type Layer } from './layers.ts';
import { drawObjects } from './objects.ts';
import { propertyOf } from './properties.ts';
import { GID_MASK, tileNames, type TileName } from './tilesets.ts';

const MOST_KINDS_OF_TILE = 100_000;
const MOST_WARNINGS = 20;

/** Tiled sorts its keys, so of a file that is cut short only the first may be left. */
export function isTiledJson(root: Fields): boolean {
  return (
    'compressionlevel' in root ||
    ('layers' in root && ['orientation', 'infinite', 'hexsidelength'].some((key) => key in root))
  );
}

export function readTiled(map: Fields, file: MapFile): ImportedMap {
  const warnings: string[] = [];
  const sketch = new Sketch(gridOf(map, warnings));
  const layers = layersIn(map);
  const blocks = blocksOf(map, layers);
  const companions = companionsOf(file, warnings);
  const nameOf = tileNames(map, companions);

  sketch.warnings.push(...drawTiles(blocks, nameOf, sketch));
  drawObjects(layers, { sketch, toMap: toMapOf(map, sketch.grid), nameOf, companions });
  const pictures = layers.map(({ fields }) => textOf(fields.image)).filter(Boolean);
  if (pictures.length > 0) sketch.warnings.push(`Picture layers are left out: ${listed(pictures.map(quoted))}.`);
  sketch.warnings.unshift(...warnings.slice(0, MOST_WARNINGS));
  const name = propertyOf(map, ['name', 'title']);
  return { ...sketch.finish('Tiled'), ...(name && { name }) };
}

function gridOf(map: Fields, warnings: string[]): Grid {
  const stated = textOf(map.orientation);
  const orientation = stated || ('hexsidelength' in map ? 'hexagonal' : 'orthogonal');
  if (!stated || (orientation === 'hexagonal' && !(map.staggeraxis && map.staggerindex))) {
    warnings.push('The file does not say how its grid lies, so that is a guess.');
  }
  if (orientation === 'hexagonal') {
    return {
      shape: map.staggeraxis === 'x' ? 'hex-flat' : 'hex-pointy',
      shift: map.staggerindex === 'even' ? 'even' : 'odd',
    };
  }
  if (orientation === 'isometric') warnings.push('This map is isometric. It is shown from above, as squares.');
  else if (orientation !== 'orthogonal') {
    refuse(`This Tiled map’s orientation is ${quoted(orientation)}, which has neither hexes nor rows of squares.`);
  }
  return { shape: 'square', shift: null };
}

function toMapOf(map: Fields, grid: Grid): (pixel: Point) => Point {
  const height = sizeOf(map.tileheight) || 32;
  // An isometric map measures both ways in tile heights.
  const width = (map.orientation !== 'isometric' && sizeOf(map.tilewidth)) || height;
  if (grid.shape === 'square') return fromPixels(grid, { x: width, y: height }, { x: width / 2, y: height / 2 });
  // Tiled rounds a hex's sizes down to whole pixels, which adds up across a large map.
  const even = (size: number): number => Math.max(2, size - (size % 2));
  const side = Math.max(0, numberOf(map.hexsidelength));
  const interlocked = (size: number): number => Math.trunc((even(size) - side) / 2) + side;
  const pitch =
    grid.shape === 'hex-flat' ? { x: interlocked(width), y: even(height) } : { x: even(width), y: interlocked(height) };
  return fromPixels(grid, pitch, { x: width / 2, y: height / 2 });
}

/** Gives the warnings. */
function drawTiles(blocks: Block[], nameOf: (gid: number) => TileName, sketch: Sketch): Set<string> {
  const warnings = new Set<string>();
  const stacks = new TileStacks();
  const unnamed = new Set<string>();
  for (const [layer, itsBlocks] of Map.groupBy(blocks, ({ layer }) => layer)) {
    const tiles = new Map<number, Tile>();
    const newTile = (gid: number): Tile => {
      const name = nameOf(gid);
      const tile = tileOf(name, layer);
      if (tile.terrain === name.number) unnamed.add(name.number);
      if (tiles.size === MOST_KINDS_OF_TILE)
        refuse(`A layer may use ${counted(MOST_KINDS_OF_TILE, 'different tile')} at most.`);
      tiles.set(gid, tile);
      return tile;
    };
    for (const block of itsBlocks) {
      const { gids, warning } = gidsOf(block);
      if (warning && warnings.size < MOST_WARNINGS) warnings.add(warning);
      for (let at = 0; at < gids.length; at++) {
        const gid = (gids[at] ?? 0) & GID_MASK;
        if (gid === 0) continue;
        const cell = { col: block.col + (at % block.width), row: block.row + Math.floor(at / block.width) };
        stacks.lay(cell, tiles.get(gid) ?? newTile(gid));
      }
    }
  }
  stacks.drawOn(sketch);
  if (unnamed.size > 0) {
    warnings.add(
      `No name was found for ${counted(unnamed.size, 'tile')}. Choose a terrain for each by its number, which is its ID in Tiled.`,
    );
  }
  return warnings;
}

/** A layer that is called `Roads` or `Forest` says what those of its tiles are that do not say it themselves. */
function tileOf({ name, number }: TileName, { names, hidden }: Layer): Tile {
  const own = meaningOfName(name);
  if (isTelling(own)) return { ...own, source: name, ground: name.replace(/(?<![\s\d_-])[\s\d_-]+$/, ''), hidden };
  const source = name || number;
  const layer = names.find((each) => isTelling(meaningOfName(each)));
  if (layer === undefined) return { ...own, terrain: own.terrain || number, source, ground: source, hidden };
  return { ...meaningOfName(layer), source, ground: `${layer} (${source})`, hidden };
}
