import type { Character } from '../../../shared/character.ts';
import type { ListField, Row, Values } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';
import { plainChoices } from '../../engine/choices.ts';
import { rememberedByText } from '../../engine/remembered.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { inPlay, scaleOf } from './scale.ts';

/** The skills that the rules look for by name. Weapons, armour and spells each name their own. */
export const MANEUVERING = 'Combat Maneuvering';
export const BRAWLING = 'Brawling';
export const HEALING = 'Healing';

const INCIDENTAL = { id: 'incidental', cost: 4, highest: (level: number): number => level / 2 } as const;
const EMPHASES = [
  { id: 'primary', cost: 2, highest: (level: number): number => 3 + level },
  { id: 'secondary', cost: 3, highest: (level: number): number => 2 + (2 * level) / 3 },
  INCIDENTAL,
  { id: 'discouraged', cost: 6, highest: (level: number): number => level / 3 },
] as const;

const BREADTHS = { 'quite narrow': 1, 'somewhat narrow': 2, normal: 3, broad: 4, 'very broad': 6 };

export const SKILLS: ListField = {
  id: 'skills',
  label: 'Skills',
  hint: `A weapon, a piece of armour or a spell names the skill that it uses. The rules also look for ${MANEUVERING}, ${BRAWLING} and ${HEALING}.`,
  group: 'Skills',
  kind: 'list',
  noun: 'skill',
  default: [],
  columns: [
    { id: 'name', label: 'Skill', kind: 'text', default: '' },
    { id: 'rank', label: 'Rank', kind: 'number', default: 1, min: 0 },
    {
      id: 'emphasis',
      label: 'Emphasis',
      kind: 'choice',
      default: 'secondary',
      options: plainChoices(EMPHASES.map(({ id }) => id)),
    },
    {
      id: 'breadth',
      label: 'Breadth',
      kind: 'choice',
      default: 'normal',
      options: plainChoices(Object.keys(BREADTHS)),
    },
  ],
};

export function skill(
  name: string,
  rank: number,
  emphasis: (typeof EMPHASES)[number]['id'] = 'primary',
  breadth: keyof typeof BREADTHS = 'somewhat narrow',
): Row {
  return { name, rank, emphasis, breadth };
}

function emphasisOf(row: Values): (typeof EMPHASES)[number] {
  return EMPHASES.find(({ id }) => id === row.emphasis) ?? INCIDENTAL;
}

export function breadthOf(row: Values): number {
  return Object.entries(BREADTHS).find(([id]) => id === row.breadth)?.[1] ?? BREADTHS.normal;
}

export function costOfRank(row: Values): number {
  return emphasisOf(row).cost * breadthOf(row);
}

export function highestRank(row: Values, level: number): number {
  return Math.ceil(emphasisOf(row).highest(level));
}

const plain = rememberedByText((text) => folded(text).replace('manoeuvring', 'maneuvering'));

export function isNamed(row: Values, name: string): boolean {
  return plain(textIn(row, 'name')) === plain(name);
}

export function skillNames({ sheet }: Character): string[] {
  return [...new Set(rowsIn(sheet, 'skills').map((row) => textIn(row, 'name').trim()))].filter(Boolean);
}

/** 0 for a skill that they lack. */
export function rankIn(character: Character, name: string, options: Values): number {
  const row = rowsIn(character.sheet, 'skills').find((other) => isNamed(other, name));
  return inPlay(numberIn(row ?? {}, 'rank'), character, options);
}

/** What a weapon or a piece of armour takes off a skill that was learnt on something only similar. */
export function unfamiliarity(gear: Values, options: Values): number {
  return numberIn(gear, 'unfamiliar') * scaleOf(options);
}
