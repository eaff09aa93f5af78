import type { Harm, HouseParts } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { mendWounds } from './aftermath.ts';
import { ALL_OVER } from './bodies.ts';
import { wordHurt, wound } from './harm.ts';
import { shakeOff } from './rolls.ts';
import { scaleOf } from './scale.ts';
import { setFooting, type State } from './state.ts';

/** On the scale of the campaign's dice, as the GM types it. */
export const inPoints: Harm<State> = {
  hurt(play, id, points) {
    const hurt = { points, location: ALL_OVER, cause: '' };
    play.ask.step({ kind: 'note', text: `${play.fighter(id).name} takes ${wordHurt(hurt)}` });
    wound(play, id, hurt);
  },

  heal(play, id, points) {
    const patient = play.fighter(id);
    if (hasCondition(patient, 'dead'))
      play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is dead` });
    else if (points > 0) mendWounds(play, id, points);
  },
};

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

  hurt: (play, id, amount) => inPoints.hurt(play, id, amount * scaleOf(play.scene.options)),
  heal: (play, id, amount) => inPoints.heal(play, id, amount * scaleOf(play.scene.options)),
};
