import type { Character } from '../../../shared/character.ts';
import type { Item, Values } from '../../../shared/ruleset.ts';
import { numberIn } from '../../engine/values.ts';
import { bcbOf, termOf, type Term } from './attributes.ts';
import { sidesIn } from './classes.ts';

export type Handful = { count: number; sides: number };

export const wordHandful = ({ count, sides }: Handful): string => `${count === 1 ? '' : count}d${sides}`;

export const mostOf = ({ count, sides }: Handful): number => count * sides;

export function damageDice({ values }: Item): Handful {
  return { count: Math.max(1, numberIn(values, 'dice')), sides: sidesIn(values, 'die') || 6 };
}

export function isMelee({ values }: Item): boolean {
  return values.use === 'melee';
}

export function isSabre({ values }: Item, options: Values): boolean {
  return values.sabre === true && options.criticals === 'sabre';
}

export function actsFirst(weapon: Item | undefined, options: Values): boolean {
  return weapon !== undefined && (weapon.values.use === 'ranged' || (options.thrownFirst === true && !isMelee(weapon)));
}

function baseTerms(wielder: Character, weapon: Item): Term[] {
  return [bcbOf(wielder), termOf(wielder, isMelee(weapon) ? 'brawn' : 'agility')];
}

export function attackTerms(wielder: Character, weapon: Item): Term[] {
  const bonus = numberIn(weapon.values, 'bonus');
  return bonus === 0 ? baseTerms(wielder, weapon) : [...baseTerms(wielder, weapon), [weapon.name, bonus]];
}

export function damageTerms(wielder: Character, weapon: Item, options: Values): Term[] {
  return isSabre(weapon, options) && isMelee(weapon) ? [bcbOf(wielder)] : baseTerms(wielder, weapon);
}
