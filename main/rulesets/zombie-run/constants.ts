import { constantsOf } from '../../engine/constants.ts';

export const { fields: CONSTANTS, read: constant } = constantsOf({
  round_seconds: ['Seconds in a round', 6, 1, 600],
  base_wounds: ['Wounds withstood, before Physique', 10, 1, 100],
  base_speed: ['Feet moved in a round, before Physique', 5, 0, 100],
  shamble_feet: ['Feet that a zombie moves in a round', 3, 1, 100],
  walker_wounds: ['Wounds that fell a walker who is not from the bestiary', 7, 1, 100],
  claw_wounds: ['Wounds for being within reach', 1, 0, 20],
  bite_die: ['Sides of the die for a bite’s wounds', 6, 2, 20],
  noise_die: ['Sides of the die for zombies drawn by noise', 6, 2, 20],
  freezes_at: ['Highest Panic roll that freezes', 1, -10, 6],
  flees_at: ['Highest Panic roll that flees', 4, -10, 6],
  painkiller_hours: ['Hours that painkillers last', 4, 1, 72],
  build_points: ['Points to buy a survivor with', 25, 0, 200],
  attribute_cost: ['Points that an attribute’s rank costs a new survivor', 3, 1, 20],
  new_skill_xp: ['XP for the first rank of a skill', 5, 1, 100],
});
