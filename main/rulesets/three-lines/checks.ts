import type { Field } from '../../../shared/ruleset.ts';
import { capitalised } from '../../../shared/words.ts';
import { GM, total } from '../../engine/ask.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { armourOf } from './armour.ts';
import { ATTRIBUTE_CHOICES, attributeNamed, termOf, type Term } from './attributes.ts';
import { DIE_CHOICES, sidesIn } from './classes.ts';
import { constant } from './constants.ts';
import { DAMAGE_TYPES } from './gear.ts';
import { harm, watchingForFall } from './harm.ts';
import { modifierInputs, modifierTerms } from './notes.ts';
import { foesOf, spendTurn, type State } from './order.ts';
import { attempt, fearOf, strengthFails } from './rolls.ts';
import { hazardOf, SAVE_CHOICES, saveNamed, saves, threatFrom } from './saves.ts';
import { intrepidLeft, maxIntrepid } from './vitals.ts';
import { mostOf, wordHandful } from './weapons.ts';

const difficultyIn = ({ options }: Scene): Field => ({
  id: 'difficulty',
  label: 'Difficulty',
  kind: 'number',
  default: constant(options, 'usual_difficulty'),
});
const SAVE: Field = { id: 'save', label: 'Save', kind: 'choice', default: 'fortitude', options: SAVE_CHOICES };
const ATTRIBUTE: Field = {
  id: 'attribute',
  label: 'Attribute',
  kind: 'choice',
  default: 'brawn',
  options: ATTRIBUTE_CHOICES,
};

export const check: Action = {
  id: 'check',
  label: 'Check',
  text: 'The dice and an attribute’s modifier must reach the difficulty. Armour hinders Brawn and Agility.',
  tactic: 'other',
  when: ['free', 'outside'],
  inputs: (scene) => [ATTRIBUTE, difficultyIn(scene), ...modifierInputs(scene)],
  run(play, { actor: id, inputs }) {
    const actor = play.fighter(id);
    const attribute = attributeNamed(inputs.attribute);
    const label = `${capitalised(attribute)} check`;
    const line = play.ask.line('check', `${actor.name} fails the ${label}`);
    if (attribute === 'brawn' && strengthFails(play, id)) return;

    const armour = armourOf(actor);
    const penalty: Term[] = armour && armour.check !== 0 ? [[armour.name, armour.check]] : [];
    const bodily = attribute === 'brawn' || attribute === 'agility';
    const { success } = attempt(play, {
      key: 'check',
      label,
      owner: ownerOf(actor),
      terms: [
        termOf(actor, attribute),
        ...(bodily ? penalty : []),
        ...fearOf(actor, play.scene.options),
        ...modifierTerms(play.scene, inputs),
      ],
      skipped: penalty.length > 0 && !bodily ? { label: 'armour penalty', because: 'not Brawn or Agility' } : undefined,
      needs: numberIn(inputs, 'difficulty'),
      yes: 'passed',
      no: 'failed',
      intrepid: { id, onSuccess: false },
    });
    if (success) line.text = `${actor.name} passes the ${label}`;
  },
};

export const save: Action = {
  id: 'save',
  label: 'Save',
  text: 'Fortitude, Reflex or Will, against a hazard. The modifier helps whoever saves.',
  tactic: 'other',
  when: ['free', 'outside'],
  inputs: (scene) => [SAVE, difficultyIn(scene), ...modifierInputs(scene)],
  run(play, { actor, inputs }) {
    const { name } = play.fighter(actor);
    const kind = saveNamed(inputs.save);
    const line = play.ask.line('check', `${name} tries to save (${kind.label})`);
    const hazard = hazardOf(numberIn(inputs, 'difficulty'), play.scene.options);
    const held = saves(play, actor, kind, hazard, modifierTerms(play.scene, inputs));
    line.text = `${name} ${held ? 'saves' : 'fails to save'} (${kind.label})`;
  },
};

export const forceSave: Action<State> = {
  id: 'force-save',
  label: 'Force a save',
  text: 'Trips, holds, tricks or frightens a foe. The modifier helps the attacker, and the GM says what comes of it.',
  tactic: 'other',
  when: ['turn'],
  inputs: (scene) => [SAVE, { ...ATTRIBUTE, label: 'Attacker uses' }, ...modifierInputs(scene)],
  targets: foesOf,
  run(play, { inputs, ...move }) {
    const [actor, target] = [play.fighter(move.actor), play.fighter(move.target)];
    const kind = saveNamed(inputs.save);
    const attribute = attributeNamed(inputs.attribute);
    const line = play.ask.line('action', `${actor.name} tries to overcome ${target.name} (${kind.label})`);
    const resisted = `${target.name} resists ${actor.name} (${kind.label})`;
    spendTurn(play, actor.id);
    if (attribute === 'brawn' && strengthFails(play, actor.id)) {
      line.text = resisted;
      return;
    }
    const { owner, terms } = threatFrom(actor, attribute);
    const threat = {
      owner,
      terms: [...terms, ...fearOf(actor, play.scene.options), ...modifierTerms(play.scene, inputs)],
    };
    const held = saves(play, target.id, kind, threat);
    line.text = held ? resisted : `${actor.name} overcomes ${target.name} (${kind.label})`;
  },
};

export const takeDamage: Action = {
  id: 'take-damage',
  label: 'Take damage',
  text: 'From a trap, a fall, poison or a spell. With no dice, the modifier is the damage.',
  group: 'Harm',
  tactic: 'other',
  when: ['free', 'outside'],
  inputs: () => [
    { id: 'dice', label: 'Dice', kind: 'number', default: 1, min: 0, max: 40 },
    { id: 'die', label: 'Die', kind: 'choice', default: '6', options: DIE_CHOICES },
    MODIFIER,
    {
      id: 'type',
      label: 'Damage',
      kind: 'choice',
      default: 'other',
      options: [...DAMAGE_TYPES, { id: 'poison', label: 'Poison', text: 'Skips hit points and armour.' }],
    },
    { id: 'mortal', label: 'Mortal wound', kind: 'flag', default: false },
  ],
  run(play, { actor, inputs }) {
    const { ask } = play;
    const { name } = play.fighter(actor);
    const line = ask.line('action', `${name} takes damage`);
    const dice = { count: numberIn(inputs, 'dice'), sides: sidesIn(inputs, 'die') };
    const modifier = numberIn(inputs, 'modifier');
    const type = textIn(inputs, 'type');
    const roll = (): number => {
      if (dice.count === 0) return ask.figure('damage', Math.max(0, modifier));
      const request = { label: 'Damage', caption: 'damage', owner: GM, dice: wordHandful(dice), read: total };
      const sum = ask.roll('damage', request) + (modifier === 0 ? 0 : ask.plus('modifier', modifier));
      return ask.equals('damage dealt', sum, { atLeast: 0 });
    };
    const mortal = inputs.mortal === true ? 'a mortal wound' : null;
    const skips = type === 'poison' ? type : mortal;
    watchingForFall(play, actor, () => {
      const most = Math.max(0, mostOf(dice) + modifier);
      const { cost } = harm(play, actor, { type, magic: false, skips, halved: false, most, roll });
      line.text = cost ? `${name} loses ${cost}` : `${name} comes to no harm`;
    });
  },
};

export const spendIntrepid: Action = {
  id: 'intrepid',
  label: 'Spend Intrepid',
  text: 'For a re-roll that was not offered, such as of damage or armour. Overrule that roll in the log.',
  cost: '1 Intrepid',
  group: 'Rulings',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => maxIntrepid(actor) > 0,
  blocked: (_scene, actor) => (intrepidLeft(actor) > 0 ? null : `${actor.name} has no Intrepid left this session.`),
  run(play, { actor }) {
    const hero = play.fighter(actor);
    play.ask.line('action', `${hero.name} spends Intrepid`);
    play.setTrack(actor, 'intrepid', Math.max(0, intrepidLeft(hero) - 1));
  },
};
