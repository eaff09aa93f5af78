import type { Play } from '../../engine/play.ts';
import type { HouseParts } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { harm, watchingForFall } from './harm.ts';
import { spendTurn, type State } from './order.ts';
import { poolOf, usesPool } from './vitals.ts';

/** Returns what is left of the healing. */
function refill(play: Play<State>, id: number, track: string, healing: number): number {
  const held = play.fighter(id).tracks[track] ?? 0;
  const regained = Math.max(0, Math.min(healing, (play.maxima(id)[track] ?? 0) - held));
  play.setTrack(id, track, held + regained);
  return healing - regained;
}

/** A lost die comes back for as much healing as it is worth, the lowest first. */
function regainDice(play: Play<State>, id: number, healing: number): void {
  const pool = poolOf(play.fighter(id), play.scene.options);
  let left = healing;
  for (const die of pool.filter(({ lost }) => lost).sort((a, b) => a.value - b.value)) {
    if (die.value > left) return;
    left -= die.value;
    die.lost = false;
    play.setSheet(id, { pool });
    play.ask.step({ kind: 'note', text: `the hit die of ${die.value} is back` });
  }
}

export const house: HouseParts<State> = {
  inTurn: (action) => ({
    ...action,
    run(play, move) {
      spendTurn(play, move.actor);
      action.run(play, move);
    },
  }),

  // Armour stands behind the hit points here, so a file cannot take it off beforehand.
  hurt(play, id, amount) {
    if (amount <= 0) return;
    const blow = { type: 'other', magic: false, skips: null, halved: false, most: amount, roll: () => amount };
    watchingForFall(play, id, () => void harm(play, id, blow));
  },

  heal(play, id, amount) {
    const patient = play.fighter(id);
    if (hasCondition(patient, 'dead'))
      return play.ask.step({ kind: 'skipped', label: 'healing', because: `${patient.name} is dead` });
    const left = refill(play, id, 'wounds', amount);
    if (usesPool(patient, play.scene.options)) regainDice(play, id, left);
    else refill(play, id, 'hp', left);
  },
};
