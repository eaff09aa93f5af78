import type { HouseParts } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { mendWounds } from './aftermath.ts';
import { ALL_OVER } from './bodies.ts';
import { wordHurt, wound } from './harm.ts';
import { shakeOff } from './rolls.ts';
import { scaleOf } from './scale.ts';
import { setFooting, type State } from './state.ts';

/** A file's amounts are written as for a d20, as gear is. */
export const house: HouseParts<State> = {
  inTurn: (action) => ({
    ...action,
    run(play, move) {
      shakeOff(play, move.actor);
      setFooting(play, move.actor, { spent: true });
      action.run(play, move);
    },
  }),

  hurt(play, id, amount) {
    const hurt = { points: amount * scaleOf(play.scene.options), location: ALL_OVER, cause: '' };
    play.ask.step({ kind: 'note', text: `${play.fighter(id).name} takes ${wordHurt(hurt)}` });
    wound(play, id, hurt);
  },

  heal(play, id, amount) {
    const patient = play.fighter(id);
    if (hasCondition(patient, 'dead'))
      play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is dead` });
    else if (amount > 0) mendWounds(play, id, amount * scaleOf(play.scene.options));
  },
};
