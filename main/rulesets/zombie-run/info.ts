import type { Choice, Field, PlainField, RulesetInfo } from '../../../shared/ruleset.ts';
import { constant, CONSTANTS } from './constants.ts';
import { GEAR, ITEM_KINDS } from './gear.ts';
import { RANGES } from './ranges.ts';

export const TOP_RANK = 5;

export const ATTRIBUTES: Choice[] = [
  { id: 'physique', label: 'Physique' },
  { id: 'coordination', label: 'Coordination' },
  { id: 'knowledge', label: 'Knowledge' },
  { id: 'awareness', label: 'Awareness' },
  { id: 'reaction', label: 'Reaction' },
];

export const CONFLICT: Choice[] = [
  { id: 'breaking', label: 'Breaking & Entering' },
  { id: 'driving', label: 'Driving' },
  { id: 'fighting', label: 'Fighting' },
  { id: 'shooting', label: 'Shooting' },
  { id: 'sneaking', label: 'Sneaking' },
];

export const PATIENCE: Choice[] = [
  { id: 'mechanics', label: 'Mechanics' },
  { id: 'medicine', label: 'Medicine' },
  { id: 'science', label: 'Science' },
  { id: 'scrounging', label: 'Scrounging' },
  { id: 'survival', label: 'Survival' },
];

export const SKILLS = [...CONFLICT, ...PATIENCE];

export const TRAITS: Choice[] = [
  { id: 'panic', label: 'Panic' },
  { id: 'luck', label: 'Luck' },
];

export function labelOf(id: string): string {
  return [...ATTRIBUTES, ...SKILLS, ...TRAITS].find((rating) => rating.id === id)?.label ?? id;
}

function ranks(group: string, ratings: Choice[], min: number): Field[] {
  const bounds = { default: Math.max(min, 0), min, max: TOP_RANK };
  return ratings.map(({ id, label }) => ({ id, label, group, kind: 'number', ...bounds }));
}

export const RATINGS: Field[] = [
  ...ranks('Attributes', ATTRIBUTES, 1),
  ...ranks('Conflict skills', CONFLICT, 0),
  ...ranks('Patience skills', PATIENCE, 0),
  ...ranks('Traits', TRAITS, -TOP_RANK),
];

const STORY_GROUP = 'The story so far';
export const BREED_GROUP = 'As a zombie';
export const HORDE_GROUP = 'The horde';
export const SURVIVOR_GROUPS = [...new Set(RATINGS.flatMap(({ group }) => group ?? [])), STORY_GROUP];

const toughness: PlainField = {
  id: 'toughness',
  label: 'Falls at',
  hint: 'The wounds that leave it crawling. 0 is a decrepit zombie, which rolls a d6 when first wounded.',
  kind: 'number',
  default: constant({}, 'walker_wounds'),
  min: 0,
};

const topples: PlainField = {
  id: 'topples',
  label: 'Topples',
  hint: 'Any wound knocks it down for the round.',
  kind: 'flag',
  default: false,
};

export const BREED: Field[] = [toughness, topples];

export const MODIFIER: Field = { id: 'modifier', label: 'Extra dice', kind: 'number', default: 0, min: -20, max: 20 };

const STORY: Field[] = [
  {
    id: 'infection',
    label: 'Infection',
    harm: true,
    kind: 'choice',
    default: 'clean',
    shown: 'gm',
    options: [
      { id: 'clean', label: 'Clean' },
      { id: 'immune', label: 'Immune' },
      { id: 'infected', label: 'Infected' },
    ],
  },
  { id: 'scenes', label: 'Scenes this episode', kind: 'number', default: 1, min: 0, shown: 'editing' },
  { id: 'faced', label: 'Rolled Panic this scene', harm: true, kind: 'flag', default: false, shown: 'editing' },
  { id: 'treated', label: 'Treated this scene', harm: true, kind: 'flag', default: false, shown: 'editing' },
];

const HORDE: Field[] = [
  {
    id: 'zombies',
    label: 'Each zombie',
    kind: 'list',
    noun: 'zombie',
    default: [],
    columns: [
      { id: 'name', label: 'Kind', kind: 'text', default: 'Walker' },
      { id: 'range', label: 'Range', kind: 'choice', default: 'medium', options: RANGES },
      { id: 'wounds', label: 'Wounds', kind: 'number', default: 0, min: 0 },
      toughness,
      topples,
      { id: 'down', label: 'Down', kind: 'flag', default: false },
      { id: 'prey', label: 'Around', kind: 'number', default: 0, shown: 'never' },
      { id: 'steps', label: 'Turns on the way', kind: 'number', default: 0, shown: 'never' },
    ],
  },
  { id: 'slain', label: 'Destroyed', kind: 'number', default: 0, min: 0 },
];

export const INFO: RulesetInfo = {
  id: 'zombie-run',
  name: 'Zombie Run',
  summary: 'Survival horror with pools of d6, scarce ammunition, and survivors who are quick to make and quick to die.',
  options: [
    {
      id: 'infection',
      label: 'Infection',
      kind: 'choice',
      default: 'secret',
      options: [
        { id: 'secret', label: 'Secret roll', text: 'A hidden d6 decides what a bite does.' },
        { id: 'certain', label: 'Certain', text: 'Whoever is bitten turns in a d6 of hours.' },
      ],
    },
    ...CONSTANTS,
  ],
  sceneFields: [
    { id: 'arrival', label: 'Zombies appear at', kind: 'choice', default: 'medium', options: RANGES },
    {
      id: 'crossing',
      label: 'Shambles to cross a range',
      hint: 'A shamble is a zombie’s move for one round. Use 1 indoors, and more in the open.',
      kind: 'number',
      default: 1,
      min: 1,
      max: 100,
    },
    { id: 'noise', label: 'Noise draws zombies', kind: 'flag', default: true },
  ],
  fields: [
    ...RATINGS,
    ...STORY.map((field) => ({ ...field, group: STORY_GROUP })),
    { id: 'zombie', label: 'Is a zombie', group: 'Nature', kind: 'flag', default: false, shown: 'editing' },
    ...BREED.map((field): Field => ({ ...field, group: BREED_GROUP, shown: 'editing' })),
    ...HORDE.map((field): Field => ({ ...field, group: HORDE_GROUP, shown: 'editing' })),
  ],
  tracks: [
    { id: 'wounds', label: 'Wounds', short: 'Wounds', rising: true },
    { id: 'zombies', label: 'Zombies', short: 'Zombies' },
    { id: 'luck', label: 'Luck points', short: 'Luck', refresh: 'scene' },
    { id: 'badLuck', label: 'The GM’s Luck points', short: 'Bad luck', refresh: 'scene' },
    { id: 'xp', label: 'Experience', short: 'XP' },
  ],
  conditions: [
    { id: 'frozen', label: 'Frozen', text: 'Cannot act. Rolls Panic again each turn.', endsWithFight: true },
    { id: 'fleeing', label: 'Fleeing', text: 'Only runs. Rolls Panic again each turn.', endsWithFight: true },
    { id: 'down', label: 'Knocked down', text: 'Loses any turn left in this round.', endsWithFight: true },
    { id: 'painkillers', label: 'On painkillers', text: 'Wounds neither slow nor incapacitate.', endsWithFight: false },
    { id: 'dead', label: 'Dead', text: 'Time for a new survivor.', endsWithFight: false },
    { id: 'turned', label: 'Turned', text: 'One of the zombies now.', endsWithFight: false },
  ],
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};
