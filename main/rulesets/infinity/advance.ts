import { newRowOf, type Choice, type Field, type ListField, type Row, type Values } from '../../../shared/ruleset.ts';
import { takeMilestone } from '../../engine/milestones.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { changesIn, numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { ATTRIBUTES, DISTINCTIONS, SKILLS, STUNT_BONUS, STUNTS } from './info.ts';
import type { State } from './order.ts';
import { attributeIn, sameName, skillsOf, stuntFault } from './ratings.ts';

/** The lists that an advance can add a row to: what the row starts with, and what must be written in. */
const NEW_ROWS: { list: ListField; fixed: Row; needs: string }[] = [
  { list: SKILLS, fixed: { adds: 1 }, needs: 'A skill needs a name.' },
  { list: STUNTS, fixed: { bonus: STUNT_BONUS }, needs: 'A Stunt needs a name, and its one skill.' },
  { list: DISTINCTIONS, fixed: {}, needs: 'A Distinction needs a name, and its one area of use.' },
];

function gainsFor(actor: Fighter): Choice[] {
  return [
    ...skillsOf(actor).map((skill) => ({ id: `skill ${skill}`, label: `${skill} +1` })),
    ...ATTRIBUTES.map(({ id, label }) => ({ id, label: `${label} +1` })),
    ...NEW_ROWS.map(({ list }) => ({ id: list.id, label: `A new ${list.noun}` })),
  ];
}

function withNewRow(play: Play<State>, actor: Fighter, { list, fixed, needs }: (typeof NEW_ROWS)[number]): Values {
  const suggested: Row = {
    ...newRowOf(list),
    name: `New ${list.noun}`,
    skill: skillsOf(actor)[0] ?? 'Dodge',
    area: 'To be agreed',
  };
  const fields = list.columns
    .filter(({ id }) => !(id in fixed))
    .map((column): Field =>
      column.kind === 'text' || column.kind === 'choice'
        ? { ...column, default: textIn(suggested, column.id) }
        : column,
    );
  const given = play.ask.fill(list.id, {
    label: `${actor.name} gains a ${list.noun}.`,
    fields,
    fault(values) {
      if (fields.some(({ id }) => textIn(values, id).trim() === '')) return needs;
      return list === STUNTS ? stuntFault(actor.sheet, textIn(values, 'skill').trim()) : null;
    },
  });
  const row: Row = { ...Object.fromEntries(fields.map(({ id }) => [id, textIn(given, id).trim()])), ...fixed };
  if (list === SKILLS) row.attribute = attributeIn(row);
  const known = list === SKILLS && skillsOf(actor).some((skill) => sameName(skill, textIn(row, 'name')));
  return known ? withAdd(actor, textIn(row, 'name')) : { [list.id]: [...rowsIn(actor.sheet, list.id), row] };
}

function withAdd({ sheet }: Fighter, skill: string): Values {
  const rows = rowsIn(sheet, 'skills');
  const raised = rows.find((row) => sameName(textIn(row, 'name'), skill));
  return { skills: rows.map((row) => (row === raised ? { ...row, adds: numberIn(row, 'adds') + 1 } : row)) };
}

function gained(play: Play<State>, actor: Fighter, gain: string): Values {
  const fresh = NEW_ROWS.find(({ list }) => list.id === gain);
  if (fresh) return withNewRow(play, actor, fresh);
  const skill = skillsOf(actor).find((name) => `skill ${name}` === gain);
  return skill ? withAdd(actor, skill) : { [gain]: numberIn(actor.sheet, gain) + 1 };
}

export const advance: Action<State> = {
  id: 'advance',
  label: 'Advance',
  text: 'One improvement, whenever you award it.',
  tactic: 'other',
  when: ['outside'],
  grows: true,
  inputs(_scene, actor) {
    const options = gainsFor(actor);
    return [{ id: 'gain', label: 'Gain', kind: 'choice', default: options[0]?.id ?? '', options }];
  },
  run(play, move) {
    const actor = play.fighter(move.actor);
    const line = play.ask.line('action', `${actor.name} advances`);
    const change = gained(play, actor, textIn(move.inputs, 'gain'));
    line.steps.push(...changesIn(play.info.fields, actor.sheet, change));
    play.setSheet(actor.id, change);
    takeMilestone(play, actor.id);
  },
};
