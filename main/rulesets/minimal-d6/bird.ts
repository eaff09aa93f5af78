import { MODIFIER } from '../../engine/forms.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, ownerOf, type Fighter, type Move } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { casting } from './magic.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { mostHp } from './sheet.ts';
import { taking, type State } from './turns.ts';

const isBird = (fighter: Fighter): boolean => hasCondition(fighter, 'bird');

/** For someone who has just become a bird: sets aside the HP that it cannot hold. */
export function shrink(play: Play<State>, id: number): void {
  const bird = play.fighter(id);
  const hp = bird.tracks.hp ?? 0;
  const kept = Math.min(hp, mostHp(bird));
  setOwnNumber(play, id, 'heldHp', hp - kept);
  play.setTrack(id, 'hp', kept);
}

/** For someone who is a bird no longer. A bird that was brought down gets nothing back. */
export function regrow(play: Play<State>, id: number): void {
  const caster = play.fighter(id);
  const hp = caster.tracks.hp ?? 0;
  setOwnNumber(play, id, 'heldHp', 0);
  if (hp > 0) play.setTrack(id, 'hp', Math.max(hp, Math.min(hp + numberIn(caster.sheet, 'heldHp'), mostHp(caster))));
}

function rollSpeed({ ask }: Play<State>, flier: Fighter, move: Move): number {
  const roll = { label: 'Speed', caption: 'speed', owner: ownerOf(flier), dice: 'd10', modifier: modifierOf(move) };
  return rollPlain(ask, 'speed', roll);
}

export const bird = casting('bird', {
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => !isBird(actor),
  inputs: () => [MODIFIER],
  work(play, caster, move) {
    const shape = textIn(caster.sheet, 'bird').trim();
    play.addCondition(caster.id, 'bird');
    shrink(play, caster.id);
    return `${shape && ` (${shape})`}, and flies at speed ${rollSpeed(play, caster, move)}`;
  },
});

export const fly = taking('turn', {
  id: 'fly',
  label: 'Fly',
  text: 'Flies or flees at a speed of 1d10.',
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => isBird(actor),
  inputs: () => [MODIFIER],
  run(play, move) {
    const flier = play.fighter(move.actor);
    const line = play.ask.line('action', `${flier.name} flies`);
    line.text += ` at speed ${rollSpeed(play, flier, move)}`;
  },
});

export const land = taking('action', {
  id: 'land',
  label: 'Change back',
  text: 'Takes their own shape again, with the bird’s wounds.',
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => isBird(actor),
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} changes back`);
    play.removeCondition(actor, 'bird');
    regrow(play, actor);
  },
});
