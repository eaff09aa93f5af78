import type { Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember, Kit, WrittenTable } from '../../engine/kit.ts';
import { ATTRIBUTES } from './attributes.ts';
import { NAME_TABLES } from './spells.ts';

/** Brawn, Agility, Health, Hardiness, Wits and Courage, in that order. */
function scores(...values: number[]): Values {
  return Object.fromEntries(ATTRIBUTES.map((attribute, at) => [attribute, values[at] ?? 10]));
}

const rolled = (...faces: number[]): Values => ({ level: faces.length, hitDice: faces.map((face) => ({ face })) });

const arm = (name: string, die: string, type: string, more: Values = {}): Carried => ({
  name,
  kind: 'weapon',
  values: { die, type, ...more },
});

function foe(name: string, look: string, notes: string, sheet: Values, carried: Carried[]): CastMember {
  return { role: 'template', name, look, notes, sheet: { bestDie: true, ...sheet }, carried };
}

const PARTY: CastMember[] = [
  {
    role: 'pc',
    name: 'Berrin Oakhallow',
    look: 'A grey-bearded captain who counts heads after every doorway.',
    sheet: { class: 'leader', secondary: 'courage', ...scores(16, 8, 13, 13, 10, 15), ...rolled(6, 4) },
    carried: ['Sword', 'Javelin', 'Mail', 'Shield', 'Lantern', { name: 'Lamp oil', count: 2 }],
  },
  {
    role: 'pc',
    name: 'Ketta Vane',
    look: 'A poacher in a dead forester’s cloak, never quite where you left her.',
    sheet: { class: 'skirmisher', ...scores(11, 17, 12, 14, 11, 10), ...rolled(5, 6) },
    carried: ['Bow', 'Dagger', 'Leather', 'Rope'],
  },
  {
    role: 'pc',
    name: 'Oswin Quill',
    look: 'An ink-stained scholar whose hat has been on fire more than once.',
    sheet: {
      class: 'magic-user',
      secondary: 'agility',
      spells: ['liam', 'egon', 'miere'],
      ...scores(8, 15, 11, 10, 18, 13),
      ...rolled(4, 3),
    },
    carried: ['Elemental blast', 'Staff', 'Spellbook'],
  },
  {
    role: 'pc',
    name: 'Ysolde Marr',
    look: 'A siege engineer in lacquered plates, who sizes up people as she does walls.',
    sheet: { class: 'leader', secondary: 'wits', ...scores(17, 8, 14, 12, 14, 10), ...rolled(5, 5) },
    carried: ['Maul', 'Crossbow', 'Lamellar', { name: 'Rations', count: 8 }],
  },
];

const FOES: CastMember[] = [
  foe(
    'Ditch robber',
    'Thin, muddy and holding the cudgel too tightly.',
    'Runs once two friends are down.',
    { minion: true, ...scores(10, 10, 4, 3, 8, 6) },
    [arm('Cudgel', '6', 'bludgeoning')],
  ),
  foe(
    'Hedge archer',
    'A hood among the hawthorn, and the creak of a bow.',
    'Shoots at the start of each round, and makes a space as short as it can by keeping to the thorns.',
    { minion: true, ...scores(8, 13, 4, 4, 10, 8) },
    ['Bow', 'Dagger'],
  ),
  foe(
    'Toll guard',
    'A dented helmet, a clean tabard and an open palm.',
    'Fights in pairs, to flank.',
    { minion: true, level: 2, ...scores(12, 10, 5, 5, 9, 10) },
    ['Spear', 'Leather', 'Shield'],
  ),
  foe(
    'Moor wolf',
    'Grey as the rain, and never the only one.',
    'Drags prey down with Force a save, against Fortitude.',
    { level: 2, speed: 8, ...scores(13, 14, 6, 5, 6, 10) },
    [arm('Bite', '8', 'piercing', { natural: true })],
  ),
  foe(
    'Belfry spider',
    'It lets itself down the bell rope without sounding the bell.',
    'Strikes by surprise where it can.',
    { level: 2, ...scores(10, 15, 10, 3, 4, 8) },
    [arm('Fangs', '6', 'piercing', { poison: '6', natural: true })],
  ),
  foe(
    'Hedge warlock',
    'Rings on every finger, and a spell named after himself.',
    'Opens with the Enervation on whoever looks strongest.',
    { class: 'magic-user', level: 3, spells: ['liam', 'egon'], ...scores(8, 13, 9, 8, 15, 10) },
    ['Elemental blast', 'Dagger'],
  ),
  foe(
    'Barrow knight',
    'Green bronze scales, and nothing behind the visor but cold.',
    'Its stare forces a save against fear, using Courage.',
    { class: 'leader', level: 4, mortal: false, ...scores(15, 8, 8, 8, 8, 14) },
    ['Runed sword', 'Scale', 'Buckler'],
  ),
  foe(
    'Quarry giant',
    'What you took for the spoil heap stands up.',
    'Throws a boulder first, and then wades in.',
    { level: 6, speed: 8, ...scores(20, 6, 18, 16, 6, 12) },
    [
      arm('Pit prop', '6', 'bludgeoning', { dice: 2, bonus: -2 }),
      arm('Boulder', '10', 'bludgeoning', { dice: 2, use: 'thrown' }),
    ],
  ),
];

const ENCOUNTERS: WrittenTable = {
  name: 'On the old toll road',
  dice: 'd8',
  rows: [
    ['A cart lies across the road, and its owners have cudgels.', { 'Ditch robber': 'd4+2' }],
    ['An arrow lands at your feet, with a price tied to it.', { 'Hedge archer': 'd3+1', 'Ditch robber': '2' }],
    ['A barrier that was not here last week, and a brand-new tax.', { 'Toll guard': 'd4+1' }],
    ['The sheep have all gone quiet.', { 'Moor wolf': 'd3+1' }],
    ['A roofless chapel offers shelter, hung with grey curtains.', { 'Belfry spider': 'd2+1' }],
    [
      'A stranger insists that you have never met. His hirelings remember you.',
      { 'Hedge warlock': '1', 'Toll guard': '2' },
    ],
    ['The road cuts through a mound, whose tenant wants the toll.', { 'Barrow knight': '1' }],
    ['Someone has been moving the milestones, one-handed.', { 'Quarry giant': '1' }],
  ],
};

function wordTable(name: string, words: string): WrittenTable {
  const rows = words.split(' ').map((word): [string] => [word]);
  return { name, dice: `d${rows.length}`, rows };
}

const [MAGICIANS, ADJECTIVES, NOUNS] = NAME_TABLES;

export const KIT: Kit = {
  cast: [...PARTY, ...FOES],
  tables: [
    ENCOUNTERS,
    wordTable(
      MAGICIANS,
      'Liam’s Egon’s Miere’s Aldous’s Brannoch’s Calyx’s Dorrimund’s Esk’s Fennimore’s Galatine’s ' +
        'Hesper’s Ilvane’s Jorquil’s Lunet’s Mordaunt’s Nym’s Orsolya’s Peverel’s Quillon’s Sabeth’s',
    ),
    wordTable(
      ADJECTIVES,
      'Baleful Caliginous Crepuscular Dolorous Eldritch Fuliginous Gelid Halcyon Ineluctable Lambent ' +
        'Mellifluous Noisome Obstreperous Pellucid Querulous Refulgent Stertorous Tenebrous Unctuous Vespertine',
    ),
    wordTable(
      NOUNS,
      'Admonition Bombination Conflagration Deliquescence Emolument Fulguration Gyration Hebetude Imposture Lassitude ' +
        'Miasma Nimbus Obloquy Perambulation Quietus Remonstrance Susurration Tintinnabulation Umbrage Vicissitude',
    ),
  ],
};
