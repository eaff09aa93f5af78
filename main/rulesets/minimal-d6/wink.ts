import type { Choice } from '../../../shared/ruleset.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { casting, rollMagic, spendPoints, whyNoMagic } from './magic.ts';
import { modifierOf } from './rolls.ts';
import { isStanding, knowsSpell } from './sheet.ts';
import type { State } from './turns.ts';

const ESCAPES: Choice[] = [
  { id: 'withdrawn', label: 'Wink out of melee' },
  { id: 'hidden', label: 'Wink, and hide' },
];

function keep(play: Play<State>, id: number, left: number): void {
  if (play.scene.fight) play.setState({ winks: { ...play.fight.state.winks, [id]: left } });
}

/** Returns how much damage it can prevent. */
function winkAway(play: Play<State>, caster: Fighter, escape: string, modifier = 0): number {
  const roll = rollMagic(play, caster, 'Wink', modifier);
  const prevents = play.ask.equals('prevents', roll, { atLeast: 0, named: true });
  keep(play, caster.id, prevents);
  if (play.scene.fight) play.addCondition(caster.id, escape === 'hidden' ? 'hidden' : 'withdrawn');
  return prevents;
}

function offerWink(play: Play<State>, victim: Fighter, damage: number): number {
  const able = isStanding(victim) && knowsSpell(victim, play.scene.options, 'wink');
  const cost = constant(play.scene.options, 'spell_cost');
  if (!able || whyNoMagic(play.scene, victim, cost)) return 0;
  const label = `${victim.name} is about to take ${damage} damage, and may Wink for ${cost} SP.`;
  const options = [{ id: 'no', label: 'No Wink' }, ...ESCAPES];
  const escape = play.ask.choose(`wink? ${victim.id}`, { label, options, default: 'no' });
  if (escape === 'no') return 0;
  spendPoints(play, victim.id, cost);
  return winkAway(play, victim, escape);
}

/** The damage that is left after this round's Wink, or after one cast in answer to it. */
export function afterWink(play: Play<State>, id: number, damage: number): number {
  if (damage <= 0) return 0;
  const { ask } = play;
  const left = play.scene.fight?.state.winks?.[id] ?? offerWink(play, play.fighter(id), damage);
  if (left <= 0) return damage;
  const blow = ask.figure('blow', damage);
  const prevented = ask.minus('Wink', Math.min(left, blow));
  keep(play, id, Math.max(0, left - prevented));
  return ask.equals(`after Wink ${id}`, blow - prevented, { atLeast: 0 });
}

export const wink = casting('wink', {
  tactic: 'defend',
  when: ['turn', 'outside'],
  inputs: ({ fight }) =>
    fight
      ? [{ id: 'escape', label: 'Escape', kind: 'choice', default: 'withdrawn', options: ESCAPES }, MODIFIER]
      : [MODIFIER],
  work(play, caster, move) {
    const escape = textIn(move.inputs, 'escape');
    const prevents = winkAway(play, caster, escape, modifierOf(move));
    return ` against ${prevents} damage, and ${escape === 'withdrawn' ? 'leaves melee' : 'hides'}`;
  },
});
