import Database from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../main/campaign/migrations.ts';
import { recordsOf } from '../../main/campaign/records.ts';
import { FIRST_SCHEMA } from '../../main/campaign/schema.ts';
import { aCountingTable } from '../loot/table.ts';

const HOUR = 3600;

async function withSupply(supply, count) {
  const gm = await aCountingTable();
  await gm.run('supply.save', supply);
  const stock = async () => (await gm.run('supply.view')).stocks.find(({ name }) => name === supply.name);
  await gm.run('supply.setCount', { id: (await stock()).id, count });
  return { ...gm, stock, days: (days) => gm.byDefaults('clock.spend', { seconds: days * 24 * HOUR }) };
}

describe('supplies', () => {
  it('are eaten each dawn, until the party goes short', async () => {
    const gm = await withSupply({ name: 'Biscuits' }, 6);
    expect((await gm.stock()).summary).toBe('6 biscuits · 1 day');
    await gm.days(3);
    expect(await gm.told()).toMatch(/uses 4 biscuits, and has 2 left[^]*2 biscuits short[^]*4 biscuits short/);
    expect((await gm.stock()).summary).toBe('Short of biscuits for 2 days');
  });

  it('come from the stores, then evenly from packs, and never from or for one who is away', async () => {
    const gm = await withSupply({ name: 'Biscuits' }, 1);
    for (const name of ['Amaya', 'Bruno', 'Tito']) await gm.give(name, 'Biscuit', 5);
    await gm.run('character.setPresence', { character: 'Tito', presence: 'away' });
    await gm.days(1);
    const counts = ['Amaya', 'Bruno', 'Tito'].map((name) => gm.count(name, 'Biscuit'));
    expect(await Promise.all(counts)).toEqual([4, 4, 5]);
  });

  it('are used by each party from what it carries', async () => {
    const gm = await withSupply({ name: 'Biscuits' }, 10);
    await gm.give('Tito', 'Biscuits', 3);
    await gm.run('party.split', { members: ['Tito'], name: 'Scouts', share: false });
    await gm.days(1);
    expect(await gm.told()).toMatch(/uses 3 biscuits, and has 7 left[^]*Scouts uses 1 biscuit, and has 2 left/);
  });

  it('run down by the hour, and keep the odd minutes', async () => {
    const gm = await withSupply({ name: 'Diesel', per: 'party', every: 2, unit: 'hour' }, 5);
    for (const hours of [1.5, 1.5, 1]) await gm.byDefaults('clock.spend', { seconds: hours * HOUR });
    expect((await gm.stock()).summary).toBe('3 diesel · 6 hours');
  });

  it('run down by the mile, and not while the party waits', async () => {
    const gm = await withSupply({ name: 'Fuel', per: 'party', every: 4, unit: 'mile' }, 10);
    const { mapId } = await gm.run('party.where');
    const scopes = [
      { kind: 'map', target: '' },
      { kind: 'path', target: 'road' },
    ];
    for (const scope of scopes) await gm.run('map.setRule', { mapId, scope, chance: { in: 0, of: 6 } });
    await gm.days(1);
    await gm.run('supply.setMiles', { mapId, miles: 7 });
    await gm.run('travel.journey', { to: '8G' });
    expect((await gm.stock()).count).toBe(7);
  });

  it('refuse a second of one name', async () => {
    const gm = await withSupply({ name: 'Biscuits' }, 1);
    expect(await gm.refusal('supply.save', { name: 'biscuit' })).toBe('Biscuits is a supply already.');
  });

  it('take over the rations of an older campaign', () => {
    const db = new Database(':memory:');
    db.exec(FIRST_SCHEMA);
    db.exec(readFileSync('test/campaign/format-1.sql', 'utf8'));
    db.pragma('foreign_keys = OFF');
    for (const step of MIGRATIONS.slice(0, 3)) db.exec(step);
    db.exec(`UPDATE campaign SET wayfaring = '{"rations":{"on":true,"daily":5}}';
      UPDATE parties SET march = '{"pace":"slow","rations":3,"hungryDays":2}'`);
    db.exec(MIGRATIONS[3]);
    const { supplies, holdings, parties } = recordsOf(db);
    const [rations] = supplies.all();
    expect(rations).toMatchObject({ name: 'Rations', amount: 5, per: 'party', every: 1, unit: 'day' });
    expect(holdings.all()).toMatchObject([{ partyId: 1, items: [{ name: 'Rations', count: 3, equipped: false }] }]);
    expect(parties.first().march).toEqual({ pace: 'slow', using: { [rations.id]: { toward: 0, shortFor: 2 } } });
    db.close();
  });
});

describe('using a thing', () => {
  it.each(['minimal-d6', 'three-lines', 'warped', 'infinity', 'zombie-run', 'classic-d20', 'drudgeons', 'freeform'])(
    'lights a torch in %s',
    async (game) => {
      const gm = await aCountingTable(game);
      await gm.give('party', 'Torch', 2);
      await gm.run('supply.light', { name: 'Torch' });
      expect(await gm.count('party', 'Torch')).toBe(1);
      expect((await gm.run('clock.view')).timers.map(({ label }) => label)).toContain('Torch burns out');
    },
  );

  it('burns as long as the GM says, and needs leave where there is none', async () => {
    const gm = await aCountingTable();
    await gm.run('supply.setBurning', { name: 'Flare', minutes: 5 });
    expect((await gm.call('supply.light', { name: 'Flare' })).question.because).toMatch(/has no Flare to light/);
    await gm.give('Tito', 'Flare');
    await gm.run('supply.use', { holder: await gm.holder('Tito'), name: 'Flare' });
    await gm.run('clock.spend', { seconds: 300 });
    expect(await gm.told()).toMatch(/Tito lights Flare, for 5 min[^]*Time is up: Flare burns out/);
  });

  it('leaves one fewer where the game says nothing, and is not offered for a sword', async () => {
    const gm = await aCountingTable();
    await gm.run('supply.use', { holder: await gm.holder('Bruno'), name: 'Rope' });
    expect(await gm.count('Bruno', 'Rope')).toBe(0);
    expect(await gm.run('supply.useOf', { holder: await gm.holder('Amaya'), name: 'Sword' })).toBeNull();
  });

  it('goes through the rules: an antidote from the stores ends a poison', async () => {
    const gm = await aCountingTable();
    const { id } = await gm.named('Tito');
    await gm.byDefaults('character.edit', { id, conditions: [{ id: 'poisoned', rounds: null }] });
    await gm.give('party', 'Antidote', 2);
    await gm.byDefaults('supply.use', { holder: { kind: 'party', id: 1 }, name: 'Antidote' });
    expect((await gm.named('Tito')).conditions).toEqual([]);
    expect([await gm.count('party', 'Antidote'), await gm.count('Amaya', 'Antidote')]).toEqual([1, 0]);
  });
});
