import type { HouseParts } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { restore, wound } from './harm.ts';
import { taking, type State } from './turns.ts';
import { afterWink } from './wink.ts';

export const house: HouseParts<State> = {
  // An action that replaces Attack is made as often as rank allows.
  inTurn: (action) => taking(action.id === 'attack' ? 'attack' : 'action', action),

  hurt: (play, id, amount) => wound(play, id, afterWink(play, id, amount)),

  heal(play, id, amount) {
    const patient = play.fighter(id);
    const beyond = ['dead', 'stone'].find((mark) => hasCondition(patient, mark));
    if (beyond) play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is ${beyond}` });
    else restore(play, id, amount);
  },
};
