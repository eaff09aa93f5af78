import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { maximumOf } from '../../engine/maximums.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, rowsIn, type Sourced } from '../../engine/values.ts';
import { levelOf, summed, termOf } from './attributes.ts';
import { classAttributes, classNamed } from './classes.ts';

/** A separate hit die, with its modifiers added. */
type HitDie = { value: number; lost: boolean };

export function isMinion({ sheet }: Character): boolean {
  return sheet.minion === true;
}

export function hitDieBonus(character: Character, options: Values): Sourced {
  return summed(classAttributes(character, options).map((attribute) => termOf(character, attribute)));
}

export const worthOf = (face: number, bonus: number): number => Math.max(1, face + bonus);

export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** What each level's die is worth. One that was never rolled counts as the higher of its middle faces. */
export function lastingDice(character: Character, options: Values): number[] {
  if (isMinion(character)) return [];
  const { die } = classNamed(character.sheet, options);
  const bonus = hitDieBonus(character, options).value;
  const rolls = rowsIn(character.sheet, 'hitDice');
  return Array.from({ length: levelOf(character) }, (_unused, at) => {
    const face = numberIn(rolls[at] ?? {}, 'face') || die / 2 + 1;
    return worthOf(at === 0 && options.firstDieMax === true ? die : face, bonus);
  });
}

/** What was rolled for an encounter holds until it ends, even if the option changes meanwhile. */
export function maxHitPoints(character: Character, options: Values): number {
  if (isMinion(character)) return 0;
  const lasting = Math.max(1, sumOf(lastingDice(character, options)) + numberIn(character.sheet, 'extraHp'));
  return maximumOf(character, 'hp', numberIn(character.sheet, 'encounterHp') || lasting);
}

export function usesPool(character: Character, options: Values): boolean {
  return options.hitPoints === 'separate' && !isMinion(character);
}

/** Until dice are rolled for an encounter, the lasting ones stand in. */
export function poolOf(character: Character, options: Values): HitDie[] {
  const rolled = rowsIn(character.sheet, 'pool');
  if (rolled.length === 0) return lastingDice(character, options).map((value) => ({ value, lost: false }));
  return rolled.map((row) => ({ value: numberIn(row, 'value'), lost: row.lost === true }));
}

export function diceLeft(character: Character, options: Values): number[] {
  return poolOf(character, options).flatMap(({ value, lost }) => (lost ? [] : value));
}

/** Whether the second line still stands, be it hit points or separate dice. */
export function hasHitPoints(character: Character, options: Values): boolean {
  if (usesPool(character, options)) return diceLeft(character, options).length > 0;
  return !isMinion(character) && (character.tracks.hp ?? 0) > 0;
}

export function maxWounds(character: Character, options: Values): number {
  const heroicLevel = isMinion(character) ? 0 : levelOf(character);
  const second = options.criticals === 'sabre' ? heroicLevel : numberIn(character.sheet, 'hardiness');
  return maximumOf(character, 'wounds', numberIn(character.sheet, 'health') + second);
}

export function maxIntrepid(character: Character): number {
  const { role, sheet } = character;
  return maximumOf(character, 'intrepid', role === 'pc' || sheet.hero === true ? numberIn(sheet, 'intrepid') : 0);
}

export function intrepidLeft(character: Character): number {
  return maxIntrepid(character) > 0 ? (character.tracks.intrepid ?? 0) : 0;
}

export function out(character: Character, options: Values): string | null {
  if (hasCondition(character, 'dead')) return 'Dead';
  const outOfDice = usesPool(character, options) && !hasHitPoints(character, options);
  return outOfDice || (character.tracks.wounds ?? 0) <= 0 ? 'Down' : null;
}
