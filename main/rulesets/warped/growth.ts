import type { Field, Row } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { Refusal } from '../../../shared/failure.ts';
import { takeMilestone } from '../../engine/milestones.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { needsRewriting, readyToWrite, sheetScaleOf } from './scale.ts';
import { breadthOf, costOfRank, highestRank, isNamed, skillNames, SKILLS } from './skills.ts';
import type { State } from './state.ts';

/** Four ranks of a quite narrow skill are about 100 hours' work. */
const HOURS_A_RANK = 25;

const NEW_NAME: Field = { id: 'name', label: 'Skill', kind: 'text', default: 'Riding' };

const GROWTH: Pick<Action<State>, 'grows' | 'group' | 'tactic' | 'when'> = {
  grows: true,
  group: 'Advancement',
  tactic: 'other',
  when: ['outside'],
};

function changeFigure(play: Play<State>, id: number, field: string, label: string, by: number): void {
  const from = numberIn(play.fighter(id).sheet, field);
  play.setSheet(id, { [field]: from + by });
  play.ask.step({ kind: 'changed', label, from, to: from + by });
}

/** Buys the next rank of a skill on the sheet, or the first of `fresh`. */
function buyRank(play: Play<State>, id: number, fresh: Row): void {
  const { ask } = play;
  const character = play.fighter(id);
  const { name, sheet } = character;
  const skills = rowsIn(sheet, 'skills');
  const skill = textIn(fresh, 'name');
  const held = skills.find((other) => isNamed(other, skill));
  const row = held ?? fresh;
  const [level, points, step] = [numberIn(sheet, 'level'), numberIn(sheet, 'points'), sheetScaleOf(character)];
  const [from, highest] = [numberIn(row, 'rank'), highestRank(row, level) * step];

  ask.line('action', `${name} trains in ${skill}`);
  if (from + step > highest)
    ask.forbid(`${skill} is ${textIn(row, 'emphasis')}, so at level ${level} it stops at ${highest}.`);
  const cost = ask.figure('cost', costOfRank(row), [textIn(row, 'emphasis'), textIn(row, 'breadth')]);
  if (cost > points) ask.forbid(`A rank of ${skill} costs ${counted(cost, 'skill point')}, and ${name} has ${points}.`);
  const raised = { ...row, rank: from + step };
  play.setSheet(id, { skills: held ? skills.map((other) => (other === held ? raised : other)) : [...skills, raised] });
  ask.step({ kind: 'changed', label: skill, from, to: raised.rank });
  changeFigure(play, id, 'points', 'Skill points', -Math.min(cost, Math.max(0, points)));
  ask.step({ kind: 'note', text: `about ${HOURS_A_RANK * breadthOf(row)} hours’ work` });
}

const gainLevel: Action<State> = {
  ...GROWTH,
  id: 'gainLevel',
  label: 'Gain a level',
  text: 'Brings skill points, and raises the highest ranks.',
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} gains a level`);
    changeFigure(play, actor, 'level', 'Level', 1);
    takeMilestone(play, actor);
    const points = play.ask.figure('new skill points', numberIn(play.scene.options, 'levelPoints'));
    changeFigure(play, actor, 'points', 'Skill points', points);
  },
};

const train: Action<State> = {
  ...GROWTH,
  id: 'train',
  label: 'Raise a skill',
  text: 'A rank costs its emphasis times its breadth.',
  offered: (_scene, actor) => skillNames(actor).length > 0,
  inputs(_scene, actor) {
    const options = skillNames(actor).map((name) => {
      const row = rowsIn(actor.sheet, 'skills').find((other) => isNamed(other, name)) ?? {};
      const highest = highestRank(row, numberIn(actor.sheet, 'level')) * sheetScaleOf(actor);
      const rank = numberIn(row, 'rank');
      return { id: name, label: `${name}, ${rank} of ${highest}: costs ${costOfRank(row)}`, open: rank < highest };
    });
    const first = options.find(({ open }) => open) ?? options[0];
    const choices = options.map(({ id, label }) => ({ id, label }));
    return [{ id: 'name', label: 'Skill', kind: 'choice', default: first?.id ?? '', options: choices }];
  },
  run: (play, { actor, inputs }) => buyRank(play, actor, { name: textIn(inputs, 'name') }),
};

const learn: Action<State> = {
  ...GROWTH,
  id: 'learn',
  label: 'Learn a new skill',
  text: 'Buys its first rank. The archetype decides its emphasis.',
  inputs: () =>
    SKILLS.columns.filter(({ id }) => id !== 'rank').map((column) => (column.id === 'name' ? NEW_NAME : column)),
  run(play, { actor, inputs }) {
    const name = textIn(inputs, 'name').trim();
    if (!name) throw new Refusal('invalid', 'A new skill needs a name.', { field: 'name' });
    buyRank(play, actor, { name, rank: 0, emphasis: textIn(inputs, 'emphasis'), breadth: textIn(inputs, 'breadth') });
  },
};

const rewrite: Action<State> = {
  ...GROWTH,
  id: 'rewrite',
  label: 'Rewrite for d100',
  text: 'Multiplies the traits, ranks and wounds on this sheet by five. It plays as before.',
  offered: ({ options }, actor) => needsRewriting(actor, options),
  run(play, { actor }) {
    play.ask.line('edit', `${play.fighter(actor).name}’s sheet is rewritten for d100`);
    readyToWrite(play, actor);
  },
};

export const GROWTH_ACTIONS = [gainLevel, train, learn, rewrite];
