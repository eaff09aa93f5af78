import { quoting } from '../../engine/constants.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter, type Move, type Scene } from '../../engine/scene.ts';
import { constant } from './constants.ts';
import { pointsIn, SPELLS } from './lists.ts';
import { beginSum } from './rolls.ts';
import { knowsSpell, magicFaces } from './sheet.ts';
import { taking, type State } from './turns.ts';

export function whyNoMagic({ options }: Scene<State>, caster: Fighter, cost = 1): string | null {
  const left = caster.tracks.sp ?? 0;
  const points = pointsIn(options);
  if (hasCondition(caster, 'bird')) return `${caster.name} is a bird, and works no magic.`;
  if (left >= cost) return null;
  if (left === 0) return `${caster.name} has no ${points} left today.`;
  return `${caster.name} has ${left} ${points} left today, and this takes ${cost}.`;
}

export function spendPoints(play: Play<State>, id: number, cost = 1): void {
  play.setTrack(id, 'sp', Math.max(0, (play.fighter(id).tracks.sp ?? 0) - cost), { named: true });
}

/** Begins a sum. */
export function rollMagic({ ask, scene }: Play<State>, caster: Fighter, label: string, modifier = 0): number {
  const dice = `d${magicFaces(caster, scene.options)}`;
  return beginSum(ask, `magic ${caster.id}`, { label, owner: ownerOf(caster), dice, modifier });
}

type Spell = Pick<Action<State>, 'tactic' | 'when'> &
  Partial<Omit<Action<State>, 'run'>> & { work: (play: Play<State>, caster: Fighter, move: Move) => string };

/** The action that casts a known spell. `work` finds its log line open, and gives the words that end it. */
export function casting(spell: string, { work, ...use }: Spell): Action<State> {
  const { label = spell, text = '' } = { ...SPELLS.find(({ id }) => id === spell), ...use };
  return taking('action', {
    id: spell,
    ...use,
    label,
    ...quoting((options) => ({ text, cost: `${constant(options, 'spell_cost')} SP` })),
    offered: (scene, actor) => knowsSpell(actor, scene.options, spell) && (use.offered?.(scene, actor) ?? true),
    blocked: (scene, actor) =>
      whyNoMagic(scene, actor, constant(scene.options, 'spell_cost')) ?? use.blocked?.(scene, actor) ?? null,
    run(play, move) {
      const on = move.target === undefined ? '' : ` on ${play.fighter(move.target).name}`;
      const line = play.ask.line('action', `${play.fighter(move.actor).name} casts ${label}${on}`);
      spendPoints(play, move.actor, constant(play.scene.options, 'spell_cost'));
      line.text += work(play, play.fighter(move.actor), move);
    },
  });
}
