import type { Field, Item } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { wound } from './harm.ts';
import { armourOf, attacksOf, equipped, hasSpecial } from './sheet.ts';
import { attacksMade, closeTurn, isStanding, openTurn, type State } from './turns.ts';

const UNARMED = 'unarmed';

export function foesOf({ fighters }: Scene<State>, actor: Fighter): Fighter[] {
  return fighters.filter((other) => other.side !== actor.side && isStanding(other));
}

function weaponsOf({ items }: Fighter): Item[] {
  return items.filter((item) => item.kind === 'weapon' && item.count > 0);
}

function inputs(_scene: Scene<State>, actor: Fighter): Field[] {
  const names = new Set(weaponsOf(actor).map((weapon) => weapon.name));
  names.delete(UNARMED);
  return [
    {
      id: 'weapon',
      label: 'Weapon',
      kind: 'choice',
      default: equipped(actor, 'weapon')?.name ?? UNARMED,
      options: [...[...names].map((name) => ({ id: name, label: name })), { id: UNARMED, label: 'Unarmed' }],
    },
    { id: 'modifier', label: 'Modifier', kind: 'number', default: 0 },
  ];
}

/** Puts the named weapon in hand, where it sets the reach from the next round on. */
function draw(play: Play<State>, actor: Fighter, name: string): Item | undefined {
  const held = equipped(actor, 'weapon');
  if (held?.name === name) return held;
  const weapon = weaponsOf(actor).find((item) => item.name === name);
  if (!weapon) return undefined;
  const items = actor.items.map((item) => (item.kind === 'weapon' ? { ...item, equipped: item === weapon } : item));
  play.update(actor.id, { items });
  play.ask.step({ kind: 'note', text: `draws ${weapon.name}` });
  return weapon;
}

function rollBlow({ ask }: Play<State>, actor: Fighter, weapon: Item | undefined): number {
  const request = { label: weapon?.name ?? 'Unarmed attack', owner: ownerOf(actor), dice: 'd6', read: total };
  const first = ask.roll('attack', request);
  const strong = hasSpecial(actor, 'strong') && weapon?.values.reach !== 'missile';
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

function offerParry(play: Play<State>, actor: Fighter, weapon: Item | undefined, roll: number): number {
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

function weaponModifier({ ask }: Play<State>, actor: Fighter, weapon: Item | undefined): number {
  if (weapon && weapon.values.build !== 'improvised') return 0;
  const label = weapon ? 'improvised' : 'unarmed';
  const small = !weapon || ['touch', 'dagger'].includes(textIn(weapon.values, 'reach'));
  if (!(small && hasSpecial(actor, 'monk'))) return -ask.minus(label, weapon ? 1 : 2);
  ask.step({ kind: 'skipped', label: `${label} penalty`, because: 'Monk' });
  return 0;
}

/** What lifts the target's armour against this attack alone. */
function edgesOf({ ask }: Play<State>, actor: Fighter, target: Fighter): string[] {
  const edges = hasCondition(target, 'mounted') && !hasCondition(actor, 'mounted') ? ['mounted'] : [];
  const ward = textIn(equipped(target, 'shield')?.values ?? {}, 'ward');
  if (!ward) return edges;
  const options = [
    { id: 'no', label: 'The ward does not apply' },
    { id: 'yes', label: 'The ward applies' },
  ];
  const label = `${target.name}’s shield wards against ${ward}. Is this such an attack?`;
  return ask.choose('ward?', { label, options, default: 'no' }) === 'yes' ? [...edges, 'warding shield'] : edges;
}

export const attack: Action<State> = {
  id: 'attack',
  label: 'Attack',
  text: 'A d6, less the target’s armour, is the damage.',
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => isStanding(actor),
  inputs,
  targets: foesOf,
  run(play, move) {
    const { ask } = play;
    openTurn(play, move.actor);
    const actor = play.fighter(move.actor);
    const target = play.fighter(move.target);
    const line = ask.line('action', `${actor.name} attacks ${target.name}`);
    const weapon = draw(play, actor, textIn(move.inputs, 'weapon'));
    const edges = edgesOf(play, actor, target);

    let sum = offerParry(play, actor, weapon, rollBlow(play, actor, weapon));
    sum += weaponModifier(play, actor, weapon);
    if (hasCondition(actor, 'poised')) sum += ask.plus('after a parry', 1);
    const modifier = numberIn(move.inputs, 'modifier');
    if (modifier !== 0) sum += ask.plus('modifier', modifier);
    const armour = armourOf(target, edges);
    sum -= ask.minus('armour', armour.value, armour.sources);
    const damage = ask.equals('damage', sum, { atLeast: 0 });

    const means = weapon?.name ?? 'unarmed';
    line.text = `${actor.name} ${damage > 0 ? `hits ${target.name} for ${damage}` : `fails to hurt ${target.name}`} (${means})`;
    wound(play, target.id, damage);

    const made = attacksMade(play.scene, actor.id) + 1;
    play.setState({ struck: { ...play.fight.state.struck, [actor.id]: made } });
    if (made >= attacksOf(actor)) closeTurn(play, actor.id);
  },
};
