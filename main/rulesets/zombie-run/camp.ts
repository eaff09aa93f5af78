import { defaultsOf } from '../../../shared/ruleset.ts';
import { UNTIL_MORNING } from '../../engine/rests.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { treat } from './checks.ts';
import { isAlive, isUp, woundsOf } from './sheet.ts';
import type { State } from './state.ts';

const medicineOf = ({ sheet }: Fighter): number =>
  Math.max(numberIn(sheet, 'knowledge'), numberIn(sheet, 'coordination')) + numberIn(sheet, 'medicine');

export const night: Action<State> = {
  id: 'night',
  label: 'Hole up for the night',
  text: 'Sleep heals nothing, but the best medic treats each of the wounded who has not been treated in this scene.',
  tactic: 'heal',
  when: [],
  rest: UNTIL_MORNING,
  run(play) {
    const { fighters, options } = play.scene;
    const [medic] = fighters.filter((one) => isUp(one, options)).sort((a, b) => medicineOf(b) - medicineOf(a));
    for (const patient of fighters.filter((one) => isAlive(one) && woundsOf(one) > 0)) {
      if (!medic) play.ask.line('time', `Nobody is fit to treat ${patient.name}`);
      else if (patient.sheet.treated === true)
        play.ask.line('time', `${patient.name} has been treated already in this scene`);
      else {
        const inputs = defaultsOf(treat.inputs?.(play.scene, medic) ?? []);
        treat.run(play, { actor: medic.id, action: treat.id, target: patient.id, inputs });
      }
    }
  },
};
