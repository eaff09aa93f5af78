import type { Character } from '../../../shared/character.ts';
import { knownByName } from '../../engine/characters.ts';
import type { Reading } from '../context.ts';
import { optionsOf } from './scenes.ts';

export function plainExtra(context: Reading, name: string): Character {
  return knownByName(context.ruleset, optionsOf(context), { id: 0, role: 'extra', name });
}
