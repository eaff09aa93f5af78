/** The terrains that Sixwatch can draw. A cell may hold any other word, too. */
export const TERRAINS = [
  'plains',
  'scrub',
  'farmland',
  'forest',
  'conifers',
  'jungle',
  'hills',
  'wooded hills',
  'mountains',
  'volcano',
  'buttes',
  'badlands',
  'desert',
  'swamp',
  'tundra',
  'snow',
  'coast',
  'water',
  'battlefield',
] as const;

/** What Sixwatch can draw on top of a terrain. */
export const FEATURES = [
  'village',
  'town',
  'city',
  'castle',
  'tower',
  'ruin',
  'temple',
  'cave',
  'mine',
  'camp',
  'factory',
  'bridge',
  'stairs',
  'treasure',
  'landmark',
] as const;

export type Terrain = (typeof TERRAINS)[number];
export type Feature = (typeof FEATURES)[number];
