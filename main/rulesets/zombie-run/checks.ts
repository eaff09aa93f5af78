import { HOUR } from '../../../shared/calendar.ts';
import { counted } from '../../../shared/words.ts';
import { quoting } from '../../engine/constants.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { foesOf } from './aim.ts';
import { constant } from './constants.ts';
import { ATTRIBUTES, labelOf, MODIFIER, SKILLS } from './info.ts';
import { asTest, luckInput, poolOf, rollPool, Wager, wordBotch } from './pools.ts';
import { isAlive, isUp, whyHelpless, woundsOf } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

export const test: Action<State> = {
  id: 'test',
  label: 'Test',
  text: 'An attribute and a skill, in d6. Each 5 or 6 is a success.',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: ({ options }, actor) => isUp(actor, options),
  inputs(_scene, actor) {
    const ranked = (ratings: typeof SKILLS): typeof SKILLS =>
      ratings.map(({ id, label }) => ({ id, label: `${label} ${numberIn(actor.sheet, id)}` }));
    const skills = [{ id: 'none', label: 'None' }, ...ranked(SKILLS)];
    return [
      { id: 'attribute', label: 'Attribute', kind: 'choice', default: 'awareness', options: ranked(ATTRIBUTES) },
      { id: 'skill', label: 'Skill', kind: 'choice', default: 'none', options: skills },
      MODIFIER,
      ...luckInput(actor),
    ];
  },
  run(play, { actor: id, inputs }) {
    const { ask } = play;
    const actor = play.fighter(id);
    const [attribute, skill] = [textIn(inputs, 'attribute'), textIn(inputs, 'skill')];
    const label = skill === 'none' ? labelOf(attribute) : `${labelOf(attribute)} + ${labelOf(skill)}`;
    const wager = new Wager(ask, actor, textIn(inputs, 'luck'));
    const line = ask.line('check', `${actor.name} tests ${label}`);
    const dice = poolOf(ask, actor, attribute, skill, numberIn(inputs, 'modifier'));
    const outcome = rollPool(play, actor, { key: 'test', label, dice, read: asTest }, wager);
    const successes = ask.equals('successes', outcome.successes, { named: true });
    ask.judged?.(successes > 0 ? 'a success' : 'a failure');
    const result = successes > 0 ? `gets ${counted(successes, 'success', 'successes')} at` : 'fails at';
    line.text = `${actor.name} ${result} ${label}${wordBotch(ask, outcome)}`;
  },
};

/** The worst hurt first. */
function comradesOf({ fighters }: Scene<State>, actor: Fighter): Fighter[] {
  return fighters
    .filter((other) => other.side === actor.side && isAlive(other))
    .sort((a, b) => woundsOf(b) - woundsOf(a));
}

export const treat: Action<State> = {
  id: 'treat',
  label: 'Treat wounds',
  text: 'Out of danger, each success at Medicine heals a wound.',
  tactic: 'heal',
  when: ['turn', 'outside'],
  offered: ({ options }, actor) => isUp(actor, options),
  inputs(_scene, actor) {
    const options = ATTRIBUTES.filter(({ id }) => id === 'knowledge' || id === 'coordination');
    const better =
      numberIn(actor.sheet, 'coordination') > numberIn(actor.sheet, 'knowledge') ? 'coordination' : 'knowledge';
    return [
      { id: 'attribute', label: 'Attribute', kind: 'choice', default: better, options },
      MODIFIER,
      ...luckInput(actor),
    ];
  },
  targets: (scene, actor) =>
    comradesOf(scene, actor)
      .filter((other) => woundsOf(other) > 0)
      .sort((a, b) => Number(a.sheet.treated === true) - Number(b.sheet.treated === true)),
  blocked: (scene, actor) => (foesOf(scene, actor).length > 0 ? 'Wounds are treated only out of danger.' : null),
  run(play, { actor: id, target, inputs }) {
    const { ask } = play;
    const [actor, patient] = [play.fighter(id), play.fighter(target)];
    const line = ask.line('action', `${actor.name} treats ${patient.id === id ? 'their own wounds' : patient.name}`);
    if (patient.sheet.treated === true) ask.forbid(`${patient.name} has been treated already in this scene.`);
    const wager = new Wager(ask, actor, textIn(inputs, 'luck'));
    const dice = poolOf(ask, actor, textIn(inputs, 'attribute'), 'medicine', numberIn(inputs, 'modifier'));
    const outcome = rollPool(play, actor, { key: 'medicine', label: 'Medicine', dice, read: asTest }, wager);
    const successes = ask.equals('successes', outcome.successes, { named: true });
    const healed = Math.min(woundsOf(patient), Math.max(0, successes));
    line.text += `, and heals ${healed > 0 ? counted(healed, 'wound') : 'nothing'}${wordBotch(ask, outcome)}`;
    play.setTrack(patient.id, 'wounds', woundsOf(patient) - healed);
    play.setSheet(patient.id, { treated: true });
    closeTurn(play, id);
  },
};

export const painkillersTag = (id: number): string => `painkillers ${id}`;

/** Puts someone on painkillers, for as long as a dose lasts. */
export function dull(play: Play<State>, id: number): void {
  play.addCondition(id, 'painkillers');
  play.effects.push({
    kind: 'schedule',
    tag: painkillersTag(id),
    label: `${play.fighter(id).name}’s painkillers wear off`,
    seconds: constant(play.scene.options, 'painkiller_hours') * HOUR,
    hidden: false,
    move: { actor: id, action: 'wear-off', inputs: {} },
  });
}

export const painkillers: Action<State> = {
  id: 'painkillers',
  label: 'Give painkillers',
  ...quoting((options) => ({
    text: `For ${counted(constant(options, 'painkiller_hours'), 'hour')}, wounds neither slow nor incapacitate.`,
  })),
  cost: '1 dose',
  group: 'Medicine',
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: ({ options }, actor) => isUp(actor, options),
  targets: comradesOf,
  blocked(_scene, actor) {
    const has = actor.items.some(({ kind, count }) => kind === 'painkillers' && count > 0);
    return whyHelpless(actor) ?? (has ? null : `${actor.name} has no painkillers.`);
  },
  run(play, { actor, target }) {
    const { name, items } = play.fighter(actor);
    const patient = play.fighter(target);
    play.ask.line(
      'action',
      patient.id === actor ? `${name} takes painkillers` : `${name} gives ${patient.name} painkillers`,
    );
    const dose = items.find(({ kind, count }) => kind === 'painkillers' && count > 0);
    if (dose) play.ask.step({ kind: 'changed', label: dose.name, from: dose.count, to: dose.count - 1 });
    play.update(actor, { items: items.map((item) => (item === dose ? { ...item, count: item.count - 1 } : item)) });
    dull(play, patient.id);
    closeTurn(play, actor);
  },
};

export const wearOff: Action<State> = {
  id: 'wear-off',
  label: 'Painkillers wear off',
  text: 'Wounds tell again.',
  tactic: 'other',
  when: [],
  run(play, { actor }) {
    const patient = play.fighter(actor);
    if (!hasCondition(patient, 'painkillers')) return;
    play.removeCondition(actor, 'painkillers');
    const collapses = isUp(patient, play.scene.options) && play.isOut(actor);
    play.ask.line('time', `${patient.name}’s painkillers wear off${collapses ? ', and they are incapacitated' : ''}`);
  },
};
