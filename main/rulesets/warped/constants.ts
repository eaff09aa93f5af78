import { constantsOf } from '../../engine/constants.ts';

/** All but the round and the two rates are written as for a d20, and scaled where they are read. */
export const { fields: CONSTANTS, read: constant } = constantsOf({
  round_seconds: ['Seconds in a round', 6, 1, 600],
  usual_difficulty: ['Usual difficulty of a check', 10, 1, 40],
  outnumbered_penalty: ['Defence lost for each earlier attacker', 5, 0, 20],
  riposte_margin: ['Miss that opens a riposte', 10, 1, 100],
  riposte_penalty: ['Penalty for each riposte of a round', 5, 0, 20],
  aiming_penalty: ['Usual penalty for aiming away from the opening', 2, 0, 20],
  tolerance_base: ['Damage Tolerance and death tests, before the wound', 5, 0, 30],
  impact_per_imbalance: ['Impact for each point of imbalance', 5, 1, 100],
  toppling_imbalance: ['Imbalance that allows a balance test', 2, 1, 20],
  balance_base: ['Balance test, before imbalance', 10, 0, 30],
  deadly_wounds: ['Points of wounds that call for a death test', 10, 1, 100],
  wounds_per_pain: ['Points of wounds for each −1 of pain', 5, 1, 100],
  pain_base: ['Will roll against pain, before the penalty', 10, 0, 30],
  free_armour_ranks: ['Free ranks in one kind of armour', 4, 0, 20],
});
