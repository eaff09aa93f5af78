import type { Row, Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember, Kit } from '../../engine/kit.ts';
import { BRAWLING, HEALING, MANEUVERING, skill } from './skills.ts';

const footwork = (rank: number): Row => skill(MANEUVERING, rank, 'primary', 'normal');
const wearing = (name: string, rank: number): Row => skill(name, rank, 'primary', 'quite narrow');

const natural = (name: string, potency: number, more: Values = {}): Carried => ({
  name,
  kind: 'weapon',
  values: { potency, skill: BRAWLING, parries: false, natural: true, ...more },
});

const hide = (name: string, weight: number, coverage: number, more: Values = {}): Carried => ({
  name,
  kind: 'armour',
  values: { weight, coverage, natural: true, whole: true, ...more },
});

const hero = (name: string, look: string, sheet: Values, carried: Carried[]): CastMember => ({
  role: 'pc',
  name,
  look,
  sheet: { level: 3, ...sheet },
  carried,
  tracks: { hero: 1 },
});

const foe = (name: string, look: string, notes: string, sheet: Values, carried: Carried[]): CastMember => ({
  role: 'template',
  name,
  look,
  notes,
  sheet,
  carried,
});

const HEROES = [
  hero(
    'Brannoc',
    'A toll-bridge guard whose bridge was washed away. He still stands in doorways.',
    {
      archetype: 'Warrior',
      will: 2,
      strength: 2,
      constitution: 14,
      temperament: 'aggressive',
      points: 5,
      skills: [
        skill('Swords', 6),
        wearing('Mail armour', 6),
        footwork(6),
        skill(BRAWLING, 4, 'secondary'),
        skill('Athletics', 3, 'secondary', 'normal'),
      ],
    },
    ['Sword', 'Mail hauberk', 'Helm', 'Lantern', { name: 'Lamp oil', count: 2 }],
  ),
  hero(
    'Ysolde',
    'Ink on her cuffs, no eyebrows to speak of, and very sure of her distances.',
    {
      archetype: 'Mage',
      will: 3,
      constitution: 9,
      temperament: 'cautious',
      points: 0,
      skills: [
        skill('Pyromancy', 6, 'primary', 'broad'),
        skill('Polearms', 4, 'secondary'),
        skill('Lore', 3, 'secondary', 'broad'),
        skill(MANEUVERING, 1, 'incidental', 'normal'),
      ],
    },
    ['Staff', 'Ember dart', 'Fireball'],
  ),
  hero(
    'Wren',
    'A poacher, small and quiet, who counts the ways out of every room.',
    {
      archetype: 'Scout',
      will: 2,
      strength: 1,
      constitution: 11,
      points: 2,
      skills: [
        skill('Bows', 6),
        skill('Knives', 4),
        footwork(5),
        wearing('Light armour', 5),
        skill('Stealth', 5, 'primary', 'normal'),
        skill('Tracking', 2, 'primary'),
      ],
    },
    ['Bow', 'Dagger', 'Leather jerkin', 'Rope'],
  ),
  hero(
    'Mother Odile',
    'A field surgeon with a bell-ringer’s arms. She mends what she breaks, time allowing.',
    {
      archetype: 'Healer',
      will: 3,
      strength: 1,
      constitution: 12,
      points: 4,
      skills: [
        skill(HEALING, 6, 'primary', 'broad'),
        skill('Clubs', 5),
        skill('Light armour', 4, 'secondary', 'quite narrow'),
        skill(MANEUVERING, 4, 'secondary', 'normal'),
      ],
    },
    ['Mace', 'Padded coat', 'Healer’s satchel'],
  ),
];

const FOES = [
  foe(
    'Footpad',
    'A hungry face above a stolen jerkin, and a club that was a table leg last week.',
    'They pile on to one victim, and run once two of them are down.',
    { strength: 1, skills: [skill('Clubs', 3), footwork(2), wearing('Light armour', 2)] },
    ['Club', 'Leather jerkin'],
  ),
  foe(
    'Sellsword',
    'Patched mail, a well-kept spear, and the colours of three employers.',
    'Cautious until someone staggers. Can be outbid in mid-fight.',
    {
      level: 2,
      will: 1,
      strength: 2,
      constitution: 12,
      skills: [skill('Polearms', 5), footwork(3), wearing('Mail armour', 4)],
    },
    ['Spear', 'Mail hauberk', 'Helm'],
  ),
  foe(
    'Oathless knight',
    'Full plate with the device filed off. The visor stays down.',
    'Plain blows mostly ring off. Trip him, crowd him, or find a gap.',
    {
      level: 5,
      will: 3,
      strength: 3,
      constitution: 14,
      skills: [skill('Swords', 8), footwork(4), wearing('Plate armour', 8)],
    },
    ['Greatsword', 'Full plate'],
  ),
  foe(
    'Hedge warlock',
    'Copper wire in his beard, and every hair of it standing on end.',
    'Throws his bolt at whoever wears the most metal.',
    {
      level: 2,
      will: 2,
      constitution: 9,
      temperament: 'cautious',
      skills: [skill('Stormcraft', 4, 'primary', 'broad'), skill('Polearms', 2)],
    },
    ['Staff', 'Forked bolt'],
  ),
  foe(
    'Moor wolf',
    'Grey, rain-dark and patient. There are always more than you counted.',
    'One goes for the legs with a trip, and the rest close in.',
    { form: 'quadruped', temperament: 'aggressive', skills: [skill(BRAWLING, 3), footwork(4)] },
    [natural('Fangs', 3), hide('Pelt', 1, 2, { flexible: true })],
  ),
  foe(
    'Gallows eagle',
    'Wings as wide as a cart, and a taste for things that hang still.',
    'Stoops out of the sun: its prey is off guard in the first round.',
    { form: 'avian', constitution: 8, skills: [skill(BRAWLING, 4), footwork(6)] },
    [natural('Talons', 3)],
  ),
  foe(
    'Tomb seraph',
    'A graveyard angel with moss in its feathers, stepping down from the plinth.',
    'Will not follow anyone past the churchyard wall.',
    {
      form: 'angelic',
      level: 4,
      will: 6,
      strength: 4,
      constitution: 18,
      temperament: 'cautious',
      skills: [skill('Clubs', 5), footwork(1)],
    },
    [natural('Stone sword', 5, { skill: 'Clubs', parries: true, crushing: true }), hide('Weathered stone', 4, 5)],
  ),
  foe(
    'Kiln drake',
    'Brick-red, as long as a barge, and ticking like an oven as it cools.',
    'Breathes first, then bites. Its belly is the gap.',
    {
      form: 'draconic',
      level: 6,
      will: 7,
      strength: 5,
      constitution: 22,
      temperament: 'aggressive',
      skills: [skill(BRAWLING, 7), footwork(5), skill('Fire breath', 3)],
    },
    [
      natural('Jaws', 7),
      hide('Scales', 5, 4),
      {
        name: 'Kiln breath',
        kind: 'spell',
        values: {
          skill: 'Fire breath',
          difficulty: 5,
          potency: 20,
          range: 2,
          radius: 3,
          falloff: 2,
          avoided: 'reflex',
        },
      },
    ],
  ),
];

export const KIT: Kit = {
  cast: [...HEROES, ...FOES],
  tables: [
    {
      name: 'On the old moor road',
      dice: 'd8',
      rows: [
        ['A cart lies across the road, and its owners are rather too eager for help.', { Footpad: 'd4+1' }],
        ['Shapes keep pace in the heather, a little nearer after every rise.', { 'Moor wolf': 'd4+1' }],
        ['Unpaid soldiers have put up a toll gate, and are making up the prices.', { Sellsword: 'd3+1' }],
        ['A shadow crosses the road twice. The gibbet ahead has been picked clean.', { 'Gallows eagle': 'd2' }],
        [
          'Thunder from a clear sky: a warlock is showing his hirelings what he can do.',
          { 'Hedge warlock': '1', Footpad: '2' },
        ],
        ['A rider bars the ford, and asks which of you is the best with a blade.', { 'Oathless knight': '1' }],
        ['The only dry place to sleep is a churchyard. One plinth is empty.', { 'Tomb seraph': '1' }],
        ['Smoke rises from a lime kiln that was abandoned years ago.', { 'Kiln drake': '1' }],
      ],
    },
    {
      name: 'How luck shows itself',
      dice: 'd6',
      rows: [
        ['You see it all go wrong, blink, and it has not happened yet.'],
        ['A buckle, a coin or a holy medal is in exactly the right place.'],
        ['The sun comes out, straight into the other side’s eyes.'],
        ['You slip, and it is the best move that you have made all day.'],
        ['A bird bursts from cover, and everyone else looks.'],
        ['An old teacher’s voice says “Not like that”, just in time.'],
      ],
    },
  ],
};
