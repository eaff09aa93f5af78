import type { Character } from '../../../shared/character.ts';
import type { CharacterView } from '../../../shared/views/characters.ts';
import type { Person } from '../../../shared/views/paper.ts';
import { viewCharacter } from '../../engine/characters.ts';
import type { Reading } from '../context.ts';
import { dossierOf } from '../play/dossiers.ts';
import { optionsOf } from '../play/scenes.ts';
import { dataAddress } from '../players/screen.ts';
import { samplePlayer } from '../rulesets/trial.ts';

export function viewPerson(context: Reading, character: Character): Person {
  const { want, secret, portraitId } = dossierOf(context.records, character.id);
  const image = portraitId === null ? undefined : context.images.get(portraitId);
  const portrait = image ? dataAddress(image.type, image.bytes) : null;
  return { ...viewCharacter(context.ruleset, optionsOf(context), character), want, secret, portrait };
}

/** A plain sheet will not do as the model: in some games that is a monster's. */
export function blankModel(context: Reading): CharacterView {
  const { ruleset } = context;
  const options = optionsOf(context);
  return viewCharacter(ruleset, options, { ...samplePlayer({ ruleset, options }), items: [] });
}
