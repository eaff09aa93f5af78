import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Forecast } from '../../engine/chances/forecast.ts';
import { diceLeft, sumOf, usesPool } from './vitals.ts';

function hitPointsLeft(character: Character, options: Values): number {
  return usesPool(character, options) ? sumOf(diceLeft(character, options)) : (character.tracks.hp ?? 0);
}

export const forecast: Forecast<unknown> = {
  verdicts: { 'a critical': 'critical' },
  harm: {
    noun: 'damage',
    of: (character, options) => 0 - hitPointsLeft(character, options) - (character.tracks.wounds ?? 0),
  },
};
