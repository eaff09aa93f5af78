import type { Field } from '../../../shared/ruleset.ts';
import { listed } from '../../../shared/words.ts';
import { GM, total, type Owner } from '../../engine/ask.ts';
import { fighterChoices } from '../../engine/choices.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Fighter, type Move } from '../../engine/scene.ts';
import { picksIn, textIn } from '../../engine/values.ts';
import { isWarded, wound } from './harm.ts';
import { modifierOf } from './rolls.ts';
import { canBeHurt, shieldOf } from './sheet.ts';
import { foesOf, taking, type State } from './turns.ts';
import { afterWink } from './wink.ts';

function victimsField(present: Fighter[], likely: Fighter[]): Field {
  const options = fighterChoices(present.filter(canBeHurt));
  return { id: 'victims', label: 'Victims', kind: 'picks', default: likely.map(({ id }) => String(id)), options };
}

type Blast = { own: number; lowest: number; modifier: number; harm: string };

function scorch(play: Play<State>, victim: Fighter, { own, lowest, modifier, harm }: Blast): number {
  const { ask } = play;
  const line = ask.line('action', `The breath reaches ${victim.name}`);
  const shield = shieldOf(victim);
  const warded = isWarded(play, victim, harm);
  let sum = ask.figure('own die', own) + ask.plus('lowest die', lowest);
  if (modifier !== 0) sum += ask.plus('modifier', modifier);
  if (shield) sum -= ask.minus(shield, 1);
  else ask.step({ kind: 'skipped', label: 'armour', because: 'only a shield helps' });
  if (warded) sum -= ask.minus('ward', 1);
  const damage = afterWink(play, victim.id, ask.equals(`damage ${victim.id}`, sum, { atLeast: 0 }));
  line.text = `${victim.name} takes ${damage} from the breath`;
  return damage;
}

function breatheOn(play: Play<State>, move: Move, text: string, owner: Owner, harm: string): void {
  const { ask } = play;
  const victims = play.scene.fighters.filter(({ id }) => picksIn(move.inputs, 'victims').includes(String(id)));
  ask.line('action', `${text} ${listed(victims.map(({ name }) => name)) || 'nobody'}`);
  const dice = victims.map(({ id, name }) => {
    const request = { label: `Breath on ${name}`, caption: name, owner, dice: 'd6', read: total };
    return { id, own: ask.roll(`breath ${id}`, request) };
  });
  const lowest = Math.min(...dice.map(({ own }) => own));
  for (const { id, own } of dice) {
    wound(play, id, scorch(play, play.fighter(id), { own, lowest, modifier: modifierOf(move), harm }));
  }
}

const TEXT = 'A d6 for each victim, and the lowest of those dice again for all. Only a shield helps.';

const breathOf = ({ sheet }: Fighter): string => textIn(sheet, 'breath').trim();

export const breathe = taking('action', {
  id: 'breathe',
  label: 'Breathe',
  text: TEXT,
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => breathOf(actor) !== '',
  inputs: (scene, actor) => [
    victimsField(
      scene.fighters.filter(({ id }) => id !== actor.id),
      foesOf(scene, actor),
    ),
    MODIFIER,
  ],
  run(play, move) {
    const dragon = play.fighter(move.actor);
    breatheOn(play, move, `${dragon.name} breathes ${breathOf(dragon)} on`, ownerOf(dragon), breathOf(dragon));
  },
});

export const breathHazard: Action<State> = {
  id: 'breath',
  label: 'Is caught in breath',
  text: TEXT,
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => canBeHurt(actor),
  inputs: ({ fighters }, actor) => [victimsField(fighters, [actor]), MODIFIER],
  run: (play, move) => breatheOn(play, move, 'Dragon breath falls on', GM, ''),
};
