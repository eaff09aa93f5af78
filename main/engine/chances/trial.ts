import type { Character } from '../../../shared/character.ts';
import { pooled } from '../../../shared/chances.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { ActionChances, ChanceCurve, ChanceCurves, Trial, Variable } from '../../../shared/views/chances.ts';
import { Ask } from '../ask.ts';
import { unharmed } from '../characters.ts';
import { rolling } from '../drivers/odds.ts';
import { Play } from '../play.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Fighter, Scene } from '../scene.ts';
import { numberIn } from '../values.ts';
import { attemptAt, chancesOf, estimateOf, isWorthTelling } from './chances.ts';
import type { Attempt } from './outcome.ts';
import { dialsOf, numbersAmong, rangeAbout, type Dial } from './variables.ts';

/** Two who meet by themselves, before anything is rolled. `world` gives the options, the setting and the time. */
export type Duel = { ruleset: Ruleset; world: Scene; actor: Character; target: Character };

export type Varying = { action: string; inputs: Values; variable: string; from: number; to: number };

const [ACTOR, TARGET] = [1, 2];
const SIDES = [
  { id: 'party', name: 'The actor' },
  { id: 'foes', name: 'The target' },
];
const MOST_POINTS = 21;
const BATCHES_A_POINT = 4;
const MODIFIER_SPAN = 5;

function fighterOf({ ruleset, world }: Duel, character: Character, id: number, side: string): Fighter {
  if (character.role !== 'template') return { ...character, id, side };
  const extra = { ...character, ...ruleset.fight.gather?.(character, 1), id, role: 'extra' as const };
  return { ...unharmed(ruleset, world.options, extra), side };
}

function playOf(ruleset: Ruleset, scene: Scene): Play {
  return new Play(ruleset, scene, new Ask(rolling(1), { logged: false }));
}

function sceneOf(duel: Duel): Scene {
  const { ruleset, world, actor, target } = duel;
  const play = playOf(ruleset, {
    ...world,
    parties: undefined,
    fighters: [fighterOf(duel, actor, ACTOR, 'party'), fighterOf(duel, target, TARGET, 'foes')],
    // No round has begun, so no order of play is rolled.
    fight: { sides: SIDES, round: 0, turn: null, state: ruleset.fight.initial },
  });
  ruleset.forecast?.engage?.(play);
  return play.scene;
}

/** In the fight if it can be taken there, and else outside one. */
function attemptIn(ruleset: Ruleset, scene: Scene, action: string, inputs: Values): Attempt | null {
  const move = { actor: ACTOR, action, target: TARGET, inputs };
  return attemptAt(ruleset, scene, move) ?? attemptAt(ruleset, { ...scene, fight: null }, move);
}

function dialsIn(ruleset: Ruleset, { options, fighters }: Scene): Dial[] {
  return fighters.flatMap((fighter) => dialsOf(ruleset, options, fighter, fighter.id === ACTOR ? 'actor' : 'target'));
}

function hasChances(attempt: Attempt): boolean {
  try {
    return isWorthTelling(attempt);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function trialOf(duel: Duel): Trial {
  const scene = sceneOf(duel);
  const { ruleset } = duel;
  const dials = dialsIn(ruleset, scene).map(({ id, group, label, value, from, to }) => ({
    id,
    group,
    label,
    value,
    from,
    to,
  }));
  const attempts = ruleset.actions
    .flatMap(({ id }) => attemptIn(ruleset, scene, id, {}) ?? [])
    .filter(hasChances)
    .sort((a, b) => Number(b.action.tactic === 'attack') - Number(a.action.tactic === 'attack'));
  const actions = attempts.map(({ action, scene: where, move }) => {
    const inputs = action.inputs?.(where, playOf(ruleset, where).fighter(ACTOR)) ?? [];
    const own = numbersAmong(inputs).map((field): Variable => {
      const value = numberIn(move.inputs, field.id);
      const isSigned = value === 0 && field.min === undefined;
      const range = isSigned ? { value, from: -MODIFIER_SPAN, to: MODIFIER_SPAN } : rangeAbout(value, field);
      return { id: `input ${field.id}`, group: action.label, label: field.label, ...range };
    });
    return { id: action.id, label: action.label, inputs, variables: [...own, ...dials] };
  });
  return { actions };
}

function valuesBetween(from: number, to: number): number[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const stride = Math.max(1, Math.ceil((high - low) / (MOST_POINTS - 1)));
  return Array.from({ length: Math.ceil((high - low) / stride) + 1 }, (_unused, at) =>
    Math.min(high, low + at * stride),
  );
}

function chancesAtLeisure(attempt: Attempt): ActionChances | null {
  let chances = chancesOf(attempt);
  for (let batch = 1; chances && chances.trials !== null && batch < BATCHES_A_POINT; batch++) {
    const more = estimateOf(attempt, batch);
    if (more) chances = pooled(chances, more);
  }
  return chances;
}

/** A value at which the action cannot be taken, or rolls nothing, is left off the curves. */
export function curvesOf(duel: Duel, { action, inputs, variable, from, to }: Varying): ChanceCurves {
  const { ruleset } = duel;
  const scene = sceneOf(duel);
  const dial = dialsIn(ruleset, scene).find(({ id }) => id === variable);
  const input = /^input (.+)$/.exec(variable)?.[1];
  if (!attemptIn(ruleset, scene, action, inputs))
    throw new Refusal('not-found', `${duel.actor.name} has no such action to take.`, { field: 'action' });
  if (!dial && input === undefined)
    throw new Refusal('not-found', 'That value is no longer there to vary.', { field: 'variable' });

  const points = valuesBetween(from, to).flatMap((x) => {
    const play = playOf(ruleset, scene);
    dial?.turn(play, x);
    const attempt = attemptIn(ruleset, play.scene, action, input === undefined ? inputs : { ...inputs, [input]: x });
    const chances = attempt && chancesAtLeisure(attempt);
    return chances ? { x, ...chances } : [];
  });
  type Point = (typeof points)[number];
  const curves = (kind: ChanceCurve['kind'], figuresOf: (point: Point) => [string, number][]): ChanceCurve[] =>
    [...new Set(points.flatMap((point) => figuresOf(point).map(([label]) => label)))].map((label) => ({
      label,
      kind,
      points: points.map((point) => ({ x: point.x, y: new Map(figuresOf(point)).get(label) ?? 0 })),
    }));
  const trials = points.flatMap((point) => point.trials ?? []);
  return {
    trials: trials.length > 0 ? Math.min(...trials) : null,
    curves: [
      ...curves('chance', ({ chances }) => chances.map(({ label, p }) => [label, p])),
      ...curves('average', ({ averages }) => averages.map(({ label, mean }) => [label, mean])),
    ],
  };
}
