import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { rulesOf } from '../../support/rules.ts';

export const fifth = rulesetNamed('fifth');
export const { aFighter, aFight, atPeace, take, expected } = rulesOf(fifth);

export const SWORD = { name: 'Sword', bonus: 5, damage: '1d8 + 3', type: 'slashing', extra: '', extra_type: 'same' };

export const aHero = (sheet = {}, more = {}) =>
  aFighter('Hero', { sheet: { max_hp: 30, attacks: [SWORD], ...sheet }, ...more });
export const anOrc = (sheet = {}, more = {}) =>
  aFighter('Orc', { role: 'extra', sheet: { ac: 15, max_hp: 40, ...sheet }, ...more });

/** They act in the order given. */
export const inOrder = (fighters, options = {}) =>
  aFight(fighters, { options, faces: fighters.map((_fighter, at) => 20 - at * 5) });

/** Deals a flat amount outside a fight, and gives the sufferer as they then are. */
export function hurt(target, damage, { type = 'fire', faces = [], options = {} } = {}) {
  const inputs = { damage: String(damage), type };
  const { now, log } = take(atPeace([target], options), target, 'damage', { target, inputs, faces });
  return { ...now(target), log };
}

export const outOf = (fighter) => fifth.out(fighter, atPeace([]).options);
