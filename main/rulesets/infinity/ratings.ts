import type { Character } from '../../../shared/character.ts';
import type { Item, Row, Values } from '../../../shared/ruleset.ts';
import { capitalised, folded, numeral } from '../../../shared/words.ts';
import { equipped } from '../../engine/gear.ts';
import { remembered, rememberedByText } from '../../engine/remembered.ts';
import { numberIn, rowsIn, textIn, type Sourced } from '../../engine/values.ts';
import { BARE_HANDS } from './gear.ts';
import { USUAL } from './info.ts';

/** The attribute behind each common skill, for someone whose sheet does not list it. */
export const COMMON_SKILLS = new Map([
  ['Melee', 'dexterity'],
  ['Unarmed', 'dexterity'],
  ['Firearms', 'dexterity'],
  ['Throwing', 'dexterity'],
  ['Dodge', 'dexterity'],
  ['Intimidate', 'spirit'],
  ['Taunt', 'influence'],
  ['Trick', 'intellect'],
  ['Persuade', 'influence'],
  ['Athletics', 'strength'],
  ['Driving', 'dexterity'],
  ['Stealth', 'dexterity'],
  ['Notice', 'intellect'],
  ['Medicine', 'intellect'],
  ['Mechanics', 'intellect'],
]);

export const INTERACTIONS = ['Intimidate', 'Taunt', 'Trick'];

const plain = rememberedByText(folded);

export const sameName = (one: string, other: string): boolean => plain(one) === plain(other);

function summed(parts: [source: string, value: number][]): Sourced {
  return {
    value: parts.reduce((sum, [, value]) => sum + value, 0),
    sources: parts.map(([source, value]) => `${source} ${numeral(value)}`),
  };
}

export function bonusOf({ sheet }: Pick<Character, 'sheet'>, attribute: string): number {
  return Math.ceil(numberIn(sheet, attribute) / 5);
}

const usualAttribute = rememberedByText(
  (name) => [...COMMON_SKILLS].find(([skill]) => sameName(skill, name))?.[1] ?? 'dexterity',
);

export function attributeIn(row: Row): string {
  return row.attribute === USUAL ? usualAttribute(textIn(row, 'name').trim()) : textIn(row, 'attribute');
}

/** A skill as a row of the sheet. */
function skillRow(name: string, adds: number): Row {
  return { name, attribute: usualAttribute(name), adds };
}

export function skillRows(adds: Record<string, number>): Row[] {
  return Object.entries(adds).map(([name, value]) => skillRow(name, value));
}

/** The names on the sheet, once each. */
export function skillsOf({ sheet }: Character): string[] {
  const names = rowsIn(sheet, 'skills').map((row) => textIn(row, 'name').trim());
  return names.filter((name, at) => name !== '' && names.findIndex((other) => sameName(other, name)) === at);
}

function ratingOn(sheet: Values, skill: string): Sourced {
  const row = rowsIn(sheet, 'skills').find((other) => sameName(textIn(other, 'name'), skill));
  const attribute = attributeIn(row ?? skillRow(skill, 0));
  const bonus = bonusOf({ sheet }, attribute);
  const adds = row ? numberIn(row, 'adds') : 0;
  return {
    value: bonus + adds,
    sources: [`${capitalised(attribute)} bonus ${bonus}`, row ? `adds ${adds}` : 'untrained'],
  };
}

const ratingsOn = remembered((sheet: Values) => rememberedByText((skill) => ratingOn(sheet, skill)));

export function ratingOf({ sheet }: Character, skill: string): Sourced {
  return ratingsOn(sheet)(skill);
}

/** Of equals, the first. */
export function bestOf(character: Character, skills: string[]): string {
  return skills.reduce((best, skill) =>
    ratingOf(character, skill).value > ratingOf(character, best).value ? skill : best,
  );
}

export function stuntFor({ sheet }: Character, skill: string): Row | undefined {
  return rowsIn(sheet, 'stunts')
    .filter((row) => sameName(textIn(row, 'skill'), skill))
    .sort((a, b) => numberIn(b, 'bonus') - numberIn(a, 'bonus'))[0];
}

/** Why a Stunt cannot be for this skill, or null. */
export function stuntFault(sheet: Values, skill: string): string | null {
  const skills = [...COMMON_SKILLS.keys(), ...rowsIn(sheet, 'skills').map((row) => textIn(row, 'name'))];
  return skills.some((name) => sameName(name, skill)) ? null : `A Stunt names ${skill}, which is not among the skills.`;
}

export function weaponInHand(character: Character): Item {
  return equipped(character, 'weapon') ?? BARE_HANDS;
}

export function skillWith({ values }: Item): string {
  return textIn(values, 'skill').trim() || (values.use === 'firearm' ? 'Firearms' : 'Melee');
}

function damageParts({ sheet }: Character, weapon: Item): [string, number][] {
  const strength: [string, number] = ['Strength', numberIn(sheet, 'strength')];
  const own: [string, number] = [weapon.name, numberIn(weapon.values, 'damage')];
  if (weapon === BARE_HANDS) return [strength];
  return weapon.values.use === 'firearm' ? [own] : [strength, own];
}

function toughnessParts({ sheet, items }: Character): [string, number][] {
  const worn = items.filter((item) => item.kind === 'armour' && item.equipped && item.count > 0);
  return [
    ['Endurance', numberIn(sheet, 'endurance')],
    ...worn.map(({ name, values }): [string, number] => [name, numberIn(values, 'armour')]),
  ];
}

export function damageOf(character: Character, weapon: Item): Sourced {
  return summed(damageParts(character, weapon));
}

export function toughnessOf(character: Character): Sourced {
  return summed(toughnessParts(character));
}

export function attackOf(character: Character, weapon: Item): Sourced {
  const skill = skillWith(weapon);
  return summed([[skill, ratingOf(character, skill).value], ...damageParts(character, weapon)]);
}

export function defenceOf(character: Character, against: 'close' | 'ranged'): Sourced {
  const held = weaponInHand(character);
  const parrying = held.values.use === 'close' ? [skillWith(held)] : [];
  const skill = bestOf(character, against === 'close' ? [...parrying, 'Melee', 'Unarmed', 'Dodge'] : ['Dodge']);
  return summed([[skill, ratingOf(character, skill).value], ...toughnessParts(character)]);
}

export function resistanceOf(character: Character, skill: string): Sourced {
  const fixed = numberIn(character.sheet, 'resists');
  return fixed > 0
    ? { value: fixed, sources: ['from the sheet'] }
    : summed([[skill, ratingOf(character, skill).value]]);
}

export function isLead({ role, sheet }: Character): boolean {
  return role === 'pc' || sheet.lead === true;
}
