import type { Field, Item } from '../../../shared/ruleset.ts';
import { quoting } from '../../engine/constants.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { textIn, type Sourced } from '../../engine/values.ts';
import { blowTerms, isMissile, offerFend, offerParry, rollBlow, spendAim, type Blow } from './blow.ts';
import { constant } from './constants.ts';
import { isCaught, mustLookAway } from './gaze.ts';
import { isWarded, wound } from './harm.ts';
import { POISONS } from './lists.ts';
import { poison } from './poison.ts';
import { modifierOf } from './rolls.ts';
import { armourOf, canBeHurt, equipped, resistanceOf } from './sheet.ts';
import { petrify } from './stone.ts';
import { foesOf, taking, type State } from './turns.ts';
import { afterWink } from './wink.ts';

const UNARMED = 'unarmed';

function weaponsOf(actor: Fighter): Item[] {
  return hasCondition(actor, 'bird') ? [] : carried(actor, 'weapon');
}

/** Someone who has aimed, or who can reach nobody by hand, reaches for a missile weapon. */
function likeliestWeapon(scene: Scene<State>, actor: Fighter): Item | undefined {
  const held = equipped(actor, 'weapon');
  const missile = weaponsOf(actor).find(isMissile);
  if (!missile || isMissile(held)) return held;
  const [first] = foesOf(scene, actor);
  return hasCondition(actor, 'aiming') || (first && hasCondition(first, 'withdrawn')) ? missile : held;
}

function inputs(scene: Scene<State>, actor: Fighter): Field[] {
  const names = new Set(weaponsOf(actor).map((weapon) => weapon.name));
  names.delete(UNARMED);
  return [
    {
      id: 'weapon',
      label: 'Weapon',
      kind: 'choice',
      default: likeliestWeapon(scene, actor)?.name ?? UNARMED,
      options: [...[...names].map((name) => ({ id: name, label: name })), { id: UNARMED, label: 'Unarmed' }],
    },
    MODIFIER,
  ];
}

/** Puts the named weapon in hand, where it sets the reach from the next round on. */
function draw(play: Play<State>, actor: Fighter, name: string): Item | undefined {
  const held = equipped(actor, 'weapon');
  if (held?.name === name) return held;
  const weapon = weaponsOf(actor).find((item) => item.name === name);
  if (!weapon) return undefined;
  play.equip(actor.id, weapon);
  play.ask.step({ kind: 'note', text: `draws ${weapon.name}` });
  return weapon;
}

function whyUnreachable(target: Fighter, weapon: Item | undefined): string | null {
  if (hasCondition(target, 'hidden')) return `${target.name} is hidden.`;
  return hasCondition(target, 'withdrawn') && !isMissile(weapon) ? `${target.name} is out of melee.` : null;
}

/** What comes off this one attack. */
function defenceOf(play: Play<State>, { actor, weapon }: Blow, target: Fighter): Sourced & { label: string } {
  const { options } = play.scene;
  if (weapon?.values.magical === true) return { label: 'Magic Resistance', ...resistanceOf(target, options) };
  const rides = hasCondition(target, 'mounted') && !hasCondition(actor, 'mounted');
  const beyond = [...(rides ? ['mounted'] : []), ...(isWarded(play, target) ? ['warding shield'] : [])];
  return { label: 'armour', ...armourOf(target, options, beyond) };
}

/** The attack's total before the target's defence, or null where a gaze catches the attacker. */
function rollTotal(play: Play<State>, blow: Blow, target: Fighter, modifier: number): number | null {
  const { ask } = play;
  const averted = mustLookAway(blow.actor, [target]);
  const aim = spendAim(play, blow);
  const roll = rollBlow(play, blow);
  // A parry's 1 would petrify.
  let sum = averted ? roll : offerParry(play, blow, roll);
  if (aim > 0) sum += ask.plus('aim', aim);
  sum += blowTerms(play, blow);
  if (modifier !== 0) sum += ask.plus('modifier', modifier);
  if (!averted) return sum;
  const total = ask.equals('total', sum - ask.penalty('looking away', 1));
  return isCaught(ask, total) ? null : ask.figure('attack total', total);
}

function envenom(play: Play<State>, weapon: Item | undefined, id: number, damage: number): void {
  const venom = POISONS.find((kind) => kind.id === weapon?.values.venom);
  const takes = play.scene.options.venom === 'one' ? damage === 1 : damage > 0;
  if (venom && takes && canBeHurt(play.fighter(id))) poison(play, id, venom.id);
}

export const attack = taking('attack', {
  id: 'attack',
  label: 'Attack',
  ...quoting((options) => ({
    text: `A d${constant(options, 'attack_die')}, less the target’s armour, is the damage.`,
  })),
  tactic: 'attack',
  when: ['turn'],
  inputs,
  targets: foesOf,
  blocked(scene, actor) {
    const [first] = foesOf(scene, actor);
    return first ? whyUnreachable(first, likeliestWeapon(scene, actor)) : null;
  },
  run(play, move) {
    const { ask } = play;
    const actor = play.fighter(move.actor);
    const target = play.fighter(move.target);
    const line = ask.line('action', `${actor.name} attacks ${target.name}`);
    const blow = { actor, weapon: draw(play, actor, textIn(move.inputs, 'weapon')) };
    const unreachable = whyUnreachable(target, blow.weapon);
    if (unreachable) ask.forbid(unreachable);
    const defence = defenceOf(play, blow, target);

    const total = rollTotal(play, blow, target, modifierOf(move));
    if (total === null) return petrify(play, actor.id);
    const dealt = ask.equals('damage', total - ask.minus(defence.label, defence.value, defence.sources), {
      atLeast: 0,
    });
    const means = blow.weapon?.name ?? UNARMED;
    if (offerFend(play, blow, dealt)) {
      line.text = `${actor.name} fends off ${target.name} (${means})`;
      return;
    }
    const damage = afterWink(play, target.id, dealt);
    line.text = `${actor.name} ${damage > 0 ? `hits ${target.name} for ${damage}` : `fails to hurt ${target.name}`} (${means})`;
    wound(play, target.id, damage);
    envenom(play, blow.weapon, target.id, damage);
  },
});
