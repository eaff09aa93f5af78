import { HOUR } from '../../../shared/calendar.ts';
import { counted } from '../../../shared/words.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import { afflictionsOf, cure } from './afflictions.ts';
import { start } from './countdowns.ts';
import { patientsOf, restore, wound } from './harm.ts';
import { casting, rollMagic } from './magic.ts';
import { modifierOf } from './rolls.ts';
import { lostHp, resistanceOf } from './sheet.ts';
import { foesOf, requireInSight, whyNoneInSight, type State } from './turns.ts';
import { afterWink } from './wink.ts';

function magicalDamage(play: Play<State>, target: Fighter, roll: number): number {
  const { value, sources } = resistanceOf(target, play.scene.options);
  const damage = play.ask.equals('damage', roll - play.ask.minus('Magic Resistance', value, sources), { atLeast: 0 });
  return afterWink(play, target.id, damage);
}

const isUndead = ({ sheet }: Fighter): boolean => sheet.undead === true;

/** Returns whether the casting went on that. */
function offerLifting(play: Play<State>, target: Fighter): boolean {
  const spells = afflictionsOf(target, 'spell');
  if (!spells[0]) return false;
  const options = [
    ...spells.map(({ id, label }) => ({ id, label: `Lift: ${label}` })),
    { id: 'hp', label: isUndead(target) ? 'Harm it' : 'Heal wounds' },
  ];
  const usual = isUndead(target) || lostHp(target) > 0 ? 'hp' : spells[0].id;
  const use = play.ask.choose('use', { label: `What does Heal do for ${target.name}?`, options, default: usual });
  if (use !== 'hp')
    cure(
      play,
      target.id,
      spells.filter(({ id }) => id === use),
    );
  return use !== 'hp';
}

export const heal = casting('heal', {
  tactic: 'heal',
  when: ['turn', 'outside'],
  inputs: () => [MODIFIER],
  targets: (scene, actor) => [
    ...patientsOf(scene, actor).sort((a, b) => Number(isUndead(a)) - Number(isUndead(b))),
    ...foesOf(scene, actor).filter((foe) => isUndead(foe) || afflictionsOf(foe, 'spell').length > 0),
  ],
  work(play, caster, move) {
    const target = play.fighter(move.target);
    if (offerLifting(play, target)) return ', and lifts a spell';
    const roll = rollMagic(play, caster, 'Heal', modifierOf(move));
    if (!isUndead(target))
      return ` for ${restore(play, target.id, play.ask.equals('healing', roll, { atLeast: 0 }))} HP`;
    const damage = magicalDamage(play, target, roll);
    wound(play, target.id, damage);
    return ` for ${damage} damage`;
  },
});

export const cold = casting('cold', {
  tactic: 'attack',
  when: ['turn'],
  inputs: () => [MODIFIER],
  targets: foesOf,
  blocked: whyNoneInSight,
  work(play, caster, move) {
    const target = play.fighter(move.target);
    requireInSight(play, target);
    const damage = magicalDamage(play, target, rollMagic(play, caster, 'Cold', modifierOf(move)));
    const held = target.conditions.find(({ id }) => id === 'slowed');
    if (damage > (held ? (held.rounds ?? Infinity) : 0) && damage < (target.tracks.hp ?? 0)) {
      play.addCondition(target.id, 'slowed', damage);
      play.ask.step({ kind: 'note', text: `slowed for ${counted(damage, 'turn')}` });
    }
    wound(play, target.id, damage);
    return ` for ${damage} damage`;
  },
});

export const light = casting('light', {
  label: 'Light',
  text: 'The staff shines like a torch, for the magic die in hours.',
  group: 'Other magic',
  tactic: 'other',
  when: ['turn', 'outside'],
  inputs: () => [MODIFIER],
  work(play, caster, move) {
    const hours = Math.max(1, rollMagic(play, caster, 'Light', modifierOf(move)));
    start(play, caster.id, 'light', hours * HOUR);
    return ` for ${counted(hours, 'hour')}`;
  },
});
