import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { HouseParts } from '../../engine/ruleset.ts';
import type { State } from './order.ts';
import { asAction, exert } from './turn.ts';
import { isDead, takeHit, woundsOf } from './wounds.ts';

export const house: HouseParts<State> = {
  inTurn: (action) =>
    asAction({
      ...action,
      words: (play, { target }) =>
        `use ${action.label}${target === undefined ? '' : ` on ${play.fighter(target).name}`}`,
      perform(play, move) {
        if (!play.scene.fight) return action.run(play, move);
        exert(play, move.actor, () => {
          action.run(play, move);
          setOwnNumber(play, move.actor, 'unnerved', 0);
        });
      },
    }),

  hurt: (play, id, amount) => takeHit(play, id, { wounds: amount, usual: '', simultaneous: false }),

  heal(play, id, amount) {
    const patient = play.fighter(id);
    if (isDead(patient, play.scene.options))
      play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is dead` });
    else play.setTrack(id, 'wounds', Math.max(0, woundsOf(patient) - Math.max(0, amount)));
  },
};
