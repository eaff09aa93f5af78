import type { Choice, Field, Row, Values } from '../../../shared/ruleset.ts';
import { listed } from '../../../shared/words.ts';
import type { Reading } from '../../engine/ask.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn, type Sourced } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { holds, stateOf, type State } from './order.ts';
import { stuntFor } from './ratings.ts';
import { bandOf, flatPenaltyOf, injuriesOf, injuryName, isDead, isPlaytest } from './wounds.ts';

type Term = Sourced & { label: string };

/** Every roll of the game. `inputs` hold the Resolve and the modifier that were declared for it. */
type Challenge = {
  actor: number;
  target?: number;
  /** Injuries count against the target only in an attack. */
  isAttack?: true;
  skill: string;
  rating: Term;
  against: Term;
  inputs: Values;
};

/** `twist` is what doubles add to the line's text. */
type Outcome = { result: number; twist: string };

/** For a Result below, at and above 0. */
const BLOWS = ['a miss', 'a glancing blow', 'a hit'];
const ATTEMPTS = ['a failure', 'a Complication', 'a success'];

/** The dice cancel out only on doubles. */
const withDoubles: Reading<{ roll: number; event: string | null }> = ({ total, faces }) => ({
  roll: total,
  event: total !== 0 ? null : Math.abs(faces[0] ?? 0) <= 5 ? 'Disaster' : 'Breakthrough',
});

function distinctionsOf({ sheet }: Fighter): Choice[] {
  return rowsIn(sheet, 'distinctions').map((row, at) => {
    const name = textIn(row, 'name').trim() || 'Distinction';
    return { id: `distinction ${at + 1}`, label: name, text: textIn(row, 'area') };
  });
}

/** Nothing, for someone who never has any Resolve. */
export function resolveInput(scene: Scene<State>, actor: Fighter): Field[] {
  if (numberIn(actor.sheet, 'resolve') === 0 && !actor.tracks.resolve) return [];
  const distinguished = constant(scene.options, 'distinction_bonus');
  const options = [
    { id: 'none', label: 'None' },
    { id: 'spend', label: `+${constant(scene.options, 'resolve_bonus')}` },
    ...distinctionsOf(actor).map((choice) => ({ ...choice, label: `+${distinguished}: ${choice.label}` })),
  ];
  return [{ id: 'resolve', label: 'Spend Resolve', kind: 'choice', default: 'none', options }];
}

const spendsResolve = ({ resolve = 'none' }: Values): boolean => resolve !== 'none';

export function vetResolve(play: Play<State>, { actor, inputs }: { actor: number; inputs: Values }): void {
  const { name, tracks } = play.fighter(actor);
  if (spendsResolve(inputs) && !tracks.resolve) play.ask.forbid(`${name} has no Resolve left this session.`);
}

/** The lowest Result that gives a Success Rating. The playtest edition asks 1 more for each but the first. */
export function resultFor(rating: number, options: Values): number {
  return rating <= 1 ? 1 : (rating - 1) * constant(options, 'success_step') + Number(isPlaytest(options));
}

function successRatingOf(result: number, options: Values): number {
  return [1, 2, 3].filter((rating) => result >= resultFor(rating, options)).length;
}

export function outcomeName(result: number, rating: number): string {
  if (rating <= 0) return result === 0 ? 'Complication' : 'Failure';
  return ['Success', 'Solid Success'][rating - 1] ?? 'Spectacular Success';
}

type Ticked = { label: string; sign: 1 | -1; relevant: Row[]; all: Row[] };

/** Asks which Injuries matter to this roll. An attack starts from the ticks of the one before. */
function tickInjuries(play: Play<State>, { actor, target, isAttack, skill }: Challenge): Ticked[] {
  if (isPlaytest(play.scene.options)) return [];
  const isInjured = (id?: number): boolean => id !== undefined && injuriesOf(play.fighter(id)).length > 0;
  if (!isInjured(actor) && !(isAttack && isInjured(target))) return [];
  const each = constant(play.scene.options, 'injury_penalty');
  const parties = [
    { id: actor, column: 'hampers', label: 'Injuries', sign: -1 as const, effect: `−${each}` },
    ...(isAttack && target !== undefined
      ? [{ id: target, column: 'exposes', label: 'target’s Injuries', sign: 1 as const, effect: `+${each}` }]
      : []),
  ]
    .filter(({ id }) => isInjured(id))
    .map(({ id, column, label, sign, effect }) => ({
      id,
      column,
      label,
      sign,
      effect,
      all: injuriesOf(play.fighter(id)),
    }));

  const fields = parties.flatMap(({ id, column, effect, all }) =>
    all.map((injury, at): Field => ({
      id: `${column} ${at + 1}`,
      label: injuryName(injury),
      group: `${play.fighter(id).name}: ${effect} each`,
      kind: 'flag',
      default: isAttack === true && injury[column] === true,
    })),
  );
  const label = `Which Injuries matter to ${play.fighter(actor).name}’s ${skill} roll?`;
  const ticks = play.ask.fill(`injuries ${actor}`, { label, fields });
  return parties.map(({ id, column, label, sign, all }) => {
    const ticked = (at: number): boolean => ticks[`${column} ${at + 1}`] === true;
    const held = injuriesOf(play.fighter(id));
    if (isAttack && held.some((injury, at) => injury[column] !== ticked(at))) {
      play.setSheet(id, { injuries: held.map((injury, at) => ({ ...injury, [column]: ticked(at) })) });
    }
    return { label, sign, all, relevant: all.filter((_injury, at) => ticked(at)) };
  });
}

function injuryTerm({ ask, scene }: Play<State>, { label, sign, relevant, all }: Ticked): number {
  const [size, names] = [relevant.length * constant(scene.options, 'injury_penalty'), relevant.map(injuryName)];
  if (size > 0) return sign > 0 ? ask.plus(label, size, names) : -ask.penalty(label, size, names);
  const effect = sign > 0 ? 'Injury bonus' : 'Injury penalty';
  ask.step({ kind: 'skipped', label: effect, because: `${listed(all.map(injuryName))} not relevant` });
  return 0;
}

function plightOf(fighter: Fighter, options: Values): string {
  return isDead(fighter, options) ? 'mortally wounded' : bandOf(fighter, options).state;
}

function ownTerms(play: Play<State>, actor: Fighter, { skill, inputs }: Challenge): number {
  const { ask, scene } = play;
  let sum = 0;
  const stunt = stuntFor(actor, skill);
  if (stunt) sum += ask.plus('Stunt', numberIn(stunt, 'bonus'), [textIn(stunt, 'name').trim() || skill]);
  if (spendsResolve(inputs)) {
    const distinction = distinctionsOf(actor).find(({ id }) => id === inputs.resolve);
    sum += distinction
      ? ask.plus('Resolve', constant(scene.options, 'distinction_bonus'), [distinction.label])
      : ask.plus('Resolve', constant(scene.options, 'resolve_bonus'));
  }
  const penalty = flatPenaltyOf(actor, scene.options);
  if (penalty > 0) sum -= ask.penalty(plightOf(actor, scene.options), penalty);
  const unnerved = numberIn(actor.sheet, 'unnerved');
  if (unnerved > 0) sum -= ask.penalty('unnerved', unnerved);
  const modifier = numberIn(inputs, 'modifier');
  return modifier === 0 ? sum : sum + ask.plus('modifier', modifier);
}

function opposedTerms({ ask, scene }: Play<State>, actor: Fighter, target: Fighter): number {
  const { advantage } = stateOf(scene);
  const penalty = flatPenaltyOf(target, scene.options);
  const sum = penalty > 0 ? ask.plus(`target ${plightOf(target, scene.options)}`, penalty) : 0;
  if (actor.side === target.side) return sum;
  if (holds(scene, actor)) return sum + ask.plus('Advantage', advantage);
  return holds(scene, target) ? sum - ask.minus('target’s Advantage', advantage) : sum;
}

/** Rolls and sums a Challenge on the open line, and spends the Resolve and the penalty that went into it. */
export function rollChallenge(play: Play<State>, challenge: Challenge): Outcome {
  const { ask } = play;
  const { rating, against, inputs } = challenge;
  const injuries = tickInjuries(play, challenge);
  const actor = play.fighter(challenge.actor);
  const { roll, event } = ask.roll(`challenge ${actor.id}`, {
    label: challenge.skill,
    owner: ownerOf(actor),
    dice: 'd10-d10',
    read: withDoubles,
  });

  let sum = roll + ask.plus(rating.label, rating.value, rating.sources) + ownTerms(play, actor, challenge);
  for (const ticked of injuries) sum += injuryTerm(play, ticked);
  sum -= ask.minus(against.label, against.value, against.sources);
  if (challenge.target !== undefined) sum += opposedTerms(play, actor, play.fighter(challenge.target));
  const result = ask.equals('Result', sum, { named: true });
  ask.judged?.((challenge.isAttack ? BLOWS : ATTEMPTS)[Math.sign(result) + 1] ?? '');

  if (spendsResolve(inputs)) play.setTrack(actor.id, 'resolve', Math.max(0, (actor.tracks.resolve ?? 0) - 1));
  if (numberIn(actor.sheet, 'unnerved') > 0) setOwnNumber(play, actor.id, 'unnerved', 0);
  return { result, twist: event ? `, and doubles bring a ${event}` : '' };
}

export function rateSuccess({ ask, scene }: Play<State>, result: number): number {
  return ask.figure('Success Rating', successRatingOf(result, scene.options));
}
