import { featuresIn, groundUnder, knownTerrain, respelt, terrainOfColour } from './terrain-words.ts';

/** `isKnown` where the name tells its terrain. `path` is the kind of road or river that it is, if any. */
export type NameMeaning = { terrain: string; isKnown: boolean; features: string[]; path: string };

const PATH_KINDS: [kind: string, words: RegExp][] = [
  ['sea route', /\b(?:sea ?(?:route|lane)|shipping|ferry)s?\b/],
  ['trail', /\b(?:trail|track|footpath)s?\b/],
  ['road', /\b(?:road|highway|street|causeway)s?\b/],
  ['river', /\b(?:river|stream|creek|brook|canal)s?\b/],
  ['border', /\b(?:borders?|boundary|boundaries|frontiers?)\b/],
  ['trail', /\bpaths?\b/],
];
/** A name is a few words. */
const LONGEST_NAME = 200;

/** What a terrain's name means, such as `Flat Forest Evergreen`, `hexHills02` or `Cliffs/Lake`. */
export function meaningOfName(name: string): NameMeaning {
  const parts = name.slice(0, LONGEST_NAME).split(/[/;,]/).map(wordsOf);
  const words = parts.flat();
  const features = featuresIn([words.join('-')]);
  const path = pathKindOf(name);
  const known =
    parts.map(knownTerrain).find(Boolean) ??
    knownTerrain(words.map(respelt)) ??
    (features.length > 0 || path ? undefined : terrainOfColour([words.join('-'), ...words]));
  const implied = features[0] ? groundUnder(features[0]) : path === 'river' ? 'water' : path && 'plains';
  return {
    terrain: known ?? (implied || name.slice(0, LONGEST_NAME).toWellFormed().replace(/\s+/g, ' ').toLowerCase()),
    isKnown: known !== undefined,
    features,
    // A tile that is a border lies between two terrains, and divides no lands.
    path: path === 'border' ? '' : path,
  };
}

/** Empty where the words tell none. */
export function featureOfName(name: string): string {
  return featuresIn([wordsOf(name.slice(0, LONGEST_NAME)).join('-')])[0] ?? '';
}

/** Empty where the words tell none. */
export function pathKindOf(name: string): string {
  const text = wordsOf(name.slice(0, LONGEST_NAME)).join(' ');
  return PATH_KINDS.find(([, words]) => words.test(text))?.[0] ?? '';
}

export function isTelling({ isKnown, features, path }: NameMeaning): boolean {
  return isKnown || features.length > 0 || path !== '';
}

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFKC')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}
