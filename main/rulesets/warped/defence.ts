import type { Values } from '../../../shared/ruleset.ts';
import { listed, numeral } from '../../../shared/words.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { isDefenceless, offGuardPenalty } from './order.ts';
import { defenceRating, leanings } from './ratings.ts';
import { modifierIn, rollDie, shakeOff, withLuck } from './rolls.ts';
import { scaleOf } from './scale.ts';
import { isStanding } from './sheet.ts';
import { footingOf, planOf, setFooting, type Footing, type State } from './state.ts';
import { addTerms, type Term } from './terms.ts';
import { pain } from './wounds.ts';

export function rollDefence(play: Play<State>, id: number, further: Term[] = []): number {
  const { ask, scene } = play;
  const fighter = play.fighter(id);
  const terms = [
    ...defenceRating(fighter, scene.options),
    ...leanings(fighter, planOf(scene, id).stance, 'defence', scene.options),
    pain(fighter, scene.options),
  ];
  const { defence, defenceShift, line } = withLuck(play, id, ask.line('roll', `${fighter.name} rolls defence`), () => {
    const rolled = rollDie(play, id, 'defence', 'Defence') + addTerms(ask, terms);
    const shift = addTerms(ask, further);
    return { defence: ask.equals(`defence of ${id}`, rolled + shift), defenceShift: shift, outcome: 'fine' };
  });
  line.text = `${fighter.name} defends at ${numeral(defence)}`;
  setFooting(play, id, { defence, defenceShift });
  return defence;
}

/** The round's defence roll, made now by one who was not engaged before. Call it before opening a line. */
export function rolledDefence(play: Play<State>, id: number): number {
  if (isDefenceless(play.fighter(id))) return 0;
  return footingOf(play.scene, id).defence ?? rollDefence(play, id);
}

/** Works out, on the open line, what is left of a defence roll for this attacker, who is counted from now on. */
export function defenceAgainst(
  play: Play<State>,
  { attacker, target, rolled }: { attacker: number; target: number; rolled: number },
  further: Term[] = [],
): number {
  const { ask, scene } = play;
  const footing = footingOf(scene, target);
  const earlier = footing.attackers.filter((id) => id !== attacker);
  setFooting(play, target, { attackers: [...earlier, attacker] });
  if (isDefenceless(play.fighter(target))) {
    ask.step({ kind: 'note', text: 'defenceless' });
    return 0;
  }
  const terms = [
    { label: 'off guard', by: -offGuardPenalty(footing, rolled) },
    {
      label: 'earlier attackers',
      by: -earlier.length * constant(scene.options, 'outnumbered_penalty') * scaleOf(scene.options),
      sources: scene.fighters.filter(({ id }) => earlier.includes(id)).map(({ name }) => name),
    },
    ...further,
  ];
  if (terms.every(({ by }) => by === 0)) return rolled;
  return ask.equals(`defence left to ${target}`, ask.figure('defence roll', rolled) + addTerms(ask, terms));
}

function whyNoNewDefence(scene: Scene<State>, actor: Fighter): string | null {
  if (isDefenceless(actor)) return `${actor.name} is defenceless.`;
  return footingOf(scene, actor.id).defence === null ? `${actor.name} has not rolled defence this round.` : null;
}

export function whyNoScramble(scene: Scene<State>, actor: Fighter): string | null {
  const spent = footingOf(scene, actor.id).spent ? `${actor.name} has no attack left to give up this round.` : null;
  return whyNoNewDefence(scene, actor) ?? spent;
}

export const scramble: Action<State> = {
  id: 'scramble',
  label: 'Scramble',
  text: 'Rolls defence again, for better or worse, and shakes off the stagger of a wound.',
  cost: 'This round’s attack',
  tactic: 'defend',
  when: ['free'],
  offered: (_scene, actor) => isStanding(actor),
  inputs: () => [MODIFIER],
  blocked: whyNoScramble,
  run(play, { actor, inputs }) {
    const { stagger } = footingOf(play.scene, actor);
    play.ask.line('action', `${play.fighter(actor).name} scrambles`);
    if (stagger > 0) play.ask.step({ kind: 'changed', label: 'stagger', from: stagger, to: 0 });
    setFooting(play, actor, { stagger: 0, spent: true });
    rollDefence(play, actor, [...shakeOff(play, actor), modifierIn(inputs)]);
  },
};

export const luckyDefence: Action<State> = {
  id: 'luckyDefence',
  label: 'Re-roll defence',
  text: 'Rolls this round’s defence again, and keeps the attack.',
  cost: '1 Hero Point',
  group: 'Hero Points',
  tactic: 'other',
  when: ['free'],
  offered: (_scene, actor) => isStanding(actor),
  inputs: () => [MODIFIER],
  blocked: (scene, actor) =>
    (actor.tracks.hero ?? 0) < 1 ? `${actor.name} has no Hero Points.` : whyNoNewDefence(scene, actor),
  run(play, { actor, inputs }) {
    const { name, tracks } = play.fighter(actor);
    play.ask.line('action', `${name} spends a Hero Point on defence`);
    play.setTrack(actor, 'hero', Math.max(0, (tracks.hero ?? 0) - 1));
    const before = { label: 'modifiers as before', by: footingOf(play.scene, actor).defenceShift };
    rollDefence(play, actor, [before, modifierIn(inputs)]);
  },
};

function offGuardBy({ ask }: Play<State>, inputs: Values): Footing['offGuard'] {
  const amount = numberIn(inputs, 'amount');
  if (inputs.by === 'stealth') {
    const penalty = ask.figure('penalty', Math.floor(amount / 2), [`half a stealth success of ${amount}`]);
    return { penalty, limited: false };
  }
  if (inputs.by === 'penalty') return { penalty: ask.figure('penalty', amount, ['at most half']), limited: true };
  ask.step({ kind: 'note', text: 'half their defence' });
  return { penalty: null, limited: true };
}

export const offGuard: Action<State> = {
  id: 'offGuard',
  label: 'Caught off guard',
  text: 'Lowers their defence for this round, whether it is rolled yet or not. A penalty of 0 lifts it.',
  group: 'The GM’s calls',
  tactic: 'other',
  when: ['free'],
  offered: (_scene, actor) => isStanding(actor),
  inputs: () => [
    {
      id: 'by',
      label: 'By',
      kind: 'choice',
      default: 'half',
      options: [
        { id: 'half', label: 'Half their defence' },
        { id: 'penalty', label: 'A penalty of' },
        { id: 'stealth', label: 'A stealth success of' },
      ],
    },
    { id: 'amount', label: 'Amount', kind: 'number', default: 0, min: 0 },
    { id: 'side', label: 'Their whole side', kind: 'flag', default: false },
  ],
  run(play, { actor, inputs }) {
    const { side } = play.fighter(actor);
    const caught = play.scene.fighters.filter(
      (other) => other.id === actor || (inputs.side === true && other.side === side && isStanding(other)),
    );
    const who = `${listed(caught.map(({ name }) => name))} ${caught.length > 1 ? 'are' : 'is'}`;
    const line = play.ask.line('action', `${who} caught off guard`);
    const by = offGuardBy(play, inputs);
    if (by?.penalty === 0) line.text = `${who} on guard`;
    for (const { id } of caught) setFooting(play, id, { offGuard: by?.penalty === 0 ? null : by });
  },
};
