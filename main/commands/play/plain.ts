import type { Character } from '../../../shared/character.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import type { Reading } from '../context.ts';
import { optionsOf } from './scenes.ts';

/** One of whom only the name is known. */
export function plainExtra(context: Reading, name: string): Character {
  const options = optionsOf(context);
  const plain = plainCharacter(context.ruleset, options, { id: 0, role: 'extra', name });
  const sheet = { ...plain.sheet, ...context.ruleset.plainValues?.(plain) };
  return unharmed(context.ruleset, options, { ...plain, sheet });
}
