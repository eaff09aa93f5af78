import type { Character } from '../../../shared/character.ts';
import { capitalised, numeral } from '../../../shared/words.ts';
import { plainChoices } from '../../engine/choices.ts';
import { rememberedByText } from '../../engine/remembered.ts';
import { numberIn, type Sourced } from '../../engine/values.ts';

export const ATTRIBUTES = ['brawn', 'agility', 'health', 'hardiness', 'wits', 'courage'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_CHOICES = plainChoices(ATTRIBUTES);

/** A named term of a sum. */
export type Term = [label: string, by: number];

export function attributeNamed(id: unknown): Attribute {
  return ATTRIBUTES.find((attribute) => attribute === id) ?? 'brawn';
}

export function modifierOf({ sheet }: Character, attribute: Attribute): number {
  return Math.floor((numberIn(sheet, attribute) - 10) / 2);
}

const labelOf = rememberedByText(capitalised);

export function termOf(character: Character, attribute: Attribute): Term {
  return [labelOf(attribute), modifierOf(character, attribute)];
}

export function levelOf({ sheet }: Character): number {
  return Math.max(1, numberIn(sheet, 'level'));
}

export function bcbOf(character: Character): Term {
  return ['BCB', Math.floor(levelOf(character) / 2)];
}

export function summed(terms: Term[], base = 0): Sourced {
  return {
    value: terms.reduce((sum, [, by]) => sum + by, base),
    sources: terms.filter(([, by]) => by !== 0).map(([label, by]) => `${label} ${numeral(by)}`),
  };
}
