import { constantsOf } from '../../engine/constants.ts';

export const { fields: CONSTANTS, read: constant } = constantsOf({
  round_seconds: ['Seconds in a turn or round', 10, 1, 600],
  attack_die: ['Sides of the attack die', 6, 4, 20],
  unarmed_penalty: ['Penalty for bare hands', 2, 0, 10],
  armour_cap: ['Most armour for a player character', 3, 0, 20],
  warrior_hp: ['HP that make a Warrior', 6, 1, 1000],
  champion_hp: ['HP that make a Champion', 10, 1, 1000],
  hero_hp: ['HP that make a Hero', 14, 1, 1000],
  carry_limit: ['Items carried without slowing', 8, 0, 100],
  death_target: ['Death roll that pulls through', 6, 1, 7],
  treat_target: ['Roll that draws out a deadly poison', 4, 1, 7],
  spell_cost: ['SP that a spell costs', 1, 0, 10],
  most_specials: ['Most specials learned, in the specials edition', 4, 1, 20],
});
