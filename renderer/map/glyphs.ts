import agave from '@iconify-icons/game-icons/agave';
import ancientRuins from '@iconify-icons/game-icons/ancient-ruins';
import beech from '@iconify-icons/game-icons/beech';
import cactus from '@iconify-icons/game-icons/cactus';
import caldera from '@iconify-icons/game-icons/caldera';
import campingTent from '@iconify-icons/game-icons/camping-tent';
import caveEntrance from '@iconify-icons/game-icons/cave-entrance';
import church from '@iconify-icons/game-icons/church';
import crossedSwords from '@iconify-icons/game-icons/crossed-swords';
import deer from '@iconify-icons/game-icons/deer';
import dolmen from '@iconify-icons/game-icons/dolmen';
import factory from '@iconify-icons/game-icons/factory';
import goldMine from '@iconify-icons/game-icons/gold-mine';
import greekTemple from '@iconify-icons/game-icons/greek-temple';
import highGrass from '@iconify-icons/game-icons/high-grass';
import hillFort from '@iconify-icons/game-icons/hill-fort';
import medievalGate from '@iconify-icons/game-icons/medieval-gate';
import meeple from '@iconify-icons/game-icons/meeple';
import monumentValley from '@iconify-icons/game-icons/monument-valley';
import openTreasureChest from '@iconify-icons/game-icons/open-treasure-chest';
import palmTree from '@iconify-icons/game-icons/palm-tree';
import peaks from '@iconify-icons/game-icons/peaks';
import pineTree from '@iconify-icons/game-icons/pine-tree';
import reed from '@iconify-icons/game-icons/reed';
import seaCliff from '@iconify-icons/game-icons/sea-cliff';
import snowflake from '@iconify-icons/game-icons/snowflake-2';
import stairs from '@iconify-icons/game-icons/stairs';
import stoneBridge from '@iconify-icons/game-icons/stone-bridge';
import stonePile from '@iconify-icons/game-icons/stone-pile';
import village from '@iconify-icons/game-icons/village';
import wheat from '@iconify-icons/game-icons/wheat';
import whiteTower from '@iconify-icons/game-icons/white-tower';
import type { Feature, Terrain } from '../../shared/terrain.ts';

/** A shape on a square of 512, and where it goes in a glyph: a square of 1 around the origin. */
type Stamp = { outline: string; left: number; top: number; scale: number };
export type Glyph = Stamp[];
type Icon = { body: string };

// The icon set has hills and waves only as square pictures, which do not read as map symbols.
const hill = {
  body: 'd="M0 380C80 330 130 150 250 150S430 330 512 380L330 380C350 300 320 200 250 196 160 196 120 340 0 380z"',
};
const ripple = {
  body: 'd="M0 270Q64 270 128 190 192 270 256 270T384 190Q448 270 512 270 448 340 384 262 320 322 256 322T128 262Q64 340 0 270z"',
};

function stamp({ body }: Icon, size: number, x = 0, y = 0): Stamp {
  return {
    outline: /\bd="([^"]+)"/.exec(body)?.[1] ?? '',
    left: x - size / 2,
    top: y - size / 2,
    scale: size / 512,
  };
}

function one(icon: Icon, size = 0.86): Glyph {
  return [stamp(icon, size)];
}

function pair(icon: Icon, size = 0.56): Glyph {
  return [stamp(icon, size, -0.22, -0.1), stamp(icon, size * 0.8, 0.28, 0.18)];
}

function grove(icon: Icon, size = 0.5): Glyph {
  return [stamp(icon, size, 0, -0.2), stamp(icon, size, -0.29, 0.2), stamp(icon, size, 0.29, 0.2)];
}

const TERRAIN_GLYPHS: Record<Terrain, Glyph> = {
  plains: grove(highGrass, 0.32),
  scrub: pair(agave, 0.48),
  farmland: one(wheat, 0.68),
  forest: grove(beech),
  conifers: grove(pineTree, 0.56),
  jungle: grove(palmTree),
  hills: [stamp(hill, 0.7, -0.16, -0.14), stamp(hill, 0.66, 0.2, 0.22)],
  'wooded hills': [stamp(hill, 0.8, -0.1, 0.24), stamp(beech, 0.42, 0.28, -0.12), stamp(beech, 0.34, -0.2, -0.24)],
  mountains: [stamp(peaks, 1, 0, -0.04)],
  volcano: one(caldera, 0.95),
  buttes: [stamp(monumentValley, 0.88, 0, -0.08)],
  badlands: pair(stonePile),
  desert: pair(cactus),
  swamp: pair(reed),
  tundra: one(deer, 0.66),
  snow: grove(snowflake, 0.34),
  coast: one(seaCliff, 0.7),
  water: [stamp(ripple, 0.66, -0.14, -0.16), stamp(ripple, 0.66, 0.14, 0.18)],
  battlefield: one(crossedSwords, 0.62),
};

const FEATURE_GLYPHS: Record<Feature, Glyph> = {
  village: one(village),
  town: one(church),
  city: one(medievalGate, 0.95),
  castle: one(hillFort),
  tower: one(whiteTower, 0.76),
  ruin: one(ancientRuins),
  temple: one(greekTemple),
  cave: one(caveEntrance),
  mine: one(goldMine),
  camp: one(campingTent),
  factory: one(factory, 0.8),
  bridge: [stamp(stoneBridge, 0.95, 0, -0.2)],
  stairs: one(stairs),
  treasure: one(openTreasureChest, 0.8),
  landmark: one(dolmen, 0.76),
};

export const PARTY_GLYPH: Glyph = [stamp(meeple, 0.64, 0, -0.03)];
export const terrainGlyphs: ReadonlyMap<string, Glyph> = new Map(Object.entries(TERRAIN_GLYPHS));
export const featureGlyphs: ReadonlyMap<string, Glyph> = new Map(Object.entries(FEATURE_GLYPHS));

/** A feature with no glyph of its own is drawn as a landmark. */
export function drawnFeature(feature: string): string {
  return featureGlyphs.has(feature) ? feature : 'landmark';
}
