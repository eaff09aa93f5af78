import type { Character } from '../../../shared/character.ts';
import { total, type Ask, type Owner } from '../../engine/ask.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Move } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { chillOf } from './sheet.ts';

export type Roll = { label: string; caption?: string; owner: Owner; dice: string; modifier?: number };

export function modifierOf({ inputs }: Move): number {
  return numberIn(inputs, MODIFIER.id);
}

/** Begins a sum with a roll and the GM's modifier, for the caller to go on with and close. */
export function beginSum(ask: Ask, key: string, { modifier = 0, ...request }: Roll): number {
  const roll = ask.roll(key, { ...request, read: total });
  return modifier === 0 ? roll : roll + ask.plus('modifier', modifier);
}

/** A roll with nothing to add but the GM's modifier. */
export function rollPlain(ask: Ask, key: string, roll: Roll): number {
  const sum = beginSum(ask, key, roll);
  return roll.modifier ? ask.equals(`${key} total`, sum, { atLeast: 0 }) : sum;
}

/** The term of a sum that Chill takes off, as a negative number. */
export function chillTerm(ask: Ask, character: Character): number {
  const chill = chillOf(character);
  return chill > 0 ? -ask.penalty('Chill', chill) : 0;
}
