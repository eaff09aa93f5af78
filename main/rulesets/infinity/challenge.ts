import type { Choice, Field } from '../../../shared/ruleset.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter, Move, Scene } from '../../engine/scene.ts';
import { numberIn, textIn, type Sourced } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { ATTRIBUTES } from './info.ts';
import type { State } from './order.ts';
import { bonusOf, COMMON_SKILLS, ratingOf, sameName, skillsOf } from './ratings.ts';
import { outcomeName, rateSuccess, resolveInput, rollChallenge, vetResolve } from './roll.ts';
import { exert, type Deed } from './turn.ts';
import { bandOf, FALTERING } from './wounds.ts';

/** What the form calls `skill` may be a bare attribute. */
function testedBy(actor: Fighter, id: string): Sourced & { label: string } {
  const attribute = ATTRIBUTES.find((other) => `attribute ${other.id}` === id);
  if (!attribute) return { label: id, ...ratingOf(actor, id) };
  const sources = [`bonus for ${numberIn(actor.sheet, attribute.id)}`];
  return { label: attribute.label, value: bonusOf(actor, attribute.id), sources };
}

function inputs(scene: Scene<State>, actor: Fighter): Field[] {
  const own = skillsOf(actor);
  const untrained = [...COMMON_SKILLS.keys()].filter((skill) => !own.some((name) => sameName(name, skill)));
  const options = [...own, ...untrained, ...ATTRIBUTES.map(({ id }) => `attribute ${id}`)].map((id): Choice => {
    const { label, value } = testedBy(actor, id);
    return { id, label: `${label} (${value})` };
  });
  const strain: Field = { id: 'strain', label: 'The effort costs a Wound', kind: 'flag', default: true };
  return [
    { id: 'skill', label: 'Skill', kind: 'choice', default: options[0]?.id ?? '', options },
    { id: 'rating', label: 'Challenge Rating', kind: 'number', default: constant(scene.options, 'usual_challenge') },
    ...resolveInput(scene, actor),
    MODIFIER,
    ...(!scene.fight && bandOf(actor, scene.options).rank >= FALTERING ? [strain] : []),
  ];
}

function attempt(play: Play<State>, { actor, inputs }: Move): void {
  const { name } = play.fighter(actor);
  const rating = testedBy(play.fighter(actor), textIn(inputs, 'skill'));
  const line = play.ask.line('action', `${name} tries ${rating.label}`);
  const against = { label: 'Challenge', value: numberIn(inputs, 'rating'), sources: [] };
  const { result, twist } = rollChallenge(play, { actor, skill: rating.label, rating, against, inputs });
  const outcome = outcomeName(result, rateSuccess(play, result));
  const again = outcome === 'Complication' ? ' (may try again)' : '';
  line.text = `${name} tries ${rating.label}, for a ${outcome}${again}${twist}`;
}

export const challenge: Deed = {
  id: 'challenge',
  label: 'Challenge',
  text: 'Skill Rating and the roll, less the Challenge Rating. A Result of 1 succeeds.',
  tactic: 'other',
  when: ['turn', 'outside'],
  inputs,
  vet: vetResolve,
  words: (play, move) => `try ${testedBy(play.fighter(move.actor), textIn(move.inputs, 'skill')).label}`,
  perform(play, move) {
    if (move.inputs.strain === false) attempt(play, move);
    else exert(play, move.actor, () => attempt(play, move));
  },
};

const described = ({ inputs }: Move): string => {
  const what = textIn(inputs, 'what').trim();
  return what ? ` (${what})` : '';
};

export const other: Deed = {
  id: 'other',
  label: 'Other action',
  text: 'Runs, reloads, or does something else that needs no roll.',
  group: 'Without a roll',
  tactic: 'other',
  when: ['turn'],
  inputs: () => [{ id: 'what', label: 'What', kind: 'text', default: '' }],
  words: (_play, move) => `act${described(move)}`,
  perform(play, move) {
    exert(play, move.actor, () => {
      play.ask.line('action', `${play.fighter(move.actor).name} acts${described(move)}`);
      setOwnNumber(play, move.actor, 'unnerved', 0);
    });
  },
};
