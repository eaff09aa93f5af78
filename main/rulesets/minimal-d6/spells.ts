import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { picksIn } from '../../engine/values.ts';
import { foesOf } from './attack.ts';
import { wound } from './harm.ts';
import { SPELLS } from './info.ts';
import { magicDieOf, profile, resistanceOf } from './sheet.ts';
import { attacksMade, closeTurn, isStanding, openTurn, type State } from './turns.ts';

type Spell = Pick<Action<State>, 'tactic' | 'when' | 'targets'> & {
  work: (play: Play<State>, target: Fighter, roll: number) => void;
};

function casting(id: string, { work, ...use }: Spell): Action<State> {
  const { label = id, text = '' } = SPELLS.find((spell) => spell.id === id) ?? {};
  return {
    id,
    label,
    text,
    cost: '1 SP',
    ...use,
    offered: (_scene, actor) => isStanding(actor) && picksIn(actor.sheet, 'spells').includes(id),
    blocked(scene, actor) {
      if ((actor.tracks.sp ?? 0) < 1) return `${actor.name} has no SP left today.`;
      return attacksMade(scene, actor.id) > 0 ? `${actor.name} has attacked this round.` : null;
    },
    run(play, move) {
      openTurn(play, move.actor);
      const caster = play.fighter(move.actor);
      play.ask.line('action', `${caster.name} casts ${label} on ${play.fighter(move.target).name}`);
      play.setTrack(caster.id, 'sp', Math.max(0, (caster.tracks.sp ?? 0) - 1), { named: true });
      const roll = play.ask.roll('magic', { label, owner: ownerOf(caster), dice: magicDieOf(caster), read: total });
      work(play, play.fighter(move.target), roll);
      closeTurn(play, caster.id);
    },
  };
}

function magicalDamage({ ask }: Play<State>, target: Fighter, roll: number): number {
  const { value, sources } = resistanceOf(target);
  return ask.equals('damage', roll - ask.minus('Magic Resistance', value, sources), { atLeast: 0 });
}

function lostHp(fighter: Fighter): number {
  return Math.max(0, (profile(fighter).maxima.hp ?? 0) - (fighter.tracks.hp ?? 0));
}

export const heal = casting('heal', {
  tactic: 'heal',
  when: ['turn', 'outside'],
  targets: (scene, actor) => [
    ...scene.fighters
      .filter((other) => other.side === actor.side && !hasCondition(other, 'dead'))
      .toSorted((a, b) => lostHp(b) - lostHp(a)),
    ...foesOf(scene, actor).filter((foe) => foe.sheet.undead === true),
  ],
  work(play, target, roll) {
    if (target.sheet.undead === true) return wound(play, target.id, magicalDamage(play, target, roll));
    if (lostHp(target) < roll) play.ask.step({ kind: 'note', text: `only ${lostHp(target)} to heal` });
    play.setTrack(target.id, 'hp', (target.tracks.hp ?? 0) + Math.min(roll, lostHp(target)));
  },
});

export const cold = casting('cold', {
  tactic: 'attack',
  when: ['turn'],
  targets: foesOf,
  work(play, target, roll) {
    const damage = magicalDamage(play, target, roll);
    if (damage > 0) {
      play.addCondition(target.id, 'slowed', damage);
      play.ask.step({ kind: 'note', text: `slowed for ${damage}` });
    }
    wound(play, target.id, damage);
  },
});
