import type { Condition } from '../../../shared/character.ts';
import { USUAL_TACTICS } from '../../../shared/playtest.ts';
import { USUAL_ROUNDS, type Setup, type SetupGroup, type SetupSide } from '../../../shared/setup.ts';
import { campaignIn, partyIn } from '../../campaign/records.ts';
import { diceOdds, parseDice } from '../../dice/index.ts';
import { joinsFights } from '../company/followers.ts';
import { presentIn } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { foesOf, requirePrepared } from '../play/prepared.ts';
import { fightStage, requireFight, settingOf } from '../play/scenes.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { clockOf } from './scenario.ts';

export const PLAIN_SETUP: Setup = {
  sides: [],
  wounds: 'standing',
  rules: null,
  options: {},
  setting: {},
  rounds: USUAL_ROUNDS,
  underWay: null,
  brought: null,
};

/** The party in hand as it stands, against these. A follower who is among them has turned. */
export function partyAgainst(context: Reading, foes: SetupGroup[]): Setup {
  const { records } = context;
  const members = presentIn(records)
    .filter(({ id }) => joinsFights(records, id) && !foes.some(({ creatureId }) => creatureId === id))
    .map(({ id, name }) => ({ creatureId: id, name, count: 1 }));
  const sides = [
    { name: partyIn(records).name, tactics: USUAL_TACTICS, groups: members },
    { name: 'The foes', tactics: USUAL_TACTICS, groups: foes },
  ];
  return { ...PLAIN_SETUP, sides, setting: settingOf(context) };
}

/** A count that is rolled is taken at its average. */
export function setupOfPrepared(context: Reading, id: number): Setup {
  const foes = foesOf(context, requirePrepared(context, id).id)
    .filter(({ creatureId }) => context.records.characters.get(creatureId ?? 0)?.role !== 'pc')
    .map(({ creatureId, name, count }): SetupGroup => {
      if (/^\d+$/.test(count)) return { creatureId, name, count: Number(count) };
      // Rounded twice, so that a half which came out a hair short still goes up.
      const average = Math.round(Number(diceOdds(parseDice(count)).mean.toFixed(6)));
      return { creatureId, name, count: Math.max(1, average), dice: count };
    });
  return partyAgainst(context, foes);
}

/** Holds a copy of every fighter, and so outlasts the fight. */
export function setupOfFight(context: Reading): Setup {
  const { records } = context;
  const fight = requireFight(context);
  const { scene } = fightStage(context, fight);
  const { fighters, setting, time } = scene;
  const roundSeconds = Math.max(1, context.ruleset.fight.roundSeconds(scene));
  // A scenario counts conditions in rounds alone.
  const inRounds = ({ id, rounds, until }: Condition): Condition => {
    if (!until) return { id, rounds };
    const left = until.kind === 'time' ? Math.ceil((until.at - time) / roundSeconds) : until.round - fight.round + 1;
    return { id, rounds: Math.max(1, left) };
  };
  const manned = fight.sides
    .map((side) => ({
      ...side,
      sheets: fighters.flatMap(({ side: id, ...own }) =>
        id === side.id ? { ...own, look: '', notes: '', conditions: own.conditions.map(inRounds) } : [],
      ),
    }))
    .filter(({ sheets }) => sheets.length > 0);
  const sides = manned.map(({ name, sheets }): SetupSide => ({
    name,
    tactics: USUAL_TACTICS,
    groups: sheets.map((own) => ({ creatureId: null, name: own.name.slice(0, 200), count: 1, own })),
  }));
  const { round, turn, state } = fight;
  const family = shelfOf(records).fightsOf(campaignIn(records).ruleset);
  const places = manned.map(({ id, sheets }) => ({ id, fighters: sheets.map((own) => own.id) }));
  const timers = records.timers
    .all({}, { by: 'due' })
    .filter(({ move }) => fighters.some(({ id }) => id === move?.actor))
    .map(({ tag, label, due, move }) => ({ tag: tag ?? '', label, seconds: Math.max(0, due - time), move }));
  const underWay = { round, turn, state, timers, family, sides: places };
  return { ...PLAIN_SETUP, sides, setting, underWay, clock: clockOf(context) };
}
