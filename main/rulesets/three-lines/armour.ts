import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { equipped } from '../../engine/gear.ts';
import { rememberedOfSheet } from '../../engine/remembered.ts';
import { numberIn, textIn, type Sourced } from '../../engine/values.ts';
import { bcbOf, modifierOf, summed, termOf, type Term } from './attributes.ts';
import { constant } from './constants.ts';
import type { Handful } from './weapons.ts';

const HIGH_BRAWN = 15;

/** `rank` is both its number of d6 and its flat reduction. `dodge` is the share of an Agility bonus that it leaves. */
const CATEGORIES = [
  { id: 'light', rank: 1, die: 4, check: 0, speed: 0, dodge: 1 },
  { id: 'medium', rank: 2, die: 8, check: -2, speed: -1, dodge: 0.5 },
  { id: 'heavy', rank: 3, die: 12, check: -4, speed: -2, dodge: 0 },
];

export type Armour = (typeof CATEGORIES)[number] & { name: string; best: string; magic: boolean };

export function armourOf(character: Character): Armour | undefined {
  const worn = equipped(character, 'armour');
  const category = CATEGORIES.find(({ id }) => id === worn?.values.weight);
  if (!worn || !category) return undefined;
  const { id, rank, die, check, speed, dodge } = category;
  return {
    id,
    rank,
    die,
    check,
    speed,
    dodge,
    name: worn.name,
    best: textIn(worn.values, 'best'),
    magic: worn.values.magic === true,
  };
}

export function armourDice({ rank, die }: Armour, options: Values): Handful {
  return options.armour === 'die' ? { count: 1, sides: die } : { count: rank, sides: 6 };
}

export function guardOf(character: Character): Sourced {
  const shield = equipped(character, 'shield');
  return summed([termOf(character, 'brawn'), [shield?.name ?? '', numberIn(shield?.values ?? {}, 'guard')]]);
}

/** Armour limits a bonus, and does not excuse a penalty. */
export function dodgeOf(character: Character): Sourced {
  const armour = armourOf(character);
  const agility = modifierOf(character, 'agility');
  const allowed = Math.min(agility, Math.floor(Math.max(0, agility) * (armour?.dodge ?? 1)));
  return summed([termOf(character, 'agility'), [armour?.name ?? '', allowed - agility]]);
}

export const defenceOf = rememberedOfSheet((character, options): Sourced => {
  const [guard, dodge] = [guardOf(character).value, dodgeOf(character).value];
  return summed(
    [bcbOf(character), guard >= dodge ? ['Guard', guard] : ['Dodge', dodge]],
    constant(options, 'base_defence'),
  );
});

export function speedOf(character: Character, options: Values): Sourced {
  const armour = armourOf(character);
  const waived =
    options.brawnWaives === true && armour?.id === 'medium' && numberIn(character.sheet, 'brawn') >= HIGH_BRAWN;
  const terms: Term[] = [armour ? [armour.name, armour.speed] : ['unarmoured', 1], ['high Brawn', Number(waived)]];
  const { value, sources } = summed(terms, numberIn(character.sheet, 'speed'));
  return { value: Math.max(0, value), sources };
}
