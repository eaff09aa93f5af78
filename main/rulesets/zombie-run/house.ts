import type { Play } from '../../engine/play.ts';
import type { HouseParts } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { threatsTo, wordZombie } from './aim.ts';
import { openTurn } from './bite.ts';
import { wound, woundZombie } from './harm.ts';
import { crawls, save, zombiesOf } from './horde.ts';
import { isAlive, isZombie, whyHelpless, woundsOf } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

/** More wounds do nothing to a crawler, so they fall on the most pressing zombie that they can still bring down. */
function hurtHorde(play: Play<State>, horde: Fighter, wounds: number): void {
  const { scene } = play;
  const threats = threatsTo(scene, scene.fighters.find(({ id }) => id === scene.fight?.turn) ?? horde, horde);
  const zombie = threats.find((threat) => !crawls(threat)) ?? threats[0];
  if (!zombie) return play.ask.step({ kind: 'skipped', label: 'wounds', because: 'no zombie is there' });
  const fate = woundZombie(play, zombie, wounds);
  play.ask.step({ kind: 'note', text: `${wordZombie(zombie)} is wounded${fate}` });
}

function healHorde(play: Play<State>, horde: Fighter, wounds: number): void {
  const [worst] = zombiesOf(play.scene, horde).sort((a, b) => b.wounds - a.wounds);
  if (!worst?.wounds) return;
  const to = Math.max(0, worst.wounds - wounds);
  play.ask.step({ kind: 'changed', label: `${worst.name}’s wounds`, from: worst.wounds, to });
  save(play, [{ ...worst, wounds: to }]);
}

export const house: HouseParts<State> = {
  inTurn: (action) => ({
    ...action,
    blocked: (scene, actor) => whyHelpless(actor) ?? action.blocked?.(scene, actor) ?? null,
    run(play, move) {
      openTurn(play, move.actor);
      action.run(play, move);
      closeTurn(play, move.actor);
    },
  }),

  hurt(play, id, amount) {
    if (amount <= 0) return;
    const victim = play.fighter(id);
    if (isZombie(victim)) hurtHorde(play, victim, amount);
    else wound(play, id, amount);
  },

  heal(play, id, amount) {
    if (amount <= 0) return;
    const patient = play.fighter(id);
    if (isZombie(patient)) healHorde(play, patient, amount);
    else if (isAlive(patient)) play.setTrack(id, 'wounds', Math.max(0, woundsOf(patient) - amount));
    else play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is past help` });
  },
};
