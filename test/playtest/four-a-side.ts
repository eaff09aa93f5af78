import { castCharacter, known } from '../../main/commands/kit.ts';
import { canPlaytest } from '../../main/engine/playtest/index.ts';
import { rulesetNamed, shippedRulesets } from '../../main/rulesets/index.ts';
import { USUAL_TACTICS, type Scenario } from '../../shared/playtest.ts';
import { defaultsOf } from '../../shared/ruleset.ts';

/** Four of each game's bestiary that make its ready-made party fight for some rounds. */
const FOES = {
  'minimal-d6': ['Deserter', 'Deserter', 'Cellar goblin', 'Cellar goblin'],
  infinity: ['Commando', 'Enforcer', 'Hired gun', 'Security guard'],
  'three-lines': ['Quarry giant', 'Toll guard', 'Moor wolf', 'Hedge warlock'],
  warped: ['Sellsword', 'Sellsword', 'Footpad', 'Hedge warlock'],
  'zombie-run': ['Walker', 'Walker', 'Walker', 'Walker'],
  'two-d6-under': ['Drowned knight', 'River pirate', 'Fowler', 'Giant otter'],
  'attribute-scores': ['Deserter captain', 'Deserter', 'Deserter', 'Bone sentry'],
  drudgeons: ['Cultist', 'Cultist', 'Hired gun', 'Ghoul'],
  'classic-d20': ['Bandit', 'Bandit', 'Goblin', 'Wolf'],
  fifth: ['Brown bear', 'Wolf', 'Goblin', 'Bandit'],
};

export const playableIds = (): string[] =>
  shippedRulesets().flatMap(({ id }) => (canPlaytest(rulesetNamed(id)) ? id : []));

/** Sides by the names of a game's ready-made cast. */
export function scenarioOf(
  rulesetId: string,
  names: string[][],
  { options: changed = {}, ruleset = rulesetNamed(rulesetId), ...more } = {},
): Scenario {
  const options = { ...defaultsOf(ruleset.info.options), ...changed };
  const cast = ruleset.kit.cast.map((member, at) => castCharacter(ruleset, options, member, 1000 + at));
  let lastId = 0;
  const fighterNamed = (name) => {
    const found = known(
      cast.find((one) => one.name === name),
      name,
    );
    const id = ++lastId;
    return found.role === 'template' ? { ...found, id, role: 'extra', name: `${name} ${id}` } : { ...found, id };
  };
  return {
    rules: { id: rulesetId, files: [] },
    options,
    setting: defaultsOf(ruleset.info.sceneFields),
    sides: names.map((side, at) => ({
      id: ['party', 'foes', 'rivals'][at],
      name: ['The party', 'The foes', 'The rivals'][at],
      tactics: USUAL_TACTICS,
      fighters: side.map(fighterNamed),
    })),
    bestiary: cast.filter(({ role }) => role === 'template'),
    underWay: null,
    rounds: 50,
    ...more,
  };
}

export const partyOf = (rulesetId: string): string[] =>
  rulesetNamed(rulesetId).kit.cast.flatMap(({ role, name }) => (role === 'pc' ? name : []));

export function fourASide(rulesetId: string): Scenario {
  return scenarioOf(rulesetId, [partyOf(rulesetId), FOES[rulesetId]]);
}
