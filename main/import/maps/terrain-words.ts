import type { Feature, Terrain } from '../../../shared/terrain.ts';

/** Names with the words that mean them, in the singular. Where a cell has several, the first in the list wins. */
type Vocabulary<Name> = [name: Name, words: Set<string>][];

const TERRAIN_WORDS = vocabulary<Terrain>([
  ['volcano', 'volcano volcanic lava caldera'],
  ['mountains', 'mountain mountainous mount peak alpine ridge crag snowcapped'],
  ['buttes', 'butte mesa plateau'],
  ['jungle', 'jungle rainforest'],
  ['swamp', 'swamp marsh marshland wetland bog fen mire mud mangrove bayou swampy swampland marshy morass quagmire'],
  ['hills', 'hill hilly foothill highland upland downs hillock knoll'],
  ['conifers', 'conifer coniferous fir pine spruce evergreen taiga boreal'],
  ['forest', 'forest forested wood wooded woodland tree grove deciduous copse thicket'],
  ['badlands', 'badland waste wasteland barren broken rough canyon fin dead cliff chasm crater'],
  ['desert', 'desert dune oasis cactus cacti'],
  ['tundra', 'tundra permafrost'],
  ['snow', 'snow snowy snowfield ice icy icefield iceberg glacier arctic frozen'],
  ['coast', 'coast coastal coastline beach shore island isle reef shoal'],
  ['water', 'water sea ocean lake lagoon bay pond loch gulf kelp shallows'],
  ['battlefield', 'battlefield battle'],
  ['farmland', 'farmland farm field cultivated orchard vineyard'],
  ['scrub', 'scrub scrubland bush brush brushland shrub shrubland heath moor moorland'],
  ['plains', 'plain grass grassland meadow prairie steppe savanna savannah pasture grazing clear grassy lowland veldt'],
]);

/** As Text Mapper's own generators use the Gnomeyland backgrounds. */
const COLOUR_WORDS = vocabulary<Terrain>([
  ['plains', 'light-green'],
  ['forest', 'green dark-green'],
  ['farmland', 'soil light-soil dark-soil'],
  ['desert', 'sand sandy dust yellow'],
  ['hills', 'light-grey light-gray brown rocks rocky'],
  ['mountains', 'grey gray rock'],
  ['swamp', 'dark-grey dark-gray blue-green'],
  ['snow', 'white'],
  ['water', 'blue light-blue dark-blue'],
]);

const FEATURE_WORDS = vocabulary<Feature>([
  ['ruin', 'ruin ruined'],
  ['city', 'city metropolis'],
  ['town', 'town port harbour harbor'],
  ['village', 'village thorp thorpe hamlet house hut cottage'],
  ['castle', 'castle keep fort fortress citadel stronghold palace'],
  ['tower', 'tower watchtower lighthouse'],
  ['temple', 'temple shrine altar church chapel cathedral monastery abbey law chaos'],
  ['mine', 'mine mining quarry'],
  ['cave', 'cave cavern lair dungeon'],
  ['camp', 'camp encampment tent outpost inn tavern'],
  ['factory', 'factory mill windmill sawmill lumbermill forge'],
  ['bridge', 'bridge ford'],
  ['stairs', 'stair staircase'],
  ['treasure', 'treasure chest'],
  ['city', 'capital'],
  ['village', 'settlement'],
  [
    'landmark',
    'landmark monument pyramid obelisk monolith statue tomb crypt barrow graveyard cemetery henge gate portal',
  ],
]);

const SLIPS = new Map(
  TERRAIN_WORDS.flatMap(([, words]) => [...words])
    .filter((word) => word.length >= 8)
    .flatMap((word) => slipsOf(word).map((slip) => [slip, word] as const)),
);

const BLANK_WORDS = new Set(['empty', 'blank', 'default']);

/** What a cell's type words mean. Each layer is drawn over those before it. `ground` leaves out what stands there. */
export function meaningOf(layers: string[][]): { terrain: string; features: string[]; ground: string } {
  const topFirst = layers.toReversed().map((words) => words.map((word) => word.toLowerCase()));
  const topmost = <Name>(find: (words: string[]) => Name | undefined): Name | undefined =>
    topFirst.map(find).find((name) => name !== undefined);

  const features = [...new Set(topFirst.flatMap(featuresIn))];
  const words = [...new Set(topFirst.toReversed().flat())];
  const own = topmost((words) => words.find(isOwnTerrain));
  const known = topmost(knownTerrain) ?? topmost(terrainOfColour);
  const terrain =
    known ??
    own ??
    (features[0] && groundUnder(features[0])) ??
    topmost((words) => words.find((word) => BLANK_WORDS.has(word)));
  const telling = words.filter((word) => !isEdgeMark(word) && (knownTerrain([word]) ?? terrainOfColour([word])));
  return { terrain: terrain ?? '', features, ground: known ? telling.join(' ') : (own ?? words.join(' ')) };
}

export function isKnownWord(word: string): boolean {
  const words = [word.toLowerCase()];
  return Boolean(knownTerrain(words) ?? terrainOfColour(words) ?? featureOf(words));
}

export function terrainOfColour(words: string[]): Terrain | undefined {
  return lookUp(COLOUR_WORDS, words);
}

/** One for each word at most, so that `ruined-tower` is only a ruin. The weightiest comes first. */
export function featuresIn(words: string[]): Feature[] {
  const found = new Set(words.map((word) => featureOf([word])));
  return [...new Set(FEATURE_WORDS.map(([name]) => name))].filter((name) => found.has(name));
}

/** The long terrain word that this is with one letter dropped or two swapped, or else itself. */
export function respelt(word: string): string {
  return stemsOf([word]).flatMap((stem) => SLIPS.get(stem) ?? [])[0] ?? word;
}

export function knownTerrain(words: string[]): Terrain | undefined {
  const stems = stemsOf(words.filter((word) => !isEdgeMark(word)));
  const terrain = lookUp(TERRAIN_WORDS, stems);
  const wooded = TERRAIN_WORDS.some(
    ([name, known]) => (name === 'forest' || name === 'conifers') && stems.some((stem) => known.has(stem)),
  );
  return terrain === 'hills' && wooded ? 'wooded hills' : terrain;
}

function featureOf(words: string[]): Feature | undefined {
  // Gnomeyland's `law` is a temple, but Traveller's `law-7` is a figure.
  return lookUp(FEATURE_WORDS, stemsOf(words.filter((word) => !/^law-.$/.test(word) && !isEdgeMark(word))));
}

/** Marks drawn along one side of a hex say nothing of its ground. */
function isEdgeMark(word: string): boolean {
  return /^(?:cliffs?|arrow|port)-?\d$/.test(word);
}

function slipsOf(word: string): string[] {
  return [...word].slice(1, -1).flatMap((letter, before) => {
    const [start, next, end] = [word.slice(0, before + 1), word.charAt(before + 2), word.slice(before + 3)];
    return [start + next + end, start + next + letter + end];
  });
}

function isOwnTerrain(word: string): boolean {
  return /\p{L}/u.test(word) && !BLANK_WORDS.has(word) && !isEdgeMark(word) && !featureOf([word]);
}

export function groundUnder(feature: Feature): Terrain {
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
