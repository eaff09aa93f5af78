import type { Field, RulesetInfo, Track, Values } from '../../../shared/ruleset.ts';
import { grouped } from '../../engine/forms.ts';
import { MILESTONE_FIELDS } from '../../engine/milestones.ts';
import { CONDITIONS } from './conditions.ts';
import { CONSTANTS } from './constants.ts';
import { GEAR, ITEM_KINDS } from './gear.ts';
import {
  FOUND_SPELLS,
  GAZES,
  isLadder,
  NONE,
  pointsIn,
  REACTIONS,
  ROLLED_SPECIALS,
  SPECIALS,
  SPELLS,
} from './lists.ts';

const OPTIONS: Field[] = [
  {
    id: 'edition',
    label: 'Edition',
    hint: 'Sheets keep what the other edition does not use.',
    kind: 'choice',
    default: 'ladder',
    options: [
      { id: 'ladder', label: 'Ladder', text: 'Spell points, spells and a magic die.' },
      { id: 'specials', label: 'Specials', text: 'The earlier game: mana points and specials, with no spells.' },
    ],
  },
  {
    id: 'creationDice',
    label: 'Dice for a new character',
    hint: 'In the ladder edition.',
    kind: 'choice',
    default: '2',
    options: [
      { id: '2', label: 'Two' },
      { id: '1', label: 'One' },
    ],
  },
  {
    id: 'deathRoll',
    label: 'The death roll is allowed',
    kind: 'choice',
    default: 'always',
    options: [
      { id: 'always', label: 'Always' },
      { id: 'helped', label: 'Only with a blessing or healing' },
    ],
  },
  {
    id: 'venom',
    label: 'Venom poisons on',
    kind: 'choice',
    default: 'any',
    options: [
      { id: 'any', label: 'Any hit' },
      { id: 'one', label: 'Exactly 1 damage' },
    ],
  },
];

function reaction(label: string, hint: string): Field {
  const options = [
    { id: NONE.id, label: 'Not rolled' },
    ...REACTIONS.map((step) => ({ id: step.id, label: step.label })),
  ];
  return { id: 'reaction', label, hint, kind: 'choice', default: NONE.id, options };
}

const SPELL_FIELDS: Field[] = [
  { id: 'spells', label: 'Spells', kind: 'picks', default: [], options: SPELLS },
  ...grouped('Magic', [
    { id: 'bird', label: 'School’s bird', hint: 'The shape that Bird gives.', kind: 'text', default: '' },
    {
      id: 'words',
      label: 'Scry’s words',
      shown: 'editing',
      kind: 'list',
      noun: 'word',
      default: [],
      columns: [{ id: 'word', label: 'Word', kind: 'text', default: '' }],
    },
  ]),
];

const CREATURE_FIELDS = grouped('Creature', [
  { id: 'hide', label: 'Natural armour', kind: 'number', default: 0, min: 0 },
  {
    id: 'giant',
    label: 'Giant',
    hint: '+1 armour, even past the cap, and harder to Tame.',
    kind: 'flag',
    default: false,
  },
  { id: 'undead', label: 'Undead', hint: 'Heal harms it, and poison does not.', kind: 'flag', default: false },
  { id: 'breath', label: 'Breathes', hint: 'Such as fire. This gives it dragon breath.', kind: 'text', default: '' },
  { id: 'gaze', label: 'Petrifying gaze', kind: 'choice', default: NONE.id, options: [NONE, ...GAZES] },
  { ...reaction('Reaction', 'How it takes to the party.'), shown: 'editing' },
]);

const MEMORY: Field[] = [
  { id: 'heldHp', label: 'HP held back as a bird', harm: true, shown: 'never', kind: 'number', default: 0 },
  {
    id: 'countdowns',
    label: 'Countdowns',
    harm: true,
    shown: 'never',
    kind: 'list',
    noun: 'countdown',
    default: [],
    columns: [
      { id: 'kind', label: 'Kind', kind: 'text', default: '' },
      { id: 'due', label: 'Due', kind: 'number', default: 0, max: Number.MAX_SAFE_INTEGER },
    ],
  },
];

function fieldsUnder(options: Values): Field[] {
  const ladder = isLadder(options);
  return [
    { id: 'hp', label: 'Own HP', hint: 'Before armour. These decide rank.', kind: 'number', default: 4, min: 1 },
    {
      id: 'sp',
      label: `Own ${pointsIn(options)}`,
      hint: 'Before gear. These decide rank.',
      kind: 'number',
      default: 0,
      min: 0,
    },
    {
      id: 'lingering',
      label: 'Lingering poison',
      harm: true,
      hint: 'The nights or exertions that are left. 0 is no poison.',
      shown: 'editing',
      kind: 'number',
      default: 0,
      min: 0,
    },
    {
      id: 'priest',
      label: 'Priestly',
      hint: 'Changes only the titles of rank.',
      shown: 'editing',
      kind: 'flag',
      default: false,
    },
    { id: 'specials', label: 'Specials', kind: 'picks', default: [], options: SPECIALS },
    ...(ladder ? SPELL_FIELDS : []),
    {
      id: 'met',
      label: 'Met in play',
      hint: 'Found in a book or a master, and so open to learn on advancing.',
      shown: 'editing',
      kind: 'picks',
      default: [],
      options: ladder ? FOUND_SPELLS : ROLLED_SPECIALS,
    },
    ...MILESTONE_FIELDS,
    ...CREATURE_FIELDS,
    ...MEMORY,
  ];
}

function tracksUnder(options: Values): Track[] {
  return [
    { id: 'hp', label: 'Hit points', short: 'HP' },
    { id: 'sp', label: isLadder(options) ? 'Spell points' : 'Mana points', short: pointsIn(options), refresh: 'day' },
  ];
}

export function infoUnder(options: Values): Pick<RulesetInfo, 'fields' | 'tracks'> {
  return { fields: fieldsUnder(options), tracks: tracksUnder(options) };
}

export const INFO: RulesetInfo = {
  id: 'minimal-d6',
  name: 'Minimal d6',
  summary: 'Dungeon fantasy with no levels, classes or scores. One d6 less armour is the damage.',
  options: [...OPTIONS, ...CONSTANTS],
  sceneFields: [
    reaction('Reaction of those met', 'Outside a fight, Tame and Charm improve this.'),
    { id: 'noisy', label: 'No quiet here', hint: 'Divination needs quiet.', kind: 'flag', default: false },
  ],
  ...infoUnder({ edition: 'ladder' }),
  conditions: CONDITIONS,
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};
