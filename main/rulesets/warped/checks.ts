import type { Values } from '../../../shared/ruleset.ts';
import { plainChoices } from '../../engine/choices.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { armourPenalty } from './armour.ts';
import { ALL_OVER, formOf, locationsOf, usesLocations } from './bodies.ts';
import { constant } from './constants.ts';
import { mayTopple, testBalance, wordHurt, wound } from './harm.ts';
import { maneuvering, skillTerm, will } from './ratings.ts';
import { circumstances, modifierIn, test, usedLocations } from './rolls.ts';
import { readyToWrite, scaleOf, traitOf } from './scale.ts';
import { isStanding } from './sheet.ts';
import { isNamed, MANEUVERING, skillNames } from './skills.ts';
import type { State } from './state.ts';
import type { Term } from './terms.ts';

const [WILL, STRENGTH, UNTRAINED] = ['Will', 'Strength', 'Untrained'];

function tested(actor: Fighter, name: string, options: Values): Term {
  if (name === WILL) return will(actor, options);
  if (name === STRENGTH) return { label: name, by: traitOf(actor, 'strength', options), always: true };
  return isNamed({ name }, MANEUVERING) ? maneuvering(actor, options) : skillTerm(actor, name, options);
}

function setUpNext(play: Play<State>, id: number, margin: number): void {
  const edge = play.ask.figure('bonus to the next roll', Math.floor(margin / 2));
  setOwnNumber(play, id, 'edge', edge * readyToWrite(play, id));
}

export const check: Action<State> = {
  id: 'check',
  label: 'Check',
  text: 'A skill against a difficulty, or against the total that an opponent rolled.',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => isStanding(actor),
  inputs(scene, actor) {
    const names = [...new Set([...skillNames(actor), WILL, STRENGTH, UNTRAINED])];
    const options = names.map((name) => ({ id: name, label: name }));
    return [
      { id: 'skill', label: 'Skill', kind: 'choice', default: names[0] ?? WILL, options },
      {
        id: 'difficulty',
        label: 'Difficulty',
        kind: 'number',
        default: constant(scene.options, 'usual_difficulty') * scaleOf(scene.options),
      },
      MODIFIER,
      { id: 'hindered', label: 'Armour hinders', kind: 'flag', default: false },
      {
        id: 'setsUp',
        label: 'Sets up the next roll',
        hint: 'Half the margin of success is added to their next attack, spell or check.',
        kind: 'flag',
        default: false,
      },
      ...usedLocations(scene, actor),
    ];
  },
  run(play, { actor, inputs }) {
    const { options } = play.scene;
    const fighter = play.fighter(actor);
    const name = textIn(inputs, 'skill');
    const hindrance = inputs.hindered === true ? [armourPenalty(fighter, options)] : [];
    const { passed, margin, line } = test(play, actor, {
      name,
      terms: [tested(fighter, name, options), ...hindrance, ...circumstances(play, actor, inputs)],
      needs: numberIn(inputs, 'difficulty'),
      yes: 'a success',
      no: 'a failure',
    });
    line.text = `${fighter.name} ${passed ? `succeeds by ${margin}` : 'fails'} (${name})`;
    if (passed && inputs.setsUp === true) setUpNext(play, actor, margin);
  },
};

export const balance: Action<State> = {
  id: 'balance',
  label: 'Balance test',
  text: 'Combat Maneuvering against their imbalance. A fall adds to it.',
  group: 'The GM’s calls',
  tactic: 'other',
  when: ['free'],
  offered: (_scene, actor) => isStanding(actor),
  inputs: () => [MODIFIER],
  blocked: (scene, actor) => (mayTopple(scene, actor.id) ? null : `${actor.name} has too little imbalance to fall.`),
  run: (play, { actor, inputs }) => testBalance(play, actor, [modifierIn(inputs)]),
};

export const takeWound: Action<State> = {
  id: 'takeWound',
  label: 'Take a wound',
  text: 'From a fall, a trap or the like, after any armour. Damage Tolerance is tested at once.',
  group: 'The GM’s calls',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => !hasCondition(actor, 'dead'),
  inputs({ options }, actor) {
    const places = new Set([ALL_OVER, ...(usesLocations(options) ? locationsOf([formOf(actor)], options) : [])]);
    return [
      { id: 'points', label: 'Points', kind: 'number', default: 3 * scaleOf(options), min: 1 },
      { id: 'location', label: 'Location', kind: 'choice', default: ALL_OVER, options: plainChoices([...places]) },
      { id: 'cause', label: 'Cause', kind: 'text', default: '' },
      { ...MODIFIER, label: 'Tolerance modifier' },
    ];
  },
  run(play, { actor, inputs }) {
    const hurt = {
      points: numberIn(inputs, 'points'),
      location: textIn(inputs, 'location'),
      cause: textIn(inputs, 'cause'),
    };
    play.ask.line(
      'action',
      `${play.fighter(actor).name} takes ${wordHurt(hurt)}${hurt.cause ? ` (${hurt.cause})` : ''}`,
    );
    wound(play, actor, hurt, [modifierIn(inputs)]);
  },
};

export const heroicDeed: Action<State> = {
  id: 'heroicDeed',
  label: 'Heroic deed',
  text: 'Earns a Hero Point, which re-rolls any one roll.',
  group: 'Hero Points',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => !hasCondition(actor, 'dead'),
  run(play, { actor }) {
    const { name, tracks } = play.fighter(actor);
    play.ask.line('action', `${name} earns a Hero Point`);
    play.setTrack(actor, 'hero', (tracks.hero ?? 0) + 1);
  },
};
