import { describe, expect, it } from 'vitest';
import { zombieRun } from '../../../main/rulesets/zombie-run/index.ts';
import { aTable } from '../../support/table.ts';
import { aSurvivor, conditionsOf, expected, facing, take } from './support.ts';

const counts = (scene) => zombieRun.fight.displays(scene).map(({ bands }) => bands.map(({ count }) => count));

/** The zombies' turn, with three of them around Ada. */
function cornered(sheet = {}, more = {}) {
  const ada = aSurvivor({ reaction: 2, ...sheet });
  const { scene, horde } = facing(ada, 3, 'close', more);
  const turn = take(scene, ada, 'pass').scene;
  const bite = (faces, choices = []) => {
    const result = take(turn, horde, 'bite', { faces, choices });
    return { ...result, ada: result.now(ada) };
  };
  return { ada, horde, turn, bite };
}
const BITTEN_FOR_4 = [5, 2, 2, 2, 2, 4];

describe('the order of turns', () => {
  it('goes by Reaction, with zombies last', () => {
    const party = [aSurvivor({ reaction: 1 }), aSurvivor({ reaction: 4 }, [], { name: 'Bo' })];
    const { scene } = facing(party, 30, 'far');
    expect(zombieRun.fight.order(scene).map(({ name }) => name)).toEqual(['Bo', 'Ada', 'The horde']);
  });
});

describe('a bite', () => {
  it.each(['bite', 'swarm'])('by three zombies lands on Reaction 2 with probability 0.453808 (%s)', (action) => {
    const { ada, horde, turn } = cornered();
    expect(expected(turn, horde, action, {}, (play) => play.fighter(ada.id).tracks.wounds > 1)).toBeCloseTo(
      0.453808,
      6,
    );
  });

  it('has exact odds in under 700 runs of the rule, as every failed dodge reads alike', () => {
    const { horde, turn } = cornered();
    let runs = 0;
    expected(turn, horde, 'bite', {}, () => ++runs);
    expect(runs).toBeLessThan(700);
  });

  it('follows 1 wound in all for being within reach, and deals a d6', () => {
    const { turn, bite } = cornered();
    expect(turn.fighters[0].tracks.wounds).toBe(1);
    expect(bite([...BITTEN_FOR_4, 2]).ada.tracks.wounds).toBe(5);
  });

  it('needs more successes than the dodge, and is tried once a round', () => {
    const { bite, horde } = cornered();
    const { ada, scene } = bite([5, 2, 2, 5, 2]);
    expect(take(scene, horde, 'swarm').now(ada).tracks.wounds).toBe(1);
  });

  it('may be dodged by Luck, or land by bad luck', () => {
    expect(cornered({ luck: 1 }).bite([5, 5, 2, 5, 5, 2, 2], ['spend']).ada.tracks).toMatchObject({
      wounds: 1,
      luck: 0,
    });
    expect(cornered({ luck: -1 }).bite([5, 2, 2, 5, 1, 2, 3, 2], ['spend']).ada.tracks).toMatchObject({
      wounds: 4,
      badLuck: 0,
    });
  });
});

describe('infection', () => {
  it.each([
    ['secret', 1, 'clean', [], ['dead']],
    ['secret', 2, 'clean', [], []],
    ['secret', 3, 'infected', [3], []],
    ['secret', 4, 'clean', [], []],
    ['secret', 5, 'infected', [5], []],
    ['secret', 6, 'immune', [], []],
    ['certain', 1, 'infected', [1], []],
    ['certain', 4, 'infected', [4], []],
    ['certain', 6, 'infected', [6], []],
  ])('when %s, on a hidden %i, leaves them %s', (infection, face, state, hours, conditions) => {
    const { ada, effects, lines } = cornered({}, { options: { infection } }).bite([...BITTEN_FOR_4, face]);
    expect([ada.sheet.infection, conditionsOf(ada), lines[1].secret]).toEqual([state, conditions, true]);
    expect(effects.filter(({ hidden }) => hidden).map(({ seconds }) => seconds / 3600)).toEqual(hours);
  });

  it.each(['immune', 'infected'])('is not rolled for the %s', (infection) => {
    const { ada, effects } = cornered({ infection }).bite(BITTEN_FOR_4);
    expect([ada.sheet.infection, effects]).toEqual([infection, []]);
  });
});

describe('a horde', () => {
  const party = () => [aSurvivor(), aSurvivor({}, [], { name: 'Bo' })];

  it('shambles a range nearer, shares itself among the survivors, and does not bite in the same turn', () => {
    const [ada, bo] = party();
    const { scene, horde } = facing([ada, bo], 31, 'short');
    const after = take(take(take(scene, ada, 'pass').scene, bo, 'pass').scene, horde, 'swarm');
    expect(counts(after.scene)).toEqual([
      [31, 0, 0, 0, 0],
      [16, 15],
    ]);
    expect(after.now(ada).tracks.wounds).toBe(0);
  });

  it.each([
    ['in the open', { setting: { crossing: 2 } }, 0],
    ['crawling', {}, 7],
  ])('takes two turns to cross a range %s', (_how, more, wounds) => {
    const ada = aSurvivor();
    const { scene: unhurt, horde } = facing(ada, 1, 'far', more);
    const scene = structuredClone(unhurt);
    scene.fighters[1].sheet.zombies[0].wounds = wounds;
    const round = (from) => take(take(from, ada, 'pass').scene, horde, 'swarm').scene;
    expect([round(scene), round(round(scene))].map((after) => counts(after)[0])).toEqual([
      [0, 0, 0, 0, 1],
      [0, 0, 0, 1, 0],
    ]);
  });

  it('is moved by the buttons on its displays, at no cost of a turn', () => {
    const { scene, horde } = facing(party(), 30, 'medium');
    const press = (from, hint) => {
      const buttons = zombieRun.fight
        .displays(from)
        .flatMap((display) => [display, ...display.bands].flatMap((part) => part.buttons ?? []));
      const { action, inputs } = buttons.find((button) => button.hint === hint);
      return take(from, horde, action, { inputs }).scene;
    };
    const moved = [
      'One zombie more around Bo',
      'Move those at medium range farther',
      'Every zombie comes a range nearer',
    ].reduce(press, scene);
    expect(counts(moved)).toEqual([
      [1, 0, 29, 0, 0],
      [0, 1],
    ]);
    expect(counts(press(moved, 'One zombie fewer around Bo'))).toEqual([
      [0, 1, 29, 0, 0],
      [0, 0],
    ]);
    expect(moved.fight.turn).toBe(scene.fight.turn);
  });

  it('is shaken off only by a speed above 3 feet', () => {
    const flee = (wounds) => {
      const ada = aSurvivor({}, [], { tracks: { wounds } });
      return counts(take(facing(ada, 2, 'close').scene, ada, 'break-away').scene);
    };
    expect(flee(2)).toEqual([[0, 2, 0, 0, 0], [0]]);
    expect(() => flee(3)).toThrow('no faster than a zombie');
  });

  it('gets a fallen zombie back for a point of bad luck', () => {
    const ada = aSurvivor({ luck: -2 });
    const { scene, zombies } = facing(ada, 2, 'close');
    scene.fighters[1].sheet.zombies[1].wounds = 7;
    const raised = take(take(take(scene, ada, 'strike', { faces: [6, 2] }).scene, ada, 'raise').scene, ada, 'raise');
    expect(zombies(raised).map(({ wounds, range }) => [wounds, range])).toEqual([
      [0, 'close'],
      [0, 'short'],
    ]);
    expect(raised.now(ada).tracks.badLuck).toBe(0);
  });
});

describe('noise', () => {
  it.each([
    ['shoot', 'Magnum', [2], [4], 5],
    ['shoot', 'Crossbow', [2], [], 1],
    ['noise', 'Crossbow', [], [2], 3],
  ])('from “%s” with a %s brings a d6 as the round ends, unless it is silent', (action, gun, faces, drawn, count) => {
    const ada = aSurvivor({}, [gun]);
    const { scene, horde, zombies } = facing(ada, 1, 'medium', { setting: { noise: true } });
    const made = take(scene, ada, action, { faces }).scene;
    const turn = action === 'noise' ? take(made, ada, 'pass').scene : made;
    expect(zombies(take(turn, horde, 'pass', { faces: drawn }))).toHaveLength(count);
  });
});

it.each(['swarm', 'bite', 'pass'])('a horde that takes %s out of turn still claws, and only once', async (action) => {
  const gm = await aTable('zombie-run');
  await gm.byDefaults('roster.join', { text: '3 walkers' });
  const { actor, action: onto, inputs } = (await gm.run('fight.view')).displays[1].bands[0].buttons[0];
  await gm.byDefaults('fight.act', { actor, action: onto, inputs });
  await gm.byDefaults('fight.act', { actor: (await gm.named('The horde')).id, action });
  const claws = async () => (await gm.log()).filter((line) => line.includes('is clawed at'));
  expect(await claws()).toHaveLength(1);
  while ((await gm.run('fight.view')).round === 1) await gm.byDefaults('roster.nextTurn', {});
  expect(await claws()).toHaveLength(1);
});
