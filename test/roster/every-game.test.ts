import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { aFight, GAMES } from './support.ts';

const stateOf = ({ tracks, sheet, conditions }) => ({ tracks, sheet, conditions });

describe.each(GAMES)('the roster in %s', (game) => {
  it('gives everyone one turn a round, in the order that the GM makes', async () => {
    const gm = await aFight(game);
    const [a, b, c, d, e] = await gm.order();
    await gm.run('roster.move', { ids: [e], before: a });
    await gm.run('roster.delay', {});
    expect(await gm.order()).toEqual([a, e, b, c, d]);
    await gm.run('roster.delay', { until: 'last' });
    await gm.restart();
    expect(await gm.playRound()).toEqual([e, b, c, d, a]);

    // The move outlasts the round where the game's order does. The delays never do.
    const { ordering, reordered } = await gm.view();
    expect(reordered).toBe(ordering !== 'each round');
    if (reordered) expect(await gm.playRound()).toEqual([e, a, b, c, d]);
  });

  it('gives no second turn to one who is moved after acting, and lets nobody wait for them', async () => {
    const gm = await aFight(game);
    const [a, b, c, d, e] = await gm.order();
    await gm.next();
    await gm.call('roster.move', { ids: [a], before: c });
    expect(await gm.refusal('roster.delay', { id: a })).toContain('no turn to delay');
    await gm.run('roster.delay', {});
    expect(await gm.refusal('roster.delay', { id: e })).toContain('nobody to wait for');
    expect(await gm.playRound()).toEqual([c, b, d, e]);
  });

  it('keeps a group together from round to round', async () => {
    const gm = await aFight(game);
    const [first, , last] = await gm.guards();
    await gm.run('roster.group', { ids: [first, last] });
    for (let round = 0; round < 2; round++) {
      const actors = await gm.playRound();
      expect(Math.abs(actors.indexOf(first) - actors.indexOf(last))).toBe(1);
    }
    await gm.run('roster.remove', { ids: [last] });
    expect((await gm.view()).fighters.map(({ group }) => group)).toEqual([null, null, null, null]);
  });

  it('hurts and heals several in one step', async () => {
    const gm = await aFight(game);
    const names = ['Guard 1', 'Guard 2', 'Guard 3'];
    const states = async () => (await Promise.all(names.map(gm.named))).map(stateOf);
    const ids = [(await gm.named('Guard 1')).id, (await gm.named('Guard 2')).id];
    const whole = await states();
    await gm.byDefaults('roster.hurt', { ids, amount: 1 });
    const hurt = await states();
    expect(hurt[0]).not.toEqual(whole[0]);
    expect(hurt[1]).not.toEqual(whole[1]);
    expect(hurt[2]).toEqual(whole[2]);
    expect((await gm.log()).filter((line) => /Guard [12] takes 1 damage/.test(line))).toHaveLength(2);

    await gm.byDefaults('roster.heal', { ids, amount: '1d1+5' });
    expect((await states())[0]).not.toEqual(hurt[0]);
    await gm.run('history.undo');
    await gm.run('history.undo');
    expect(await states()).toEqual(whole);
  });

  it('has several attack at once, out of turn, and takes it back in one step', async () => {
    const gm = await aFight(game);
    const before = await gm.view();
    const ids = await gm.guards();
    const { offers } = before.fighters.find(({ id }) => id === ids[0]);
    const { id: action } =
      offers.find(({ attacks }) => attacks) ?? offers.find(({ id }) => id === 'act' || id === 'pass');
    const told = (await gm.log(500)).length;
    await gm.byDefaults('roster.act', { ids, action });
    const lines = (await gm.log(500)).slice(told).join('\n');
    expect(lines).toContain('Guard 1');
    expect(lines).toContain('Guard 2');
    expect(lines).not.toContain('It is not');
    await gm.run('history.undo');
    expect(await gm.view()).toEqual(before);
  });

  it('duplicates and removes, and a newcomer gets a turn under the GM’s order', async () => {
    const gm = await aFight(game);
    const order = await gm.order();
    await gm.run('roster.move', { ids: [order[4]], before: order[0] });
    await gm.byDefaults('roster.duplicate', { ids: [(await gm.named('Guard 1')).id, (await gm.named('Ada')).id] });
    expect(await gm.named('Guard 4')).toMatchObject({ side: 'foes' });
    expect(await gm.named('Ada 2')).toMatchObject({ side: 'party', role: 'extra' });
    expect((await gm.playRound()).sort()).toEqual((await gm.order()).sort());
    await gm.byDefaults('roster.remove', { ids: await gm.guards() });
    expect((await gm.view()).fighters.map(({ name }) => name).sort()).toEqual(['Ada', 'Ada 2', 'Bo']);
    expect(await gm.refusal('roster.nextTurn')).toContain('the fight is decided');
  });
});

describe('a duplicate', () => {
  it.each([
    ['fifth', 'rolled_hp', true, 'goblin'],
    ['three-lines', 'hitPoints', 'encounter', 'thug'],
    ['three-lines', 'hitPoints', 'separate', 'thug'],
  ])('rolls no hit points of its own in %s, with %s %s', async (game, option, value, text) => {
    const gm = await aTable(game);
    await gm.run('campaign.setOption', { id: option, value });
    await gm.byDefaults('roster.join', { text });
    const foes = async () => (await gm.run('fight.view')).fighters.filter(({ side }) => side === 'foes');
    const [{ id }] = await foes();
    await gm.byDefaults('roster.hurt', { ids: [id], amount: 1 });
    const told = (await gm.log()).length;
    await gm.byDefaults('roster.duplicate', { ids: [id] });
    const [one, other] = await foes();
    expect([other.tracks, other.sheet]).toEqual([one.tracks, one.sheet]);
    expect((await gm.log()).slice(told).join()).not.toMatch(/hit points|hit dice|HP/);
  });
});
