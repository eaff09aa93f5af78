import { constantsOf } from '../../engine/constants.ts';

export const { fields: CONSTANTS, read: constant } = constantsOf({
  round_seconds: ['Seconds in a round', 6, 1, 600],
  base_defence: ['Defence before bonuses', 10, 0, 30],
  save_base: ['Static save or forced difficulty, before bonuses', 10, 0, 30],
  usual_difficulty: ['Usual difficulty of a check or save', 12, 1, 40],
  flanking_bonus: ['Bonus for flanking', 2, 0, 10],
  flat_footed_bonus: ['Bonus against the flat-footed', 2, 0, 10],
  fear_penalty: ['Penalty for being afraid', 2, 0, 10],
  critical_on_d20: ['Lowest critical on a d20', 20, 2, 20],
  critical_on_3d6: ['Lowest critical on 3d6', 16, 4, 18],
  breather_minutes: ['Minutes to catch breath', 10, 1, 1440],
  nightly_wounds: ['Wounds mended each night, for each level', 1, 0, 100],
  score_points: ['Points to buy scores with', 75, 18, 180],
  lowest_score: ['Lowest bought score', 8, 1, 12],
  highest_score: ['Highest bought score', 18, 12, 30],
});
