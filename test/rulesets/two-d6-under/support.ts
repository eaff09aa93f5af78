import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { rulesOf } from '../../support/rules.ts';

export const game = rulesetNamed('two-d6-under');
const { aFighter, ...rules } = rulesOf(game);
export const { aFight, atPeace, take, expected } = rules;

export const aHero = (sheet = {}, kit = [], more = {}) => aFighter('Hero', { sheet, kit, ...more });
export const aFoe = (sheet = {}, kit = [], more = {}) => aFighter('Foe', { role: 'extra', sheet, kit, ...more });
export const held = (fighter) => fighter.conditions.map(({ id }) => id);
export const plain = (line) => line.replaceAll(' (real dice)', '');
export const logged = (words) => (play) => play.ask.lines.some(({ text }) => text.includes(words));

export function favoured(name) {
  const weapon = game.info.gear.find((gear) => gear.name === name);
  return { ...weapon, equipped: true, values: { ...weapon.values, favoured: true } };
}
