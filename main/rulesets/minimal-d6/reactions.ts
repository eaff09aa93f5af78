import type { Field } from '../../../shared/ruleset.ts';
import { GM } from '../../engine/ask.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, partyOf, type Fighter, type Move, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn, type Sourced } from '../../engine/values.ts';
import { labelIn, REACTIONS } from './lists.ts';
import { casting, rollMagic, spendPoints, whyNoMagic } from './magic.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { canBeHurt, hasSpecial, resistanceOf, summed } from './sheet.ts';
import { foesOf, requireInSight, taking, whyNoneInSight, type State } from './turns.ts';

/** In a fight each creature has its own reaction. Outside one, the scene holds that of whoever the party has met. */

const TAME_OVER = 2;
const MOST_CHARM_DICE = 30;
const WORST = 'attacks';
const BEST = 'friendly';

const stepOf = (reaction: string): number => REACTIONS.findIndex(({ id }) => id === reaction);

const isOurs = (scene: Scene, one: Fighter): boolean => one.role === 'pc' || partyOf(scene, one) !== null;

/** Opens a new log line. */
function rollReaction({ ask }: Play<State>, whose: string, modifier = 0): string {
  const line = ask.line('check', `Reaction of ${whose}`);
  const roll = rollPlain(ask, 'reaction', { label: 'Reaction', owner: GM, dice: '2d6', modifier });
  const reaction = REACTIONS.find(({ upTo }) => roll <= upTo)?.id ?? BEST;
  line.text += ` is “${labelIn(REACTIONS, reaction)}”`;
  return reaction;
}

function offerSides(play: Play<State>, tamer: Fighter, tamed: Fighter): void {
  if (tamed.side === tamer.side) return;
  const options = [
    { id: 'join', label: `Joins ${tamer.name}` },
    { id: 'stay', label: 'Stays on its side' },
  ];
  const label = `${tamed.name} is friendly, and follows suggestions.`;
  if (play.ask.choose('joins?', { label, options, default: 'join' }) === 'join') play.setSide(tamed.id, tamer.side);
}

/** Gives the words that end the log line. */
function improve(play: Play<State>, { actor, target }: Move, steps: number): string {
  const held = textIn(target === undefined ? play.scene.setting : play.fighter(target).sheet, 'reaction');
  const from = stepOf(held) < 0 ? WORST : held;
  const to = REACTIONS[stepOf(from) + Math.max(0, steps)]?.id ?? BEST;
  if (to === from) return `, and the reaction stays “${labelIn(REACTIONS, from)}”`;
  play.ask.step({ kind: 'changed', label: 'Reaction', from: labelIn(REACTIONS, from), to: labelIn(REACTIONS, to) });
  if (target === undefined) play.setSetting({ reaction: to });
  else play.setSheet(target, { reaction: to });
  if (target !== undefined && to === BEST) offerSides(play, play.fighter(actor), play.fighter(target));
  return `, and the reaction is now “${labelIn(REACTIONS, to)}”`;
}

/** The same action for outside a fight, where there is no target, and a reaction is first rolled if none has been. */
function onThoseMet(action: Action<State>): Action<State> {
  return {
    ...action,
    id: `${action.id}-met`,
    when: ['outside'],
    targets: undefined,
    run(play, move) {
      if (stepOf(textIn(play.scene.setting, 'reaction')) < 0)
        play.setSetting({ reaction: rollReaction(play, 'those met') });
      action.run(play, move);
    },
  };
}

export const react: Action<State> = {
  id: 'reaction',
  label: 'Roll a reaction',
  text: '2d6, for how strangers take to the party.',
  group: 'Checks',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (scene, actor) => canBeHurt(actor) && !(scene.fight && isOurs(scene, actor)),
  inputs: ({ fight }) =>
    fight ? [{ id: 'all', label: 'For the whole side', kind: 'flag', default: true }, MODIFIER] : [MODIFIER],
  run(play, move) {
    const actor = play.fighter(move.actor);
    const together = move.inputs.all === true;
    const whose = isOurs(play.scene, actor) ? 'those met' : together ? `${actor.name}’s side` : actor.name;
    const reaction = rollReaction(play, whose, modifierOf(move));
    if (!play.scene.fight) play.setSetting({ reaction });
    for (const other of play.scene.fighters) {
      const reacts = other.id === actor.id || (together && other.side === actor.side);
      if (reacts && !isOurs(play.scene, other)) play.setSheet(other.id, { reaction });
    }
  },
};

function resistanceToTame(play: Play<State>, { target, inputs }: Move): Sourced {
  const creature = target === undefined ? undefined : play.fighter(target);
  const own = creature
    ? resistanceOf(creature, play.scene.options)
    : { value: numberIn(inputs, 'resistance'), sources: [] };
  const size = summed([['giant', Number((creature?.sheet ?? inputs).giant === true)]]);
  return { value: own.value + size.value, sources: [...own.sources, ...size.sources] };
}

const STRANGER: Field[] = [
  { id: 'resistance', label: 'Its Magic Resistance', kind: 'number', default: 0, min: 0 },
  { id: 'giant', label: 'It is giant', kind: 'flag', default: false },
];

export const tame = casting('tame', {
  tactic: 'other',
  when: ['turn'],
  inputs: ({ fight }) => (fight ? [MODIFIER] : [...STRANGER, MODIFIER]),
  targets: foesOf,
  blocked: whyNoneInSight,
  work(play, caster, move) {
    const { ask } = play;
    if (move.target !== undefined) requireInSight(play, play.fighter(move.target));
    const { value, sources } = resistanceToTame(play, move);
    const roll = rollMagic(play, caster, 'Tame', modifierOf(move));
    const total = ask.equals('total', roll - ask.minus('Magic Resistance', value, sources));
    const words = { needs: String(TAME_OVER + 1), yes: 'it works', no: 'it fails' };
    return improve(play, move, Number(ask.verdict('tamed', total > TAME_OVER, words)));
  },
});

export const charm = taking('action', {
  id: 'charm',
  label: 'Charm',
  text: 'Each 6 improves the reaction by a step.',
  cost: '1 point a die',
  tactic: 'other',
  when: ['turn'],
  offered: (_scene, actor) => hasSpecial(actor, 'charm'),
  inputs: () => [{ id: 'dice', label: 'Dice', kind: 'number', default: 1, min: 1, max: MOST_CHARM_DICE }, MODIFIER],
  targets: foesOf,
  blocked: (scene, actor) => whyNoMagic(scene, actor) ?? whyNoneInSight(scene, actor),
  run(play, move) {
    const charmer = play.fighter(move.actor);
    const target = move.target === undefined ? undefined : play.fighter(move.target);
    const count = numberIn(move.inputs, 'dice');
    const line = play.ask.line('action', `${charmer.name} works Charm on ${target?.name ?? 'those met'}`);
    if (target) requireInSight(play, target);
    // With no points at all, the GM has allowed it already.
    const short = whyNoMagic(play.scene, charmer) ? null : whyNoMagic(play.scene, charmer, count);
    if (short) play.ask.forbid(short);
    spendPoints(play, charmer.id, count);
    const roll = {
      label: 'Charm',
      caption: 'sixes',
      owner: ownerOf(charmer),
      dice: `${count}d6cs6`,
      modifier: modifierOf(move),
    };
    line.text += improve(play, move, rollPlain(play.ask, 'charm', roll));
  },
});

export const tameThoseMet = onThoseMet(tame);
export const charmThoseMet = onThoseMet(charm);
