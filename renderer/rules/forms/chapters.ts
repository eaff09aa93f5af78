import type { Path } from '../../../shared/rulefile/findings.ts';

export type Chapter = {
  /** The section of the file, but for `game` and `more`. */
  id: string;
  title: string;
  about: string;
  /** One of its entries, and what one might be called. */
  noun?: string;
  example?: string;
  /** What a new entry holds. */
  fresh?: object;
  /** Keys that are shown even while they are empty. */
  first?: string[];
  /** Stands under More until the file has such entries. */
  rare?: true;
};

const setting = { fresh: { default: false }, first: ['hint'], rare: true as const };

export const CHAPTERS: Chapter[] = [
  { id: 'game', title: 'The game', about: 'What it is called, and who goes when.' },
  {
    id: 'fields',
    title: 'Fields',
    about: 'What is written on a character’s sheet.',
    noun: 'a field',
    example: 'Strength',
    first: ['roll'],
  },
  {
    id: 'values',
    title: 'Derived values',
    about: 'What is worked out from the rest of the sheet.',
    noun: 'a value',
    example: 'Defence',
    fresh: { formula: 0 },
    first: ['formula'],
  },
  {
    id: 'tables',
    title: 'Look-up tables',
    about: 'From a number or a word to a value, such as a score’s bonus.',
    noun: 'a table',
    example: 'Bonus',
    fresh: { '9 or less': 0, '10+': 1 },
  },
  {
    id: 'tracks',
    title: 'Tracks',
    about: 'Numbers that go up and down in play. Damage comes off the first.',
    noun: 'a track',
    example: 'Hit points',
    fresh: { max: 10 },
    first: ['max', 'short', 'refresh', 'rising'],
  },
  {
    id: 'conditions',
    title: 'Conditions',
    about: 'States that come and go, and what they change.',
    noun: 'a condition',
    example: 'Dazed',
    first: ['text', 'lasts', 'changes', 'out'],
  },
  {
    id: 'actions',
    title: 'Actions',
    about: 'What a character can do, step by step.',
    noun: 'an action',
    example: 'Strike',
    fresh: { target: 'foe', do: [] },
    first: ['text', 'when', 'target', 'spend', 'do'],
  },
  {
    id: 'gear',
    title: 'Gear',
    about: 'Ready items, which a character takes a copy of.',
    noun: 'gear',
    example: 'Whip',
  },
  {
    id: 'constants',
    title: 'Constants',
    about: 'The fixed figures of the rules.',
    noun: 'a constant',
    example: 'Critical range',
  },
  {
    id: 'items',
    title: 'Kinds of item',
    about: 'Weapons, armour and the like, and what each has.',
    noun: 'a kind',
    example: 'Weapon',
    first: ['equipped', 'fields'],
    rare: true,
  },
  {
    ...setting,
    id: 'options',
    title: 'Options',
    about: 'What the GM sets for the whole campaign.',
    noun: 'an option',
    example: 'Deadly blows',
  },
  {
    ...setting,
    id: 'scene',
    title: 'Scene settings',
    about: 'What the GM sets for one scene.',
    noun: 'a setting',
    example: 'Darkness',
  },
  {
    id: 'rests',
    title: 'Rests',
    about: 'Ways to rest. The steps are taken for each of the party.',
    noun: 'a rest',
    example: 'Sleep',
    fresh: { time: '8 hours', do: [] },
    first: ['text', 'time', 'do'],
    rare: true,
  },
  {
    id: 'routines',
    title: 'Routines',
    about: 'Steps that several actions share.',
    noun: 'a routine',
    example: 'Saving throw',
    fresh: { do: [] },
    first: ['takes', 'do'],
    rare: true,
  },
  { id: 'upkeep', title: 'Between fights', about: 'Money, the use of things, load, awards and morale.' },
  { id: 'more', title: 'More', about: 'The other parts of a ruleset.' },
];

export const GAME_KEYS = ['name', 'summary', 'credit', 'title'];

/** Sections that share one set of names. */
export const NAMED_ALIKE = ['fields', 'values', 'tracks', 'conditions', 'items', 'constants', 'options', 'scene'];

export function chapterOf([section]: Path): string {
  if ([...GAME_KEYS, 'turns'].includes(String(section))) return 'game';
  return CHAPTERS.find(({ id }) => id !== 'game' && id === section)?.id ?? 'more';
}
