import { viewCharacter } from '../../../main/engine/characters.ts';
import { readRulesetFile } from '../../../main/engine/file/index.ts';
import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { rulesOf } from '../../support/rules.ts';

const IDS = ['minimal-d6', 'zombie-run', 'classic-d20'];
export const BASES = { ids: IDS, named: (id) => (IDS.includes(id) ? rulesetNamed(id) : undefined) };

/** The body begins on line 4. */
export const fileOf = (body) => `format: 1\nid: ours\nname: Ours\n${body.replace(/^\n/, '')}`;

export const read = (body) => readRulesetFile(fileOf(body), BASES);

export function gameOf(body) {
  const { ruleset, problems } = read(body);
  if (!ruleset) throw new Error(problems.map(({ line, message }) => `${line}: ${message}`).join('\n'));
  const rules = rulesOf(ruleset);
  const view = (character, options) => viewCharacter(ruleset, rules.atPeace([], options).options, character);
  const mayAct = (scene) =>
    ruleset.fight.next(scene).may.map(({ actor }) => scene.fighters.find(({ id }) => id === actor).name);
  return { ruleset, ...rules, view, mayAct };
}

const SHEET = `
fields:
  grit: { default: 10, max: 20 }
  wits: { default: 12 }
  kin: { choices: [human, elf] }
  knacks: { kind: picks, choices: [swim, climb] }
  scars: { noun: scar, columns: { name: { kind: text }, depth: { default: 1 } } }
tracks:
  hp: { max: '@grit' }
  luck: { max: 2 }
items:
  weapon: { equipped: in hand, fields: { damage: { default: d4 }, shots: { default: 0 } } }
gear:
  Sword: { damage: d8+1 }
  Bow: { damage: d6, shots: 2 }
`;

/** Ann against Bo, on a common sheet. `steps` are those of the action `go`, and `more` is the rest of the file. */
export function aDuel(steps, { more = '', action = '', ann: annHas = {}, bo: boHas = {} } = {}) {
  const game = gameOf(`${SHEET}${more}\nactions:\n  go: { target: foe, ${action} do: [${steps}] }`);
  const ann = game.aFighter('Ann', annHas);
  const bo = game.aFighter('Bo', { role: 'npc', ...boHas });
  const scene = game.aFight([ann, bo]);
  function go(how = {}, from = scene) {
    const taken = game.take(from, ann, 'go', how);
    return { ...taken, ann: taken.now(ann), bo: taken.now(bo) };
  }
  return { ...game, ann, bo, scene, go };
}
