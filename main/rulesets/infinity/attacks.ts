import type { Choice, Field, Item, Values } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { quoting } from '../../engine/constants.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import { remembered } from '../../engine/remembered.ts';
import type { Fighter } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { BARE_HANDS } from './gear.ts';
import { tally } from './initiative.ts';
import { actsAtOnce, foesOf, type State } from './order.ts';
import {
  attackOf,
  bestOf,
  defenceOf,
  INTERACTIONS,
  ratingOf,
  resistanceOf,
  skillWith,
  weaponInHand,
} from './ratings.ts';
import { rateSuccess, resolveInput, rollChallenge, vetResolve } from './roll.ts';
import { exert, type Deed } from './turn.ts';
import { takeHit } from './wounds.ts';

/** `inputs.means` names a weapon or an interaction skill. What is part of a Seize is no Press or Counter itself. */
type Blow = { actor: number; target?: number; inputs: Values; seizing?: boolean };

const meansOf = ({ name }: Item): string => `weapon ${name}`;

const weaponsAmong = remembered((items: Item[]): Item[] => {
  const carried = items.filter((item) => item.kind === 'weapon' && item.count > 0);
  const all = [...carried.filter((item) => item.equipped), ...carried, BARE_HANDS];
  return all.filter((item, at) => all.findIndex(({ name }) => name === item.name) === at);
});

export function interactionsOf(actor: Fighter): Choice[] {
  return INTERACTIONS.map((skill) => ({ id: skill, label: `${skill} (${ratingOf(actor, skill).value})` }));
}

const weaponChoices = remembered((actor: Fighter): Choice[] =>
  weaponsAmong(actor.items).map((weapon) => ({
    id: meansOf(weapon),
    label: `${weapon.name} (${attackOf(actor, weapon).value})`,
  })),
);

export function meansInput(actor: Fighter, label: string, further: Choice[] = []): Field & { kind: 'choice' } {
  const weapons = weaponChoices(actor);
  const held = meansOf(weaponInHand(actor));
  const usual = weapons.some(({ id }) => id === held) ? held : meansOf(BARE_HANDS);
  return { id: 'means', label, kind: 'choice', default: usual, options: [...weapons, ...further] };
}

/** Puts the chosen weapon in hand. One that has been lost since it was declared leaves bare hands. */
function draw(play: Play<State>, actor: Fighter, means: string): Item {
  const weapon = weaponsAmong(actor.items).find((item) => meansOf(item) === means) ?? BARE_HANDS;
  if (weapon === BARE_HANDS || weapon.equipped) return weapon;
  play.equip(actor.id, weapon);
  return weapon;
}

function strike(play: Play<State>, blow: Blow): number {
  const [actor, target] = [play.fighter(blow.actor), play.fighter(blow.target)];
  const line = play.ask.line('action', `${actor.name} attacks ${target.name}`);
  const weapon = draw(play, actor, textIn(blow.inputs, 'means'));
  const { result, twist } = rollChallenge(play, {
    ...blow,
    isAttack: true,
    skill: skillWith(weapon),
    rating: { label: 'Attack', ...attackOf(actor, weapon) },
    against: { label: 'Defence', ...defenceOf(target, weapon.values.use === 'close' ? 'close' : 'ranged') },
  });

  const short = result === 0 ? `lands a glancing blow on ${target.name}` : `misses ${target.name}`;
  const told = result > 0 ? `hits ${target.name} for ${counted(result, 'Wound')}` : short;
  line.text = `${actor.name} ${told} (${weapon.name})${twist}`;
  if (result <= 0) return result;
  if (!blow.seizing) tally(play, actor, target);
  const simultaneous = actsAtOnce(play.scene, actor, target);
  takeHit(play, target.id, { wounds: result, usual: textIn(weapon.values, 'injury'), simultaneous });
  return result;
}

function interact(play: Play<State>, blow: Blow, skill: string): number {
  const [actor, target] = [play.fighter(blow.actor), play.fighter(blow.target)];
  const verb = skill.toLowerCase();
  const line = play.ask.line('action', `${actor.name} tries to ${verb} ${target.name}`);
  const { result, twist } = rollChallenge(play, {
    ...blow,
    skill,
    rating: { label: skill, ...ratingOf(actor, skill) },
    against: { label: 'resistance', ...resistanceOf(target, skill) },
  });

  const penalty = rateSuccess(play, result) * constant(play.scene.options, 'unnerve_penalty');
  if (penalty <= 0) {
    line.text = `${actor.name} fails to ${verb} ${target.name}${result === 0 ? ' (a Complication)' : ''}${twist}`;
    return result;
  }
  const unnerved = Math.max(penalty, numberIn(target.sheet, 'unnerved'));
  line.text = `${actor.name} ${verb}s ${target.name}, whose next action is at −${unnerved}${twist}`;
  play.setSheet(target.id, { unnerved });
  if (!blow.seizing) tally(play, actor, target);
  return result;
}

/** Spends an action on an attack or an interaction. Gives its Result, or null if the effort killed them first. */
export function assail(play: Play<State>, blow: Blow): number | null {
  const skill = INTERACTIONS.find((name) => name === blow.inputs.means);
  let result: number | null = null;
  exert(play, blow.actor, () => {
    result = skill ? interact(play, blow, skill) : strike(play, blow);
  });
  return result;
}

export const attack: Deed = {
  id: 'attack',
  label: 'Attack',
  text: 'Attack and the roll, less the target’s Defence, is the Wounds dealt.',
  tactic: 'attack',
  when: ['turn'],
  inputs: (scene, actor) => [meansInput(actor, 'Weapon'), ...resolveInput(scene, actor), MODIFIER],
  targets: foesOf,
  vet: vetResolve,
  words: (play, { target }) => `attack ${play.fighter(target).name}`,
  perform: assail,
};

export const unnerve: Deed = {
  id: 'unnerve',
  label: 'Unnerve',
  ...quoting((options) => ({
    text: `An interaction skill: −${constant(options, 'unnerve_penalty')} on the target’s next action for each Success Rating. It can Press or Counter.`,
  })),
  tactic: 'other',
  when: ['turn'],
  inputs: (scene, actor) => [
    {
      id: 'means',
      label: 'Skill',
      kind: 'choice',
      default: bestOf(actor, INTERACTIONS),
      options: interactionsOf(actor),
    },
    ...resolveInput(scene, actor),
    MODIFIER,
  ],
  targets: foesOf,
  vet: vetResolve,
  words: (play, { target, inputs }) => `${textIn(inputs, 'means').toLowerCase()} ${play.fighter(target).name}`,
  perform: assail,
};
