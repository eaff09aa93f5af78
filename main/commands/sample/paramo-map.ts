import type { Cell, Grid, MapCell } from '../../../shared/map.ts';

export const GRID: Grid = { shape: 'hex-flat', shift: 'even' };

const TERRAIN_MARKS: Record<string, string> = {
  '.': 'plains',
  ',': 'scrub',
  f: 'farmland',
  h: 'hills',
  B: 'buttes',
  b: 'badlands',
  x: 'battlefield',
  t: 'forest',
  s: 'swamp',
};

/** Columns A to J from the west; rows 1 to 8 from the north. */
const GROUND = [
  'h h h b x B b B , t',
  ', , B x x x x b , t',
  'f . x x B x x , s t',
  'f , x x x x B x , .',
  'f , , B x x x , s .',
  ', h x x x b x x , t',
  '. , , x B x , , . .',
  '. . . , , , , . . f',
];

export const TERRAIN: Pick<MapCell, 'col' | 'row' | 'terrain'>[] = GROUND.flatMap((line, row) =>
  line.split(' ').map((mark, col) => ({ col: col + 1, row: row + 1, terrain: TERRAIN_MARKS[mark] ?? '' })),
);

/** What any cell of a terrain looks like, unless it is a place of its own. */
export const SCENERY: Record<string, string> = {
  plains: 'Pale tussock grass, combed flat by a wind that never rests.',
  scrub: 'Thorn and grey rosettes stand knee-high in the mist.',
  farmland: 'Potato fields behind dry-stone walls. The gates are hung with charms.',
  hills: 'Bald slopes, with sheep tracks and a long view over the dead ground.',
  buttes: 'A flat-topped rock stands sheer out of the moor. Vultures ride the air above it.',
  badlands: 'Gullies of red clay, cut too deep to see out of.',
  battlefield: 'Rusted helmets lie in the turf like stones. The ground is soft in the wrong places.',
  forest: 'Low, twisted trees, furred with moss and dripping.',
  swamp: 'The river spreads into black pools among the reeds.',
};

export const START = '8I';
export const STAIRS = '1D';

export function regionOf({ col, row }: Cell): string {
  if (row === 8) return '';
  if (col >= 9) return 'Riverside';
  return col <= 2 ? 'Uplands' : 'Dead Ground';
}

/** The party came in from the east, and knows by hearsay the road, the town and the way there. */
export const VISITED = ['8J'];
export const SEEN = '8A 8B 8C 8D 8E 8F 8G 7J 7B 6B 5B 4B 3B 3A 2A'.split(' ');

type Place = { features: string[]; label: string; notes: string; secret: string; concealed?: true };

export const PLACES: Record<string, Place> = {
  [START]: {
    features: ['bridge'],
    label: 'The bridge',
    notes: 'The caravan road crosses the river on three stone arches. West of here lies the old battlefield.',
    secret:
      'The players start with two rumours. Bandits have a lair on one of the buttes, and their chief is worth a bounty at 3B. A snake god has a temple in the north. Both are true.',
  },
  '3B': {
    features: ['town'],
    label: 'Santa Brígida',
    notes: 'A whitewashed town that bars its gate at dusk. A poster by the well offers a bounty for the bandit chief.',
    secret: 'The magistrate pays the bounty here, for the chief alive or dead.',
  },
  '2A': {
    features: ['factory'],
    label: 'The factory',
    notes: 'Brick chimneys and a shift whistle. Carts of scrap from the battlefield queue at the gate.',
    secret: 'The foreman buys old armour by weight, and asks no questions.',
  },
  '1E': {
    features: ['ruin'],
    label: 'Ruined town',
    notes: 'Roofless houses along a street of nettles. The battle came through here, and nobody came back.',
    secret: 'The cellars are dry enough to sleep in, and the dead keep out of the chapel.',
  },
  '1G': {
    features: ['temple'],
    label: 'Temple door',
    notes:
      'A bronze door is set in the cliff, between the jaws of a carved cobra. The dust before it is ploughed in wide curves.',
    secret:
      'Giant snakes guard the snake god’s door. Music draws them off: the radio from the encounter table would do.',
  },
  '3H': {
    features: [],
    label: 'The empty hole',
    concealed: true,
    notes: 'Here is the cross on the dead man’s map: a cairn, a spade, and an empty hole.',
    secret:
      'The party is too late. The bandit who owned the map dug here first, and hauled everything to the lair at 3E.',
  },
  '3E': {
    features: ['camp'],
    label: 'Bandit lair',
    concealed: true,
    notes: 'The tallest of the buttes. After dark, a wire hums somewhere near its top.',
    secret:
      'The bandits’ lair, up a rope ladder on the north face. La Locutora broadcasts from here every night, and keeps the treasure from 3H under her desk.',
  },
  [STAIRS]: {
    features: ['stairs'],
    label: 'The stairs',
    notes: 'Worn steps climb north out of the gullies. Broken arrows lie on every tread.',
    secret: 'Whoever takes the stairs meets the wolf.',
  },
};

export const PATHS = [
  { kind: 'river', label: '', through: '0I 1I 2I 3I 4I 5I 6I 7I 8I 9I' },
  { kind: 'road', label: 'Caravan road', through: '8A 8B 8C 8D 8E 8F 8G 8H 8I 8J' },
  { kind: 'trail', label: '', through: '8B 7B 6B 5B 4B 3B 3A 2A' },
];
