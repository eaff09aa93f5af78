import type { Item } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { isLadder } from './lists.ts';
import { chillTerm } from './rolls.ts';
import { hasSpecial, magicRank, shieldOf } from './sheet.ts';
import type { State } from './turns.ts';

/** The attacker's half of an attack. With no weapon, it is unarmed. */
export type Blow = { actor: Fighter; weapon: Item | undefined };

const MOST_POOR_DAMAGE = 2;

export function isMissile(weapon: Item | undefined): boolean {
  return weapon?.values.reach === 'missile';
}

export function rollBlow({ ask, scene }: Play<State>, { actor, weapon }: Blow): number {
  const dice = `d${constant(scene.options, 'attack_die')}`;
  const request = { label: weapon?.name ?? 'Unarmed attack', owner: ownerOf(actor), dice, read: total };
  const first = ask.roll('attack', request);
  const strong = hasSpecial(actor, 'strong') && !isMissile(weapon);
  const heavy = weapon?.values.build === 'heavy';
  const strength = heavy && strong ? 3 : 2;
  if (!(heavy || strong) || first >= strength) return first;

  const label = heavy ? `Re-roll (heavy weapon, below ${strength})` : 'Re-roll (Strong)';
  const options = [
    { id: 'again', label },
    { id: 'keep', label: `Keep the ${first}` },
  ];
  // A 1 cannot get worse, so there is nothing to ask.
  const offered = first === 1 ? options.slice(0, 1) : options;
  const choice = ask.choose('re-roll?', {
    label: `${actor.name} rolled ${first}.`,
    options: offered,
    default: 'again',
  });
  return choice === 'again' ? ask.roll('re-roll', { ...request, label: `${request.label}, re-rolled` }) : first;
}

/** Returns the roll as it then stands. */
export function offerParry(play: Play<State>, { actor, weapon }: Blow, roll: number): number {
  if (!hasSpecial(actor, 'parry') || weapon?.values.build !== 'light' || hasCondition(actor, 'parrying')) return roll;
  const options = [
    { id: 'strike', label: `Strike with the ${roll}` },
    { id: 'parry', label: 'Parry', text: 'The roll becomes a 1. Counts as a shield, and strikes at +1 next turn.' },
  ];
  const label = `${actor.name} rolled ${roll}, and may parry.`;
  if (play.ask.choose('parry?', { label, options, default: 'strike' }) === 'strike') return roll;
  play.addCondition(actor.id, 'parrying');
  play.ask.step({ kind: 'changed', label: 'roll', from: roll, to: 1 });
  return 1;
}

/** Returns whether the attack is dropped. */
export function offerFend(play: Play<State>, { actor, weapon }: Blow, damage: number): boolean {
  const able = hasSpecial(actor, 'fend') && weapon?.values.fends === true && !shieldOf(play.fighter(actor.id));
  if (!able || damage > MOST_POOR_DAMAGE) return false;
  const fend = { id: 'fend', label: 'Fend', text: 'Drops the attack, for +1 armour until their next turn.' };
  // An attack that does nothing is always worth dropping.
  const options = damage > 0 ? [{ id: 'strike', label: `Strike for ${damage}` }, fend] : [fend];
  const label = `${actor.name} would deal ${damage}, and may fend.`;
  if (play.ask.choose('fend?', { label, options, default: damage > 0 ? 'strike' : 'fend' }) === 'strike') return false;
  play.addCondition(actor.id, 'fending');
  return true;
}

function weaponTerm({ ask, scene }: Play<State>, { actor, weapon }: Blow): number {
  if (weapon && weapon.values.build !== 'improvised') return 0;
  const label = weapon ? 'improvised' : 'unarmed';
  const small = !weapon || ['touch', 'dagger'].includes(textIn(weapon.values, 'reach'));
  if (!(small && hasSpecial(actor, 'monk')))
    return -ask.penalty(label, weapon ? 1 : constant(scene.options, 'unarmed_penalty'));
  ask.step({ kind: 'skipped', label: `${label} penalty`, because: 'Monk' });
  return 0;
}

/** Rolled before the attack, so that the attack's own sum runs unbroken. */
export function spendAim(play: Play<State>, { actor, weapon }: Blow): number {
  if (!play.removeCondition(actor.id, 'aiming')) return 0;
  if (!isMissile(weapon)) {
    play.ask.step({ kind: 'note', text: 'the aim is lost' });
    return 0;
  }
  return play.ask.roll('aim roll', { label: 'Aim', caption: 'aim', owner: ownerOf(actor), dice: 'd4', read: total });
}

/** What the weapon and the attacker's state add to the roll. */
export function blowTerms(play: Play<State>, blow: Blow): number {
  const { ask, scene } = play;
  const { actor, weapon } = blow;
  let sum = weaponTerm(play, blow);
  if (hasCondition(actor, 'poised')) sum += ask.plus('after a parry', 1);
  const magic = magicRank(actor, scene.options);
  if (weapon?.values.magical === true && !isLadder(scene.options) && magic?.rank) {
    sum += ask.plus('Magic Rank', magic.rank, [magic.name]);
  }
  return sum + chillTerm(ask, actor);
}
