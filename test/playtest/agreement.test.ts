import { describe, expect, it } from 'vitest';
import { rollDice, seededGenerator } from '../../main/dice/index.ts';
import { act, offersFor } from '../../main/engine/actions.ts';
import { Ask } from '../../main/engine/ask.ts';
import { Explorer } from '../../main/engine/drivers/explorer.ts';
import { parsed } from '../../main/engine/drivers/parsed.ts';
import { unattended } from '../../main/engine/drivers/unattended.ts';
import { Play } from '../../main/engine/play.ts';
import { arenaOf } from '../../main/engine/playtest/arena.ts';
import { playFights } from '../../main/engine/playtest/index.ts';
import { settle } from '../../main/engine/rounds.ts';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { playableIds, scenarioOf } from './four-a-side.ts';

const SEED = 8;

/** A creature of each game that has one attack a round, and the action that makes it. */
const DUELLISTS = {
  'minimal-d6': ['Deserter', 'attack'],
  infinity: ['Street tough', 'seize'],
  'three-lines': ['Ditch robber', 'attack'],
  warped: ['Footpad', 'attack'],
  'zombie-run': ['Looter', 'strike'],
  'two-d6-under': ['River pirate', 'attack'],
  'attribute-scores': ['Deserter', 'attack'],
  drudgeons: ['Cultist', 'monster_attack'],
  'classic-d20': ['Bandit', 'monster_attack'],
  fifth: ['Goblin', 'attack'],
};

/** Plays a duel as a GM would, up to a moment at which its first round lacks nothing but one blow, from either of them. */
function beforeTheLastBlow(ruleset, scenario) {
  const { face } = seededGenerator(SEED);
  const ask = new Ask(unattended((request) => request.read(rollDice(parsed(request.dice), face))));
  const play = new Play(ruleset, arenaOf(ruleset, scenario).openings[0], ask);
  for (const { id } of play.scene.fighters) ruleset.fight.join?.(play, id);
  const dueNow = () => (settle(play), ruleset.fight.next(play.scene).may[0]);
  for (let passed = false; !passed;) {
    const { actor, actions } = dueNow();
    const pass = ruleset.actions.find(({ tactic }) => tactic === 'pass').id;
    passed = !actions || actions.includes(pass);
    act(play, { actor, action: passed ? pass : actions[0], inputs: {} });
  }
  return { actor: dueNow().actor, scene: play.scene };
}

/** How many standard errors a simulated mean is from the exact one. */
function errorsApart(outcomes, measure, sum, fights) {
  const mean = outcomes.reduce((all, { value, p }) => all + p * measure(value), 0);
  const variance = outcomes.reduce((all, { value, p }) => all + p * (measure(value) - mean) ** 2, 0);
  return { mean, apart: Math.abs(sum / fights - mean) / Math.max(1e-9, Math.sqrt(variance / fights)) };
}

it('has a duel for every game that can be played out', () => {
  expect(Object.keys(DUELLISTS)).toEqual(playableIds());
});

describe.each(Object.entries(DUELLISTS))('%s', (id, [name, action]) => {
  const ruleset = rulesetNamed(id);
  // Ripostes can answer one another for ever, which is beyond exact odds.
  const duel = scenarioOf(id, [[name], [name]], { options: id === 'warped' ? { riposte_margin: 1000 } : {} });

  it('fells and hurts as often as the exact odds say', () => {
    const { actor, scene } = beforeTheLastBlow(ruleset, duel);
    const victim = scene.fighters.find((fighter) => fighter.id !== actor);
    const { tracks } = ruleset.info;
    const track = tracks.find((one) => one.rising || victim.tracks[one.id] > 0) ?? tracks[0];
    expect(offersFor(ruleset, scene, scene.fighters[actor - 1])).toContainEqual(
      expect.objectContaining({ id: action, blocked: null }),
    );
    const outcomes = new Explorer({ runs: 50_000, coarse: true }).explore((driver) => {
      const play = new Play(ruleset, scene, new Ask(driver, { logged: false }));
      act(play, { actor, action, inputs: {} });
      const lost = Math.abs((play.fighter(victim.id).tracks[track.id] ?? 0) - (victim.tracks[track.id] ?? 0));
      return { falls: Number(play.isOut(victim.id)), lost };
    });

    const fights = 1500;
    const sides = duel.sides.map((side, at) => ({ ...side, fighters: [scene.fighters[at]] }));
    const tally = playFights(ruleset, { ...duel, sides, underWay: scene.fight, rounds: 1 }, SEED, 0, fights);
    const [{ falls, spent }] = tally.sides[victim.id - 1].fighters;
    const felled = errorsApart(outcomes, (value) => value.falls, falls, fights);
    const hurt = errorsApart(outcomes, (value) => value.lost, spent[track.label] ?? 0, fights);
    expect(tally.stopped).toBeNull();
    expect(felled.mean + hurt.mean).toBeGreaterThan(0.02);
    expect(felled.apart).toBeLessThan(4);
    expect(hurt.apart).toBeLessThan(4);
  });

  it('is even between mirror images', () => {
    const mirrored = scenarioOf(id, [
      [name, name],
      [name, name],
    ]);
    const { sides, stopped } = playFights(ruleset, mirrored, SEED, 0, 300);
    const decided = sides[0].wins + sides[1].wins;
    expect(stopped).toBeNull();
    expect(decided).toBeGreaterThan(200);
    expect(Math.abs(sides[0].wins - decided / 2)).toBeLessThan(4 * Math.sqrt(decided / 4));
  });
});
