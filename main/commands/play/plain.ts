import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { campaignIn } from '../../campaign/records.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import { plainValuesIn } from '../../rulesets/index.ts';
import type { Reading } from '../context.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { optionsOf } from './scenes.ts';

/** Where a new sheet departs from the defaults of the campaign's game. */
export function plainValuesUnder({ records }: Reading): (character: Character) => Values {
  const coded = shelfOf(records).fightsOf(campaignIn(records).ruleset);
  return (character) => plainValuesIn(coded, character);
}

/** One of whom only the name is known. */
export function plainExtra(context: Reading, name: string): Character {
  const options = optionsOf(context);
  const plain = plainCharacter(context.ruleset, options, { id: 0, role: 'extra', name });
  const sheet = { ...plain.sheet, ...plainValuesUnder(context)(plain) };
  return unharmed(context.ruleset, options, { ...plain, sheet });
}
