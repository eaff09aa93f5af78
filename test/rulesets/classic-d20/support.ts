import { viewCharacter } from '../../../main/engine/characters.ts';
import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { rulesOf } from '../../support/rules.ts';

/** For Classic d20, or a game that extends it. */
export function classicRules(id) {
  const ruleset = rulesetNamed(id);
  const rules = rulesOf(ruleset);
  const { aFighter, aFight, atPeace } = rules;
  const view = (character, options) => viewCharacter(ruleset, atPeace([], options).options, character);

  return {
    ...rules,
    view,
    aHero: (sheet = {}, more = {}) => aFighter('Maud', { sheet: { full_hp: 20, ...sheet }, ...more }),
    aMonster: (sheet = {}, { name = 'Ogre', ...more } = {}) =>
      aFighter(name, { role: 'extra', sheet: { full_hp: 20, ...sheet }, ...more }),
    partyFirst: (fighters, options) => aFight(fighters, { options, faces: [6, 1] }),
    foesFirst: (fighters, options) => aFight(fighters, { options, faces: [1, 6] }),
    stat: (character, label, options) =>
      Number(String(view(character, options).stats.find((stat) => stat.label === label).value).replace('−', '-')),
    spellsADay: (character) =>
      view(character)
        .tracks.filter((track) => track.id.startsWith('slots_') && track.max > 0)
        .map(({ max }) => max),
  };
}

export const held = ({ conditions }) => conditions.map(({ id }) => id);
