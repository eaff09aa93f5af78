import { Refusal } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import { defaultsOf, type Track } from '../../../shared/ruleset.ts';
import { infoUnder, type Action, type Ruleset } from '../ruleset.ts';
import type { Fighter, Scene } from '../scene.ts';
import type { Habits } from './habits.ts';
import { Harm } from './harm.ts';

/** All that the fights of one scenario have in common, worked out once. */
export type Arena = {
  ruleset: Ruleset;
  scenario: Scenario;
  habits: Habits<unknown>;
  /** The fights begin with each of these in turn. */
  openings: Scene[];
  tracks: Track[];
  harm: Harm;
  /** No round begins after this one. */
  lastRound: number;
  actions: Map<string, Action>;
  /** Those that take a turn, by what they are for. */
  attacks: Action[];
  heals: Action[];
  passes: Action[];
  /** What may make an attack possible again, such as reloading. */
  readyings: Action[];
};

function actionsFor({ actions }: Ruleset, wanted: Action['tactic']): Action[] {
  return actions.filter(({ tactic, when }) => tactic === wanted && when.includes('turn') && !when.includes('free'));
}

/** Picking a pocket wins no fight, so it is for those who have no blow to deal. */
function attacksOf(ruleset: Ruleset): Action[] {
  return actionsFor(ruleset, 'attack').sort((one, other) => Number(one.aim === 'saps') - Number(other.aim === 'saps'));
}

/** Whether the rules settle a blow by themselves, and so can play a fight with no GM. */
export function canPlaytest(ruleset: Ruleset): boolean {
  return actionsFor(ruleset, 'attack').length > 0;
}

/**
 * Whoever is listed first wins the ties that no rule breaks, and at the table that is the party. Sides that are alike
 * in having player characters, or in having none, take it in turns.
 */
function listingsOf({ sides, underWay }: Scenario): Scenario['sides'][] {
  if (underWay) return [sides];
  const players = sides.filter(({ fighters }) => fighters.some(({ role }) => role === 'pc'));
  const others = sides.filter((side) => !players.includes(side));
  const turned = (list: typeof sides, by: number): typeof sides => [
    ...list.slice(by % list.length),
    ...list.slice(0, by % list.length),
  ];
  const length = Math.max(1, players.length) * Math.max(1, others.length);
  return Array.from({ length }, (_unused, at) => [...turned(players, at), ...turned(others, at)]);
}

export function arenaOf(ruleset: Ruleset, scenario: Scenario): Arena {
  if (!canPlaytest(ruleset)) {
    throw new Refusal(
      'invalid',
      `${ruleset.info.name} leaves every blow to the GM, so its fights cannot be played out.`,
    );
  }
  const options = { ...defaultsOf(ruleset.info.options), ...scenario.options };
  const { tracks, sceneFields } = infoUnder(ruleset, options);
  const setting = { ...defaultsOf(sceneFields), ...scenario.setting };
  const part = ruleset.day?.(options)?.parts[0]?.name ?? 'Morning';
  const { round = 0, turn = null, state = ruleset.fight.initial } = scenario.underWay ?? {};
  const { time = 0, day = 1, part: partNow = part } = scenario.clock ?? {};

  const openings = listingsOf(scenario).map((sides): Scene => {
    const fighters = sides.flatMap((side) => side.fighters.map((one): Fighter => ({ ...one, side: side.id })));
    const fight = { sides: sides.map(({ id, name }) => ({ id, name })), round, turn, state };
    return { options, setting, time, day, part: partNow, fighters, fight };
  });
  return {
    ruleset,
    scenario,
    habits: ruleset.fight.habits ?? {},
    openings,
    tracks,
    harm: new Harm(ruleset, options),
    lastRound: Math.max(1, round) + scenario.rounds - 1,
    actions: new Map(ruleset.actions.map((action) => [action.id, action])),
    attacks: attacksOf(ruleset),
    heals: actionsFor(ruleset, 'heal'),
    passes: actionsFor(ruleset, 'pass'),
    readyings: actionsFor(ruleset, 'other').filter(({ aim }) => aim === 'readies'),
  };
}
