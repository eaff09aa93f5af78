import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';

const FOR_EVER = 10_000_000;

async function aLab(ruleset = 'minimal-d6', foe = 'Deserter', count = '4') {
  const table = await aTable(ruleset);
  const { id } = await table.run('prepared.add', { name: 'Ambush' });
  const { creatures } = await table.run('scenario.sources');
  const creatureId = creatures.find(({ name }) => name === foe)?.id ?? null;
  await table.run('prepared.addFoe', { id, creatureId, name: foe, count });
  const { setup } = await table.run('scenario.start', { from: 'prepared', id });
  const progress = () => new Promise((heard) => table.listen((event) => event.kind === 'progress' && heard(event)));
  return { ...table, id, setup, progress };
}

describe('a job', () => {
  it('tells its progress, and leaves the campaign and its dice as they were', async () => {
    const { run, setup, listen, exported } = await aLab();
    const before = exported();
    const events = [];
    listen((event) => events.push(event));
    const { fights, sides, draws } = await run('lab.run', { setup, fights: 50 }, { ticket: 'a' });
    expect([fights, sides[0].wins.count + sides[1].wins.count + draws.count]).toEqual([50, 50]);
    expect(events.at(-1)).toEqual({ kind: 'progress', ticket: 'a', done: 50, total: 50 });
    expect(exported()).toBe(before);
  });

  it('lets play and other jobs go on, until it is cancelled', async () => {
    const { call, run, setup, progress } = await aLab();
    const long = call('lab.run', { setup, fights: FOR_EVER }, { ticket: 'long' });
    await progress();
    await run('campaign.rename', { name: 'Meanwhile' });
    expect((await run('lab.run', { setup, fights: 5 })).fights).toBe(5);
    await run('app.cancel', { ticket: 'long' });
    expect((await long).failure.code).toBe('cancelled');
  });

  it('is stopped by a cancel that came first, and by closing the campaign', async () => {
    const { call, run, setup } = await aLab();
    await run('app.cancel', { ticket: 'late' });
    expect((await call('lab.run', { setup, fights: FOR_EVER }, { ticket: 'late' })).failure.code).toBe('cancelled');
    const long = call('lab.run', { setup, fights: FOR_EVER });
    await run('app.close');
    expect((await long).failure.code).toBe('cancelled');
  });

  it('refuses what cannot be played, naming the cause', async () => {
    const { refusal, setup } = await aLab();
    const range = { setup, side: 1, group: 0, from: 1, to: 2 };
    expect(await refusal('lab.run', { setup, fights: 0 })).toBe('“fights” must be at least 1.');
    expect(await refusal('lab.sweep', { ...range, from: 3 })).toBe('A sweep counts upwards, and 2 is below 3.');
    expect(await refusal('lab.sweep', { ...range, group: 5 })).toMatch(/^Pick someone/);
    const three = { ...setup, sides: [...setup.sides, setup.sides[1]] };
    expect(await refusal('lab.compare', { setups: [setup, three] })).toMatch(/same number of sides/);
    const free = await aLab('freeform');
    const mirror = { ...free.setup, sides: [free.setup.sides[1], free.setup.sides[1]] };
    expect(await free.refusal('lab.run', { setup: mirror })).toMatch(/leaves every blow to the GM/);
  });
});

describe('the lab', () => {
  it('sweeps a long range in steps, with both its ends', async () => {
    const { run, setup } = await aLab();
    const { points } = await run('lab.sweep', { setup, side: 1, group: 0, from: 1, to: 32, fights: 2 });
    expect(points.map(({ count }) => count)).toEqual([...Array.from({ length: 16 }, (_, at) => 1 + at * 2), 32]);
    expect(points.map(({ report }) => report.sides[1].fighters.length)).toEqual(points.map(({ count }) => count));
    expect([points[0], points.at(-1)].map(({ report }) => report.sides[0].wins.value)).toEqual([1, 0]);
  });

  it('rates an encounter for the party as it stands', async () => {
    const { run, id, setup } = await aLab('minimal-d6', 'Deserter', '1d3+1');
    const fresh = await run('lab.danger', { id, fights: 150 });
    expect(fresh.notes).toEqual(['Deserter: 1d3+1 is taken as 3, its average.']);
    for (const { creatureId } of setup.sides[0].groups)
      await run('character.edit', { id: creatureId, tracks: { hp: 1 } });
    const hurt = await run('lab.danger', { id, fights: 150 });
    expect(hurt.report.sides[0].wins.high).toBeLessThan(fresh.report.sides[0].wins.low);
  });
});
