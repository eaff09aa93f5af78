import { constantsOf } from '../../engine/constants.ts';

export const { fields: CONSTANTS, read: constant } = constantsOf({
  band_wounds: ['Wounds in each band', 5, 2, 100],
  success_step: ['Result for each further Success Rating', 5, 2, 20],
  usual_challenge: ['Usual Challenge Rating', 5, 0, 50],
  injury_penalty: ['What each relevant Injury counts', 5, 1, 20],
  resolve_bonus: ['Bonus for a point of Resolve', 3, 0, 20],
  distinction_bonus: ['Bonus for Resolve with a Distinction', 5, 0, 20],
  unnerve_penalty: ['Penalty for each Success Rating of an interaction', 2, 1, 10],
  seize_rating: ['Success Rating that Seizes the Initiative', 2, 1, 3],
  mending_days: ['Days to mend a Severe or Critical Injury', 7, 1, 365],
  attribute_points: ['Attribute points of a new lead', 54, 30, 78],
  skill_adds: ['Skill adds of a new lead', 25, 0, 200],
  most_adds: ['Most adds in one skill, for a new lead', 7, 1, 50],
  most_stunts: ['Most Stunts of a new lead', 2, 0, 20],
  most_distinctions: ['Most Distinctions of a new lead', 3, 0, 20],
});
