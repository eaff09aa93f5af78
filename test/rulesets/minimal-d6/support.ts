import { minimalD6 } from '../../../main/rulesets/minimal-d6/index.ts';
import { rulesOf } from '../../support/rules.ts';

export const { aFighter, aFight, atPeace, run, take, expected } = rulesOf(minimalD6);

export const SPECIALS = { edition: 'specials' };

/** With a spear, so as to strike before any unarmed foe. */
export const aHero = (sheet = {}, more = {}) =>
  aFighter('Ana', { sheet: { hp: 5, ...sheet }, kit: ['Spear'], ...more });
export const aFoe = (sheet = {}, more = {}) => aFighter('Orc', { role: 'extra', sheet: { hp: 5, ...sheet }, ...more });
export const aWeapon = (values) => ({
  name: 'Fangs',
  kind: 'weapon',
  values: { reach: 'missile', build: 'plain', ...values },
});

export const marks = ({ conditions }) => conditions.map(({ id }) => id);

export function profileOf(fighter, options = {}) {
  const { title, maxima, stats } = minimalD6.profile(fighter, atPeace([], options).options);
  return { title, ...maxima, ...Object.fromEntries(stats.map(({ id, value }) => [id, value])) };
}
