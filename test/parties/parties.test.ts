import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const HOUR = 3600;

/** The sample, where every step takes an hour and meets nothing. */
async function onTheMoor() {
  const gm = await aTable();
  const { mapId } = await gm.run('party.where');
  for (const scope of [
    { kind: 'map', target: '' },
    { kind: 'path', target: 'road' },
  ])
    await gm.run('map.setRule', { mapId, scope, chance: { in: 0, of: 6 } });
  await gm.run('going.set', { mapId, cellSeconds: HOUR });
  await gm.run('party.place', { at: '4D' });
  const [{ name: main, present }] = await gm.run('party.status');
  return {
    ...gm,
    mapId,
    main,
    present,
    clock: () => JSON.parse(gm.exported()).campaign[0].time,
    scout: (more = {}) => gm.run('party.split', { members: [present[0].name], name: 'Scouts', ...more }),
    lags: async () => (await gm.run('party.status')).map(({ behind }) => behind),
    search: (count) => gm.run('stay.search', { count, unit: 'hour' }),
  };
}

describe('splitting and merging', () => {
  it('gives each party its own place, and joins them where they meet', async () => {
    const gm = await onTheMoor();
    expect(await gm.scout()).toMatchObject({ name: 'Scouts', at: '4D', inHand: true, present: [gm.present[0]] });
    await gm.run('travel.move', { to: '4E' });
    expect((await gm.run('party.status')).map(({ at }) => at)).toEqual(['4D', '4E']);
    expect(JSON.stringify(await gm.call('party.merge', { party: 'scouts' }))).toContain('“Scouts” is at 4E');

    await gm.run('party.place', { party: gm.main, at: '4E' });
    await gm.run('party.merge', { party: 'Scouts' });
    expect(await gm.run('party.status')).toMatchObject([{ name: gm.main, at: '4E', behind: 0, present: gm.present }]);
    await gm.run('history.undo');
    await gm.restart();
    expect(await gm.run('party.status')).toMatchObject([{ inHand: false }, { inHand: true, present: [gm.present[0]] }]);
  });

  it('shares out what the party holds, and pools it again, even into the younger party', async () => {
    const gm = await onTheMoor();
    const held = async (id) => (await gm.run('things.held', { holder: { kind: 'party', id } })).items;
    const pegs = async (id) => (await held(id)).find(({ name }) => name === 'Peg')?.count;
    const count = gm.present.length * 2 + 1;
    await gm.run('things.give', { to: 'party', items: [{ name: 'Peg', count }] });
    const { id } = await gm.scout({ share: true });
    expect([await pegs(1), await pegs(id)]).toEqual([count - 2, 2]);
    await gm.run('party.merge', { party: gm.main, into: id });
    expect(await pegs(id)).toBe(count);
    expect(await gm.run('party.status')).toMatchObject([{ name: 'Scouts', present: gm.present }]);
  });

  it('moves members, and ends a party with its last', async () => {
    const gm = await onTheMoor();
    const { id } = await gm.scout();
    await gm.run('party.moveMember', { id: gm.present[1].id, party: id });
    expect((await gm.run('party.status'))[1].present).toEqual(gm.present.slice(0, 2));
    for (const member of gm.present.slice(0, 2)) await gm.run('party.moveMember', { id: member.id, party: 1 });
    expect(await gm.run('party.status')).toMatchObject([{ id: 1, inHand: true, present: gm.present }]);
  });

  it('brings every party out of a map that is deleted', async () => {
    const gm = await onTheMoor();
    const inner = (await gm.run('map.list')).find(({ parent }) => parent);
    await gm.run('party.place', { at: inner.parent.name.match(/\d+[A-Z]/)[0] });
    const [{ at }] = await gm.run('party.status');
    await gm.run('party.enter', { mapId: inner.id });
    await gm.scout();
    await gm.run('map.delete', { mapId: inner.id });
    expect(await gm.run('party.status')).toMatchObject([{ at }, { at, inHand: true }]);
  });

  it('says what is wrong', async () => {
    const gm = await onTheMoor();
    const members = gm.present.map(({ id }) => id);
    expect(await gm.refusal('party.split', { members })).toContain('must stay');
    expect(await gm.refusal('party.split', { members: ['Nobody'] })).toContain('or follower “Nobody”');
    expect(await gm.refusal('party.split', { members: [members[0]], name: gm.main })).toContain('already');
    expect(await gm.refusal('party.merge', { party: 1 })).toBe('There is only one party.');
    expect(await gm.refusal('party.place', { at: '99Z' })).toContain('no cell “99Z”');
  });

  it('brings only the party in hand to a fight, and keeps it in hand until the end', async () => {
    const gm = await onTheMoor();
    await gm.scout();
    const foe = (await gm.run('character.list')).find(({ role }) => role === 'template');
    await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: foe.id, name: foe.name, count: 1, side: 'foes' }] });
    const { fighters } = await gm.run('fight.status');
    expect(fighters.filter(({ side }) => side === 'party').map(({ id }) => id)).toEqual([gm.present[0].id]);
    expect(await gm.refusal('party.choose', { party: 1 })).toContain('A fight is running');
  });
});

describe('one clock', () => {
  it('is the furthest that any party has got', async () => {
    const gm = await onTheMoor();
    const start = gm.clock();
    await gm.scout();
    await gm.search(3);
    expect(await gm.lags()).toEqual([3 * HOUR, 0]);
    await gm.run('party.choose', { party: gm.main });
    await gm.search(2);
    expect([gm.clock() - start, await gm.lags()]).toEqual([3 * HOUR, [HOUR, 0]]);
    await gm.search(2);
    expect([gm.clock() - start, await gm.lags()]).toEqual([4 * HOUR, [0, HOUR]]);
  });

  it.each(['travel.move', 'travel.journey'])('is spent once when both take the same way by %s', async (how) => {
    const gm = await onTheMoor();
    await gm.scout();
    await gm.run(how, { to: '4E' });
    const reached = gm.clock();
    await gm.run('party.choose', { party: gm.main });
    await gm.run(how, { to: '4E' });
    expect(gm.clock()).toBe(reached);
    expect(await gm.run('party.status')).toMatchObject([
      { at: '4E', behind: 0 },
      { at: '4E', behind: 0 },
    ]);
  });

  it('lets both camp through the same night', async () => {
    const gm = await onTheMoor();
    await gm.scout();
    await gm.run('stay.camp', { rest: null });
    const dawn = gm.clock();
    await gm.run('party.choose', { party: gm.main });
    await gm.run('stay.camp', { rest: null });
    expect([gm.clock(), await gm.lags()]).toEqual([dawn, [0, 0]]);
  });

  it('gives no time in hand when the GM moves it, or once the parties are one', async () => {
    const gm = await onTheMoor();
    await gm.run('clock.advance', { parts: 1 });
    await gm.scout();
    expect(await gm.lags()).toEqual([0, 0]);
    await gm.search(1);
    await gm.run('clock.spend', { seconds: 600 });
    expect(await gm.lags()).toEqual([HOUR, 0]);
    await gm.run('clock.advance', { parts: 1 });
    expect(await gm.lags()).toEqual([0, 0]);

    await gm.search(1);
    await gm.run('party.merge', { party: 'Scouts' });
    const merged = gm.clock();
    await gm.search(1);
    expect(gm.clock()).toBe(merged + HOUR);
  });
});

describe('investigators', () => {
  async function inTown() {
    const gm = await aTable('drudgeons');
    const [{ present }] = await gm.run('party.status');
    const moves = present.map(({ id }) => ({ actor: id, action: 'investigate' }));
    async function part() {
      const { parts, partIndex } = await gm.run('clock.view');
      return parts[partIndex];
    }
    return { ...gm, present, moves, part };
  }

  it('spend one part of the day when four act at once', async () => {
    const gm = await inTown();
    expect([gm.moves.length, await gm.part()]).toEqual([4, 'morning']);
    await gm.run('party.actAtOnce', { moves: gm.moves });
    expect(await gm.part()).toBe('noon');
    expect((await gm.log()).filter((line) => line.includes('spends the morning'))).toHaveLength(4);
    expect(await gm.refusal('party.actAtOnce', { moves: [gm.moves[0], gm.moves[0]] })).toContain('one thing at a time');
  });

  it('spend one part when they act in turn from two parties', async () => {
    const gm = await inTown();
    await gm.run('party.split', { members: [gm.present[0].id] });
    for (const move of gm.moves.slice(0, 2)) await gm.run('character.act', move);
    expect(await gm.part()).toBe('noon');
    expect((await gm.log()).filter((line) => line.includes('spends the morning'))).toHaveLength(2);
  });
});

it('rolls a table by the time of the party in hand, and a timer’s by the clock', async () => {
  const gm = await onTheMoor();
  const row = (text, part) => ({ min: 1, max: 6, parts: [part], entry: { text, creatures: [] } });
  const rows = [row('Sun', '(day)'), row('Moon', '(night)')];
  const [tableId] = (await gm.run('table.add', { tables: [{ name: 'Sky', dice: 'd6', rows }] })).ids;
  const sky = async () => (await gm.run('table.roll', { name: 'Sky' })).text;
  await gm.scout();
  await gm.search(14);
  expect(await sky()).toBe('Moon');
  await gm.run('party.choose', { party: gm.main });
  expect(await sky()).toBe('Sun');

  await gm.run('timer.save', { label: 'Look up', when: { kind: 'after', seconds: 60 }, tableId });
  await gm.run('clock.spend', { seconds: 60 });
  expect((await gm.run('result.list', { tableId }))[0].text).toBe('Moon');
});

it('a parked fight goes with its party into the one that it joins', async () => {
  const gm = await aTable();
  await gm.run('party.split', { members: ['Bruno'], name: 'Rearguard' });
  await gm.run('party.split', { members: ['Tito'], name: 'Scouts' });
  await gm.byDefaults('roster.join', { text: 'a bandit' });
  await gm.run('fight.park');
  await gm.run('party.merge', { party: 'Scouts', into: 'Rearguard' });
  await gm.run('party.choose', { party: 'The party' });
  await gm.byDefaults('fight.resume', { id: (await gm.run('fight.parked'))[0].id });
  expect((await gm.run('fight.view')).fighters.map(({ name }) => name)).toContain('Tito');
});

describe('a party’s own affairs', () => {
  it('are dated by its own time, in the log and the recap', async () => {
    const gm = await onTheMoor();
    await gm.scout();
    await gm.search(72);
    await gm.run('party.choose', { party: gm.main });
    await gm.run('travel.move', { to: '4E' });
    const { entries } = await gm.run('log.view', { lines: 20 });
    expect(entries.find(({ text }) => text.startsWith('To 4E')).when).toMatch(/^Day 1\b/);
    expect((await gm.run('session.view', { id: 1 })).recap).toMatch(/Day 1\.\*\* .*\(4E\)/);

    const latest = async () => (await gm.run('log.view', { lines: 1 })).entries[0].when;
    await gm.byDefaults('roster.hurt', { ids: [gm.present[0].id], amount: 1 });
    expect(await latest()).toMatch(/^Day 4\b/);
    await gm.run('scene.start');
    expect(await latest()).toMatch(/^Day 4\b/);
  });

  it('begin with a week’s food each, when rations are switched on', async () => {
    const gm = await onTheMoor();
    await gm.scout();
    await gm.run('wayfaring.setRations', { on: true });
    await gm.run('clock.spend', { seconds: 24 * HOUR });
    const log = (await gm.log(50)).join('\n');
    expect(log).toContain('packs a week’s food');
    expect(log).not.toContain('short');
  });

  it('go on after a split or a meeting, where they were broken off', async () => {
    const gm = await onTheMoor();
    const left = async () => (await gm.run('stay.view')).unfinished?.left;
    await gm.run('timer.add', { label: 'A noise', seconds: HOUR });
    await gm.search(3);
    await gm.scout();
    expect(await left()).toBe(2 * HOUR);
    await gm.run('party.choose', { party: gm.main });
    await gm.run('stay.giveUp');
    await gm.run('party.merge', { party: 'Scouts' });
    expect(await left()).toBe(2 * HOUR);
  });
});
