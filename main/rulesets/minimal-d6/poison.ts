import { HOUR } from '../../../shared/calendar.ts';
import { counted } from '../../../shared/words.ts';
import { quoting } from '../../engine/constants.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { UNTIL_MORNING } from '../../engine/rests.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { lift, secondsLeft, start, wordSpan } from './countdowns.ts';
import { wound } from './harm.ts';
import { POISONS } from './lists.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { canBeHurt } from './sheet.ts';
import { inRounds, taking, turnSeconds, type State } from './turns.ts';

const CURES_LINGERING = 6;

const counterOf = ({ sheet }: Fighter): number => numberIn(sheet, 'lingering');

/** Opens a new log line. Poison is a death like any other, and has its death roll. */
export function succumb(play: Play<State>, id: number): void {
  const { name, tracks } = play.fighter(id);
  play.ask.line('fall', `The poison overcomes ${name}`);
  wound(play, id, tracks.hp ?? 0);
}

function setCounter(play: Play<State>, id: number, to: number): void {
  const from = counterOf(play.fighter(id));
  play.setSheet(id, { lingering: to });
  if (from !== to) play.ask.step({ kind: 'changed', label: 'counter', from: from || 'none', to });
}

function deadly(play: Play<State>, victim: Fighter, modifier: number): string {
  const roll = { label: 'Turns until the poison kills', owner: ownerOf(victim), dice: '2d6', modifier };
  const seconds = Math.max(1, rollPlain(play.ask, `poison ${victim.id}`, roll)) * turnSeconds(play.scene);
  const left = secondsLeft(play.scene, victim, 'poison');
  if (left > 0 && left <= seconds) return `is poisoned again, and still has ${wordSpan(play.scene, left)} to live`;
  start(play, victim.id, 'poison', seconds);
  return `is poisoned, with ${wordSpan(play.scene, seconds)} to live`;
}

function lingering(play: Play<State>, victim: Fighter, modifier: number): string {
  const roll = { label: 'The lingering poison’s counter', owner: ownerOf(victim), dice: 'd6', modifier };
  const rolled = Math.max(1, rollPlain(play.ask, `poison ${victim.id}`, roll));
  const counter = Math.min(rolled, counterOf(victim) || rolled);
  setCounter(play, victim.id, counter);
  return `has a lingering poison, which kills after ${counted(counter, 'night or exertion', 'nights or exertions')}`;
}

function numbing(play: Play<State>, victim: Fighter, modifier: number, unit: number): string {
  const label = `${unit === HOUR ? 'Hours' : 'Turns'} of numbness`;
  const roll = { label, owner: ownerOf(victim), dice: 'd6-1', modifier };
  const seconds = rollPlain(play.ask, `poison ${victim.id}`, roll) * unit;
  if (seconds <= secondsLeft(play.scene, victim, 'numbness')) return 'is no worse for the poison';
  start(play, victim.id, 'numbness', seconds);
  return `is numbed for ${wordSpan(play.scene, seconds)}`;
}

/** Opens a new log line. */
export function poison(play: Play<State>, id: number, kind: string, modifier = 0): void {
  const victim = play.fighter(id);
  const line = play.ask.line('action', `${victim.name} is poisoned`);
  const told = (outcome: string): void => void (line.text = `${victim.name} ${outcome}`);
  if (victim.sheet.undead === true) told('is undead, and past poisoning');
  else if (kind === 'deadly') told(deadly(play, victim, modifier));
  else if (kind === 'lingering') told(lingering(play, victim, modifier));
  else told(numbing(play, victim, modifier, kind === 'narcotic' ? HOUR : turnSeconds(play.scene)));
}

function weaken(play: Play<State>, victim: Fighter, text: string): void {
  play.ask.line('time', text);
  const left = Math.max(0, counterOf(victim) - 1);
  setCounter(play, victim.id, left);
  if (left === 0) succumb(play, victim.id);
}

const isLingering = (fighter: Fighter): boolean => counterOf(fighter) > 0 && canBeHurt(fighter);
const poisonsIn = (fighter: Fighter): number =>
  Number(hasCondition(fighter, 'poisoned')) + Number(isLingering(fighter));
const isPoisoned = (fighter: Fighter): boolean => poisonsIn(fighter) > 0;

function wordCure(before: Fighter, after: Fighter): string {
  if (!isPoisoned(before)) return 'has no such poison';
  if (!isPoisoned(after)) return 'is cured';
  return poisonsIn(after) < poisonsIn(before) ? 'is rid of one poison, but not the other' : 'is still poisoned';
}

export function passNight(play: Play<State>): void {
  for (const { id, name } of play.scene.fighters.filter(isLingering)) {
    weaken(play, play.fighter(id), `The poison works on ${name} overnight`);
  }
}

function rollAnew(play: Play<State>, patient: Fighter, roller: Fighter, modifier: number): void {
  const { ask } = play;
  const request = { label: 'The lingering poison’s counter, anew', owner: ownerOf(roller), dice: 'd6', modifier };
  const roll = rollPlain(ask, 'counter', request);
  const words = { needs: String(CURES_LINGERING), yes: 'cured', no: 'still poisoned' };
  if (ask.verdict('cured', roll >= CURES_LINGERING, words)) setOwnNumber(play, patient.id, 'lingering', 0);
  else setCounter(play, patient.id, Math.max(1, roll));
}

export const poisonHazard: Action<State> = {
  id: 'poison',
  label: 'Is poisoned',
  text: 'There is no saving throw. The countdown runs by itself.',
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => canBeHurt(actor),
  inputs: () => [{ id: 'kind', label: 'Poison', kind: 'choice', default: 'deadly', options: POISONS }, MODIFIER],
  run: (play, move) => poison(play, move.actor, textIn(move.inputs, 'kind'), modifierOf(move)),
};

export const exert: Action<State> = {
  id: 'exert',
  label: 'Exertion',
  text: 'Hard effort takes 1 off the lingering poison’s counter.',
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => isLingering(actor),
  run: (play, { actor }) => weaken(play, play.fighter(actor), `${play.fighter(actor).name} strains against the poison`),
};

export const rest: Action<State> = {
  id: 'rest',
  label: 'Rest',
  text: 'Rolls the lingering poison’s counter anew, for better or worse. A 6 cures.',
  group: 'Cures',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => isLingering(actor),
  blocked: (scene) => (inRounds(scene) ? 'There is no resting in a fight.' : null),
  inputs: () => [MODIFIER],
  run(play, move) {
    const patient = play.fighter(move.actor);
    const line = play.ask.line('check', `${patient.name} rests`);
    rollAnew(play, patient, patient, modifierOf(move));
    line.text += `, and ${wordCure(patient, play.fighter(patient.id))}`;
  },
};

export const night: Action<State> = {
  id: 'night',
  label: 'Rest for the night',
  text: 'SP return in the morning, and a lingering poison’s counter is rolled anew. In this game rest restores no HP.',
  tactic: 'other',
  when: [],
  rest: UNTIL_MORNING,
  run(play, move) {
    for (const { id } of play.scene.fighters.filter(isLingering)) rest.run(play, { ...move, actor: id });
  },
};

export const treat = taking('action', {
  id: 'treat',
  label: 'Treat poison',
  ...quoting((options) => ({
    text: `Takes a turn. A ${constant(options, 'treat_target')} or more on a d6 draws out a deadly poison; a lingering one is rolled anew.`,
  })),
  tactic: 'heal',
  when: ['turn', 'outside'],
  inputs: () => [MODIFIER],
  targets: ({ fighters }, actor) => fighters.filter((other) => other.side === actor.side && isPoisoned(other)),
  run(play, move) {
    const { ask } = play;
    const [nurse, patient] = [play.fighter(move.actor), play.fighter(move.target)];
    const modifier = modifierOf(move);
    const line = ask.line('action', `${nurse.name} treats ${patient.name}`);
    if (hasCondition(patient, 'poisoned')) {
      const roll = rollPlain(ask, 'treatment', { label: 'Treatment', owner: ownerOf(nurse), dice: 'd6', modifier });
      const needs = constant(play.scene.options, 'treat_target');
      const words = { needs: String(needs), yes: 'cured', no: 'still poisoned' };
      if (ask.verdict('drawn', roll >= needs, words)) lift(play, patient.id, 'poison');
    } else if (isLingering(patient)) {
      rollAnew(play, patient, nurse, modifier);
    }
    line.text += `, who ${wordCure(patient, play.fighter(patient.id))}`;
    // Where no round spends the clock, trying again must still cost time.
    if (!inRounds(play.scene)) play.effects.push({ kind: 'spend', seconds: turnSeconds(play.scene) });
  },
});
