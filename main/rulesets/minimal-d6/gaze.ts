import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { GM, type Ask, type Owner } from '../../engine/ask.ts';
import { halt, secondsLeft, start, wordSpan } from './countdowns.ts';
import { takeHp } from './harm.ts';
import { GAZES } from './lists.ts';
import { beginSum, chillTerm, modifierOf, rollPlain } from './rolls.ts';
import { canBeHurt, guardAgainst, hasGaze } from './sheet.ts';
import { breakSight, isUnderGaze, petrify } from './stone.ts';
import { foesOf, inRounds, requireInSight, taking, turnSeconds, whyNoneInSight, type State } from './turns.ts';
import { afterWink } from './wink.ts';

const HIGHEST_CAUGHT = 1;

export function mustLookAway(actor: Fighter, foes: Fighter[]): boolean {
  const threatened = hasCondition(actor, 'averting') || foes.some(({ sheet }) => sheet.gaze === 'averted');
  return threatened && !guardAgainst(actor, 'gaze');
}

/** Judges the total of a roll made looking away. */
export function isCaught(ask: Ask, total: number): boolean {
  const words = { needs: String(HIGHEST_CAUGHT + 1), yes: 'avoids the gaze', no: 'meets the gaze' };
  return !ask.verdict('avoids the gaze', total > HIGHEST_CAUGHT, words);
}

function paralyse(play: Play<State>, victim: Fighter, modifier: number): void {
  const { id, name } = victim;
  const left = secondsLeft(play.scene, victim, 'turning');
  if (left > 0)
    return void play.ask.line('action', `${name} is still paralysed, and stone in ${wordSpan(play.scene, left)}`);
  const line = play.ask.line('action', `${name} is paralysed`);
  const roll = { label: 'Turns until stone', owner: ownerOf(victim), dice: 'd6-1', modifier };
  const seconds = rollPlain(play.ask, `gaze ${id}`, roll) * turnSeconds(play.scene);
  halt(play, id, 'release');
  if (seconds <= 0) return petrify(play, id);
  start(play, id, 'turning', seconds);
  line.text = `${name} is paralysed, and stone in ${wordSpan(play.scene, seconds)}`;
}

function holdGaze(play: Play<State>, victim: Fighter): void {
  play.ask.line('action', `${victim.name} meets the gaze, and must break it before a whole turn has passed`);
  // The round that is under way is not a whole one.
  const turns = inRounds(play.scene) ? 2 : 1;
  if (secondsLeft(play.scene, victim, 'stare') === 0) start(play, victim.id, 'stare', turns * turnSeconds(play.scene));
}

function wearDown(play: Play<State>, { id, name }: Fighter, owner: Owner, modifier: number): void {
  const { ask } = play;
  const line = ask.line('action', `The gaze falls on ${name}`);
  const roll = beginSum(ask, `gaze ${id}`, { label: 'The gaze', owner, dice: 'd6', modifier });
  ask.step({ kind: 'skipped', label: 'armour', because: 'a gaze ignores it' });
  const damage = afterWink(play, id, ask.equals('damage', roll, { atLeast: 0 }));
  line.text = `The gaze wears ${name} down by ${damage}`;
  if (takeHp(play, id, damage)) petrify(play, id);
}

/** Opens a new log line. */
export function meetGaze(play: Play<State>, id: number, kind: string, { owner = GM, modifier = 0 } = {}): void {
  const victim = play.fighter(id);
  const mirror = guardAgainst(victim, 'gaze');
  if (mirror) return void play.ask.line('action', `${victim.name} is safe from the gaze (${mirror.name})`);
  if (kind === 'paralysing') return paralyse(play, victim, modifier);
  if (kind === 'held') return holdGaze(play, victim);
  if (kind === 'wearing') return wearDown(play, victim, owner, modifier);
  play.ask.line('action', `${victim.name} must fight looking away`);
  play.addCondition(id, 'averting');
}

export const stare = taking('action', {
  id: 'stare',
  label: 'Gaze',
  text: 'Turns its petrifying gaze on one foe.',
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => hasGaze(actor),
  inputs: (_scene, { sheet }) => (sheet.gaze === 'paralysing' || sheet.gaze === 'wearing' ? [MODIFIER] : []),
  targets: foesOf,
  blocked: whyNoneInSight,
  run(play, move) {
    const [gazer, target] = [play.fighter(move.actor), play.fighter(move.target)];
    play.ask.line('action', `${gazer.name} gazes at ${target.name}`);
    requireInSight(play, target);
    meetGaze(play, target.id, textIn(gazer.sheet, 'gaze'), { owner: ownerOf(gazer), modifier: modifierOf(move) });
  },
});

export const gazeHazard: Action<State> = {
  id: 'gaze',
  label: 'Meets a gaze',
  text: 'A petrifying gaze, in one of its four forms.',
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => canBeHurt(actor),
  inputs: () => [{ id: 'kind', label: 'Gaze', kind: 'choice', default: 'paralysing', options: GAZES }, MODIFIER],
  run: (play, move) => meetGaze(play, move.actor, textIn(move.inputs, 'kind'), { modifier: modifierOf(move) }),
};

export const loseSight: Action<State> = {
  id: 'break-sight',
  label: 'Break the line of sight',
  text: 'A blanket, smoke or darkness comes between them and the gaze.',
  group: 'Cures',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => isUnderGaze(actor),
  run: (play, { actor }) => breakSight(play, actor),
};

export const flee = taking('turn', {
  id: 'flee-gaze',
  label: 'Run from the gaze',
  text: 'A d6 at −1, looking away. Whoever totals under 2 is stone.',
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (scene, actor) => mustLookAway(actor, foesOf(scene, actor)),
  inputs: () => [MODIFIER],
  run(play, move) {
    const { ask } = play;
    const runner = play.fighter(move.actor);
    ask.line('action', `${runner.name} runs from the gaze`);
    const roll = { label: 'Running, looking away', owner: ownerOf(runner), dice: 'd6', modifier: modifierOf(move) };
    const sum = beginSum(ask, 'run', roll) + chillTerm(ask, runner) - ask.penalty('looking away', 1);
    if (isCaught(ask, ask.equals('total', sum))) return petrify(play, runner.id);
    play.removeCondition(runner.id, 'averting');
    if (play.scene.fight) play.addCondition(runner.id, 'withdrawn');
  },
});
