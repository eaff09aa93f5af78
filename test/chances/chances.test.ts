import { describe, expect, it } from 'vitest';
import { Ask, type Reading } from '../../main/engine/ask.ts';
import { attemptAt, chancesOf, estimateOf } from '../../main/engine/chances/chances.ts';
import { rolling } from '../../main/engine/drivers/odds.ts';
import { readingsOf } from '../../main/engine/drivers/readings.ts';
import { Play } from '../../main/engine/play.ts';
import { tally } from '../../main/rulesets/zombie-run/pools.ts';
import { pooled, wordAverage, wordChance } from '../../shared/chances.ts';
import { playableIds } from '../playtest/four-a-side.ts';
import { everyAttempt, openedFight } from './opened.ts';

const figuresOf = ({ chances, averages }) =>
  Object.fromEntries([
    ...chances.map(({ label, p }) => [label, p]),
    ...averages.map(({ label, mean }) => [label, mean]),
  ]);

function expectAlike(one, other) {
  const close = Object.entries(figuresOf(other)).map(([label, value]) => [label, expect.closeTo(value, 8)]);
  expect(figuresOf(one)).toEqual(Object.fromEntries(close));
}

describe.each(playableIds())('%s', (id) => {
  const attack = everyAttempt(id).find(({ action, move }) => action.tactic === 'attack' && move.target);

  it('gives an attack exact chances, which its trials bear out', () => {
    const exact = chancesOf(attack);
    expect(exact.trials).toBeNull();
    expect(exact.chances[0].label).toBe('hits');
    const tried = [0, 1, 2, 3].map((batch) => estimateOf(attack, batch)).reduce(pooled);
    for (const { label, p } of exact.chances) {
      const error = Math.sqrt((p * (1 - p)) / tried.trials);
      expect(Math.abs((figuresOf(tried)[label] ?? 0) - p), label).toBeLessThanOrEqual(4 * error + 1e-9);
    }
  });

  // Warped has far more paths, and a test of its own below.
  it.skipIf(id === 'warped')('loses nothing by following only what matters in a roll', () => {
    expectAlike(chancesOf(attack), chancesOf(attack, { coarse: false }));
  });
});

it.each([
  ['attack', 'Brannoc', {}],
  ['attack', 'Brannoc', { manner: 'gap', modifier: 3 }],
  ['cast', 'Ysolde', {}],
])('Warped loses nothing of %s by %s with %j', (action, name, inputs) => {
  const { ruleset, scene } = openedFight('warped');
  const actor = scene.fighters.find((one) => one.name === name).id;
  const play = new Play(ruleset, scene, new Ask(rolling(3)));
  ruleset.actions.find(({ id }) => id === 'declare').run(play, { actor, action: 'declare', inputs: {} });
  for (const { id } of scene.fighters) play.setTrack(id, 'hero', 0);
  const attempt = attemptAt(ruleset, play.scene, { actor, action, inputs });
  const coarse = chancesOf(attempt);
  expect(coarse.trials).toBeNull();
  expect(figuresOf(coarse)['wound points']).toBeGreaterThan(0);
  expectAlike(coarse, chancesOf(attempt, { coarse: false }));
});

it.each(['1d6!cs>=5', '4d6!cs>=5', '3d6!>=5cs>=5', '4d6!cs>=4', '5d6cs>=5'])(
  'adds up %s die by die to the odds of its every throw',
  (dice) => {
    const byCase = (read: Reading<unknown>) =>
      new Map(readingsOf({ dice, read }).map(({ value, p }) => [JSON.stringify(value), p]));
    const added = byCase(tally);
    for (const [key, p] of byCase((thrown) => tally(thrown))) expect(added.get(key) ?? 0, key).toBeCloseTo(p, 9);
    expect([...added.values()].reduce((sum, p) => sum + p)).toBeCloseTo(1, 9);
  },
);

it('marks a horde’s bites at four survivors as an estimate', () => {
  const swarm = everyAttempt('zombie-run').find(({ action }) => action.id === 'swarm');
  expect(chancesOf(swarm).trials).toBeGreaterThan(0);
  expect(estimateOf(swarm, 1)).not.toEqual(estimateOf(swarm, 2));
});

it('follows an attack that Infinity only declares through to its roll', () => {
  const { ruleset, scene } = openedFight('infinity');
  const held = { ...scene, fight: { ...scene.fight, state: { ...scene.fight.state, holder: 'foes' } } };
  const move = { actor: 1, action: 'attack', inputs: {} };
  const play = new Play(ruleset, held, new Ask(rolling(1)));
  const attempt = attemptAt(ruleset, held, move);
  attempt.action.run(play, attempt.move);
  expect(play.fight.state.declared).not.toBeNull();

  const plain = chancesOf(attemptAt(ruleset, scene, move));
  expectAlike(chancesOf(attempt), plain);
  expectAlike(chancesOf(attemptAt(ruleset, play.scene, { ...move, action: 'resolve' })), plain);
});

it('pools estimates by their trials, and counts a missing figure as 0', () => {
  const one = { trials: 100, chances: [{ label: 'hits', p: 0.2 }], averages: [] };
  const other = { trials: 300, chances: [{ label: 'hits', p: 0.6 }], averages: [{ label: 'damage', mean: 4 }] };
  expect(pooled(one, other).trials).toBe(400);
  expect(figuresOf(pooled(one, other))).toEqual({ hits: expect.closeTo(0.5), damage: 3 });
});

it('never rounds a chance to a certainty', () => {
  const exact = [0, 0.0001, 0.453808, 0.5, 0.9999, 1 - 1e-11].map((p) => wordChance(p, true));
  expect(exact).toEqual(['0%', 'under 0.1%', '45.4%', '50%', 'over 99.9%', '100%']);
  expect([0, 0.453, 1].map((p) => wordChance(p, false))).toEqual(['under 1%', '45%', 'over 99%']);
  expect([0.01, 2.34, -1].map(wordAverage)).toEqual(['under 0.1', '2.3', '−1.0']);
});
