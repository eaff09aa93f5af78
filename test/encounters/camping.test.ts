import { describe, expect, it } from 'vitest';
import { BRAWL, underOwnRules } from '../commands/own-rules.ts';
import { aTable } from '../support/table.ts';
import { HOUR, now } from './support.ts';

const MORNING = 'Day 2, morning 06:00';

/** A game's starter party at dusk, with one of it, the patient, changed by hand. */
async function atDusk(game, change = {}) {
  const gm = await aTable(game);
  const { id, name } = (await gm.run('character.list')).find(({ role }) => role === 'pc');
  await gm.run('character.edit', { id, ...change });
  await gm.run('clock.spend', { seconds: 12 * HOUR });
  const patient = () => gm.named(name);
  return {
    ...gm,
    id,
    patient,
    track: async (wanted) => (await patient()).tracks.find((track) => track.id === wanted),
    camp: async (script = [], inputs = {}) =>
      gm.answering('stay.camp', { rest: (await gm.run('stay.view')).rests[0].id, inputs }, script),
  };
}

describe('a camp heals by the rules of', () => {
  it.each(['classic-d20', 'drudgeons', 'two-d6-under', 'attribute-scores'])('%s, as its rest does', async (game) => {
    const [camping, resting] = [await atDusk(game, { tracks: { hp: 1 } }), await atDusk(game, { tracks: { hp: 1 } })];
    await camping.camp([2]);
    await resting.answering('character.act', { actor: resting.id, action: 'night' }, [2]);
    expect((await camping.track('hp')).value).toBeGreaterThan(1);
    expect(await camping.track('hp')).toEqual(await resting.track('hp'));
    expect(await now(camping)).toBe(MORNING);
  });

  it('fifth: all hit points, in eight hours', async () => {
    const gm = await atDusk('fifth', { tracks: { hp: 1 } });
    await gm.camp();
    const { value, max } = await gm.track('hp');
    expect([value, await now(gm)]).toEqual([max, 'Day 1, pre-dawn 02:00']);
  });

  it('three-lines: Wounds by level once a night, and hit points in ten minutes', async () => {
    const gm = await atDusk('three-lines', { tracks: { hp: 0, wounds: 3 } });
    await gm.run('stay.camp', { rest: 'breather' });
    const { value, max } = await gm.track('hp');
    expect([value, await now(gm)]).toEqual([max, 'Day 1, evening 18:10']);
    await gm.camp();
    expect((await gm.track('wounds')).value).toBe(3 + (await gm.patient()).sheet.level);
  });

  it('minimal-d6: no HP, and a lingering poison is rolled anew before the night takes its toll', async () => {
    const gm = await atDusk('minimal-d6', { tracks: { hp: 1 }, sheet: { lingering: 1 } });
    await gm.camp([4]);
    expect([(await gm.track('hp')).value, (await gm.patient()).sheet.lingering]).toEqual([1, 3]);
    expect(await now(gm)).toBe(MORNING);
  });

  it('warped: the points that the GM allows', async () => {
    const gm = await atDusk('warped', { sheet: { wounds: [{ points: 5 }, { points: 2 }] } });
    await gm.camp([], { points: 2 });
    expect((await gm.patient()).sheet.wounds.map(({ points }) => points)).toEqual([3]);
  });

  it('zombie-run: the medic’s successes, once a scene', async () => {
    const gm = await atDusk('zombie-run', { tracks: { wounds: 2 } });
    const { question } = await gm.call('stay.camp', { rest: 'night' }, { realDice: 'all' });
    await gm.camp([[5, ...Array(parseInt(question.dice) - 1).fill(3)]]);
    expect((await gm.track('wounds')).value).toBe(1);
    await gm.camp();
    expect((await gm.log()).join()).toContain('treated already in this scene');
  });

  it('infinity: Endurance for a whole day, once, even with a day of rest on the clock', async () => {
    const gm = await atDusk('infinity', { tracks: { wounds: 9 }, sheet: { endurance: 3 } });
    await gm.camp();
    expect([(await gm.track('wounds')).value, await now(gm)]).toEqual([6, 'Day 2, evening 18:00']);
    await gm.run('character.act', { actor: gm.id, action: 'rest', inputs: { now: false } });
    await gm.camp();
    expect((await gm.track('wounds')).value).toBe(3);
  });

  it('freeform: none, so the party waits for dawn', async () => {
    const gm = await aTable('freeform');
    expect((await gm.run('stay.view')).rests).toEqual([]);
    expect(await gm.refusal('stay.camp', { rest: 'night' })).toContain('no rest “night”');
    await gm.run('stay.camp', { rest: null });
    expect(await now(gm)).toBe(MORNING);
  });
});

describe('a rest of the GM’s own file', () => {
  const RESTS = `rests:
  nap:
    inputs: { hours: { default: 2 } }
    time: '@hours hours'
    do: [{ heal: '@hours' }]
  doze: { time: 1d4 hours, do: [{ heal: 1 }] }
  sleep: { time: until morning, do: [{ heal: 5 }] }
`;
  async function hurt() {
    const gm = await underOwnRules(BRAWL + RESTS);
    await gm.edit({ tracks: { hp: 1 } });
    return { ...gm, standing: async () => [(await gm.tracks()).hp, (await now(gm)).slice(-5)] };
  }

  it('heals only once its time is up, however often it is broken off', async () => {
    const gm = await hurt();
    await gm.run('timer.add', { label: 'Torch', seconds: HOUR });
    await gm.run('stay.camp', { rest: 'nap', inputs: { hours: 3 } });
    expect(await gm.standing()).toEqual([1, '07:00']);
    await gm.restart();
    await gm.run('stay.carryOn');
    expect(await gm.standing()).toEqual([4, '09:00']);
  });

  it('heals nobody if it is given up', async () => {
    const gm = await hurt();
    await gm.run('timer.add', { label: 'Torch', seconds: HOUR });
    await gm.run('stay.camp', { rest: 'sleep' });
    await gm.run('stay.giveUp');
    expect([await gm.standing(), (await gm.run('stay.view')).unfinished]).toEqual([[1, '07:00'], null]);
  });

  it('may roll its length', async () => {
    const gm = await hurt();
    await gm.answering('stay.camp', { rest: 'doze' }, [3]);
    expect(await gm.standing()).toEqual([2, '09:00']);
  });
});
