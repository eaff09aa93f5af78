import { describe, expect, it } from 'vitest';
import { actOnTimer } from '../../../main/engine/actions.ts';
import { editByHand } from '../../../main/engine/edits.ts';
import { isDecided, leaveFight } from '../../../main/engine/rounds.ts';
import { gameOf } from './support.ts';

function aSkirmish(body, faces = []) {
  const game = gameOf(`fields: { pace: { default: 1 } }\ntracks: { hp: { max: 5 } }\n${body}`);
  const ann = game.aFighter('Ann', { sheet: { pace: 2 } });
  const cy = game.aFighter('Cy');
  const orcs = [1, 2].map((copy) => game.aFighter(`Orc ${copy}`, { role: 'extra', sheet: { pace: 3 } }));
  const order = (scene) =>
    game.ruleset.fight
      .order(scene)
      .map(({ name }) => name)
      .join();
  /** The first who may act ends their turn, so many times. */
  function passed(scene, turns, lastFaces = []) {
    for (let turn = 1; turn <= turns; turn++) {
      scene = game.take(scene, { id: game.ruleset.fight.next(scene).may[0].actor }, 'pass', {
        faces: turn === turns ? lastFaces : [],
      }).scene;
    }
    return scene;
  }
  return { ...game, ann, cy, orc: orcs[0], order, passed, scene: game.aFight([ann, cy, ...orcs], { faces }) };
}

describe('the order of play', () => {
  it('by hand lets anyone act once', () => {
    const { scene, mayAct, take, cy } = aSkirmish('');
    expect(mayAct(take(scene, cy, 'pass').scene)).toEqual(['Ann', 'Orc 1', 'Orc 2']);
  });

  it('by a value follows what the GM types', () => {
    const { scene, order, run, cy, mayAct } = aSkirmish("turns: { order: { by: value, value: '@pace' } }");
    expect(order(scene)).toBe('Orc 1,Orc 2,Ann,Cy');
    expect(mayAct(run(scene, (play) => editByHand(play, cy.id, { sheet: { pace: 9 } })).scene)).toEqual(['Cy']);
  });

  it('by a roll is rolled each round, with ties broken by a value', () => {
    const { scene, order, passed } = aSkirmish(
      "turns: { order: { by: roll, roll: d6, value: '@pace' } }",
      [4, 6, 4, 1],
    );
    expect(order(scene)).toBe('Cy,Orc 1,Ann,Orc 2');
    expect(order(passed(scene, 4, [6, 1, 2, 3]))).toBe('Ann,Orc 2,Orc 1,Cy');
  });

  it('by a roll can last the fight, and be shared', () => {
    const { scene, order, passed } = aSkirmish(
      'turns: { order: { by: roll, roll: d6, every: fight, shared: true } }',
      [6, 1, 3],
    );
    expect([order(scene), order(passed(scene, 4))]).toEqual(Array(2).fill('Ann,Orc 1,Orc 2,Cy'));
  });

  it('by side lets its members act in any order', () => {
    const { scene, mayAct, passed } = aSkirmish('turns: { order: { by: side, roll: d6 } }', [2, 5]);
    expect([mayAct(scene), mayAct(passed(scene, 2))]).toEqual([
      ['Orc 1', 'Orc 2'],
      ['Ann', 'Cy'],
    ]);
  });

  it('allows an action as often as per_turn says', () => {
    const { scene, take, ann, mayAct } = aSkirmish("actions: { jab: { per_turn: '@pace' }, brace: {} }");
    const once = take(scene, ann, 'jab').scene;
    expect(() => take(once, ann, 'brace')).toThrow('takes a whole turn');
    expect(mayAct(take(once, ann, 'jab').scene)).not.toContain('Ann');
  });
});

describe.each(['{ by: hand }', '{ by: side }', '{ by: value, value: 1 }'])('in an order %s, a condition', (order) => {
  const given = (condition, step = 'give: marked') => {
    const game = aSkirmish(
      `turns: { order: ${order} }\nconditions: { marked: ${condition} }\nactions: { mark: { when: [turn, outside], do: [${step}] } }`,
    );
    const { scene, effects } = game.take(game.scene, game.ann, 'mark');
    const after = (turns) => game.passed(scene, turns).fighters[0];
    return { ...game, scene, effects, after, holds: (turns) => after(turns).conditions.length === 1 };
  };

  it('counts rounds', () => {
    const { holds } = given('{ lasts: 2 rounds }');
    expect([holds(6), holds(7)]).toEqual([true, false]);
  });

  it('lasts until the next turn, or the end of this one', () => {
    const { holds } = given('{ lasts: until next turn }');
    expect([holds(2), holds(4)]).toEqual([true, false]);
    expect(given('{ lasts: until next turn }', '{ give: marked, lasts: until end of turn }').holds(0)).toBe(false);
  });

  it('acts each turn, even on someone who cannot', () => {
    const { after } = given('{ out: true, each_turn: [hurt: 1] }');
    expect(after(9).tracks.hp).toBeOneOf([2, 3]);
  });

  it('takes back what it added to a maximum', () => {
    const { after } = given('{ lasts: 1 round, changes: { hp.max: 3 } }', 'give: marked, heal: 3');
    expect([after(0).tracks.hp, after(3).tracks.hp]).toEqual([8, 5]);
  });
});

describe('a condition', () => {
  const game = aSkirmish(
    'conditions: { warm: { lasts: 2 hours }, keen: {} }\nactions: { whet: { do: [{ give: keen, lasts: the fight }] } }',
  );
  const { run, take, scene, ann } = game;

  it('that the GM ticks starts its timer, which ends it', () => {
    const ticked = run(scene, (play) => editByHand(play, ann.id, { conditions: [{ id: 'warm', rounds: null }] }));
    const timer = ticked.effects.find(({ kind }) => kind === 'schedule');
    expect(timer).toMatchObject({ seconds: 7200, label: 'Warm ends for Ann' });
    expect(run(ticked.scene, (play) => actOnTimer(play, timer.move)).now(ann).conditions).toEqual([]);
  });

  it('that is given for the fight leaves no trace after it', () => {
    const after = { ...take(scene, ann, 'whet').scene, fight: null };
    expect(run(after, (play) => leaveFight(play, ann.id)).now(ann)).toEqual(ann);
  });
});

describe('steps that run by themselves', () => {
  it('log only if they do something', () => {
    const { take, scene, ann, cy } = aSkirmish("on: { turn_end: [{ if: '@pace > 1', lose: hp }] }");
    expect([take(scene, ann, 'pass').log.length, take(scene, cy, 'pass').log.length]).toEqual([2, 1]);
  });

  it('run once for each who falls, even by another’s fall', () => {
    const { take, scene, ann } = aSkirmish(
      'actions: { slay: { target: foe, do: [hurt: 5] } }\non: { fall: [{ each: side, do: [hurt: 5] }] }',
    );
    expect(take(scene, ann, 'slay').log.filter((line) => line.endsWith('is down'))).toEqual([
      'Orc 1 is down',
      'Orc 2 is down',
    ]);
  });

  it('never hold up a fight by failing', () => {
    const { take, scene, cy } = aSkirmish("on: { turn_end: [lose: hp, hurt: '1 / (@pace - 1)'] }");
    const { log, now } = take(scene, cy, 'pass');
    expect([log[1], now(cy).tracks.hp]).toEqual([
      'Cy ends the turn, but its steps were skipped: Line 6 of the ruleset: this divides by zero.',
      5,
    ]);
  });
});

it.each([
  ['2 rounds', false],
  ['until next turn', false],
  ['until end of turn', false],
  ['1 hour', true],
  ['the fight', true],
])('a condition that puts a whole side out and lasts %s decides the fight: %s', (lasts, decided) => {
  const { ruleset, take, scene, ann } = aSkirmish(
    `conditions: { dazed: { out: true, lasts: ${lasts} } }\nactions: { flash: { do: [{ each: '@foes', do: [give: target.dazed] }] } }`,
  );
  expect(isDecided(ruleset, take(scene, ann, 'flash').scene)).toBe(decided);
});
