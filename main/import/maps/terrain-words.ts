import type { Feature, Terrain } from '../../../shared/terrain.ts';

/** Names with the words that mean them, in the singular. Where a cell has several, the first in the list wins. */
type Vocabulary<Name> = [name: Name, words: Set<string>][];

const TERRAIN_WORDS = vocabulary<Terrain>([
  ['volcano', 'volcano volcanic lava caldera'],
  ['mountains', 'mountain mountainous mount peak alpine ridge crag'],
  ['buttes', 'butte mesa plateau'],
  ['jungle', 'jungle rainforest'],
  ['swamp', 'swamp marsh marshland wetland bog fen mire mud mangrove bayou'],
  ['hills', 'hill hilly foothill highland upland'],
  ['conifers', 'conifer coniferous fir pine spruce evergreen taiga boreal'],
  ['forest', 'forest forested wood wooded woodland tree grove deciduous'],
  ['badlands', 'badland waste wasteland barren broken rough canyon fin dead'],
  ['desert', 'desert dune oasis cactus'],
  ['tundra', 'tundra'],
  ['snow', 'snow snowfield ice glacier arctic'],
  ['coast', 'coast coastal beach shore island isle reef shoal'],
  ['water', 'water sea ocean lake lagoon bay pond'],
  ['battlefield', 'battlefield battle'],
  ['farmland', 'farmland farm field cultivated orchard vineyard'],
  ['scrub', 'scrub scrubland bush brush brushland shrub shrubland heath moor moorland'],
  ['plains', 'plain grass grassland meadow prairie steppe savanna savannah pasture grazing clear'],
]);

/** As Text Mapper's own generators use the Gnomeyland backgrounds. */
const COLOUR_WORDS = vocabulary<Terrain>([
  ['plains', 'light-green'],
  ['forest', 'green dark-green'],
  ['farmland', 'soil light-soil dark-soil'],
  ['desert', 'sand dust yellow'],
  ['hills', 'light-grey light-gray brown'],
  ['mountains', 'grey gray rock'],
  ['swamp', 'dark-grey dark-gray blue-green'],
  ['snow', 'white'],
  ['water', 'blue light-blue dark-blue'],
]);

const FEATURE_WORDS = vocabulary<Feature>([
  ['ruin', 'ruin ruined'],
  ['city', 'city metropolis'],
  ['town', 'town'],
  ['village', 'village thorp thorpe hamlet house hut settlement'],
  ['castle', 'castle keep fort fortress citadel stronghold palace'],
  ['tower', 'tower watchtower lighthouse'],
  ['temple', 'temple shrine church chapel cathedral monastery abbey law chaos'],
  ['mine', 'mine mining quarry'],
  ['cave', 'cave cavern lair dungeon'],
  ['camp', 'camp tent outpost inn'],
  ['factory', 'factory mill forge'],
  ['bridge', 'bridge ford'],
  ['stairs', 'stair staircase'],
  ['treasure', 'treasure chest'],
  ['city', 'capital'],
  ['landmark', 'landmark monument pyramid obelisk monolith statue tomb gate portal'],
]);

/** Marks drawn along one side of a hex, which say nothing of its ground. */
const EDGE_MARK = /^(?:cliffs?|arrow|port)-?\d$/;
const BLANK_WORDS = new Set(['empty', 'blank', 'default']);

/** What a cell's type words mean. Each layer is drawn over those before it. */
export function meaningOf(layers: string[][]): { terrain: string; feature: string } {
  const topFirst = layers.toReversed().map((words) => words.map((word) => word.toLowerCase()));
  const topmost = <Name>(find: (words: string[]) => Name | undefined): Name | undefined =>
    topFirst.map(find).find((name) => name !== undefined);

  const feature = topmost(featureOf);
  const terrain =
    topmost(terrainOf) ??
    topmost((words) => lookUp(COLOUR_WORDS, words)) ??
    topmost((words) => words.find(isOwnTerrain)) ??
    (feature && groundUnder(feature)) ??
    topmost((words) => words.find((word) => BLANK_WORDS.has(word)));
  return { terrain: terrain ?? '', feature: feature ?? '' };
}

export function isKnownWord(word: string): boolean {
  const words = [word.toLowerCase()];
  return Boolean(terrainOf(words) ?? lookUp(COLOUR_WORDS, words) ?? featureOf(words));
}

function terrainOf(words: string[]): Terrain | undefined {
  const stems = stemsOf(words);
  const terrain = lookUp(TERRAIN_WORDS, stems);
  const wooded = TERRAIN_WORDS.some(
    ([name, known]) => (name === 'forest' || name === 'conifers') && stems.some((stem) => known.has(stem)),
  );
  return terrain === 'hills' && wooded ? 'wooded hills' : terrain;
}

function featureOf(words: string[]): Feature | undefined {
  // Gnomeyland's `law` is a temple, but Traveller's `law-7` is a figure.
  return lookUp(FEATURE_WORDS, stemsOf(words.filter((word) => !/^law-.$/.test(word))));
}

function isOwnTerrain(word: string): boolean {
  return /\p{L}/u.test(word) && !BLANK_WORDS.has(word) && !EDGE_MARK.test(word) && !featureOf([word]);
}

function groundUnder(feature: Feature): Terrain {
  return feature === 'cave' || feature === 'mine' ? 'hills' : 'plains';
}

/** The parts of `fir-forest`, `hill_caves` or `swamp2`, each also without whatever could be its plural ending. */
function stemsOf(words: string[]): string[] {
  return words
    .flatMap((word) => word.split(/\P{L}+/u))
    .flatMap((part) =>
      part.endsWith('s') ? [part, part.slice(0, -1), part.replace(/es$/, ''), part.replace(/ies$/, 'y')] : [part],
    );
}

function lookUp<Name>(names: Vocabulary<Name>, words: string[]): Name | undefined {
  return names.find(([, known]) => words.some((word) => known.has(word)))?.[0];
}

function vocabulary<Name>(entries: [Name, string][]): Vocabulary<Name> {
  return entries.map(([name, words]) => [name, new Set(words.split(' '))]);
}
