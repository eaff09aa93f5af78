import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const PARTY = { kind: 'party', id: 1 };
const rubies = (count) => [{ name: 'Ruby', count }];

/** The party has a ruby from an earlier session. */
async function aSecondSession() {
  const gm = await aTable('classic-d20');
  await gm.run('things.give', { to: 'party', items: rubies(1) });
  await gm.byDefaults('session.end', {});
  function gained() {
    const { gains, sessions } = JSON.parse(gm.exported());
    const { coins = {}, items = [] } = gains.find(({ id }) => id === sessions.at(-1).id) ?? {};
    return { coins, items: items.map(({ name, count }) => `${count} ${name}`) };
  }
  return { ...gm, gained };
}

describe('a session’s treasure', () => {
  it('has the price of those of a stack that were found in it', async () => {
    const gm = await aSecondSession();
    await gm.run('things.give', { to: 'party', items: rubies(2) });
    const [item] = JSON.parse(gm.exported()).holdings.find(({ partyId }) => partyId === 1).items;
    await gm.run('things.sell', { seller: PARTY, item, price: { gp: 1200 } });
    expect(gm.gained()).toEqual({ coins: { gp: 800 }, items: [] });
  });

  it('follows its coins when they are changed', async () => {
    const gm = await aSecondSession();
    await gm.run('things.give', { to: 'party', coins: { gp: 10 } });
    await gm.run('things.exchange', { holder: PARTY, count: 4, of: 'gp', into: 'sp' });
    expect(gm.gained().coins).toEqual({ gp: 6, sp: 40 });
  });

  it('is not touched by a character who changes savings of their own', async () => {
    const gm = await aSecondSession();
    const [{ present }] = await gm.run('party.status');
    await gm.run('things.give', { to: present[0].name, coins: { sp: 100 } });
    await gm.byDefaults('session.end', {});
    await gm.run('things.give', { to: 'party', coins: { sp: 100 } });
    await gm.run('things.exchange', {
      holder: { kind: 'character', id: present[0].id },
      count: 100,
      of: 'sp',
      into: 'gp',
    });
    expect(gm.gained().coins).toEqual({ sp: 100 });
  });

  it('leaves out what was lent and comes back', async () => {
    const gm = await aSecondSession();
    await gm.run('character.create', { role: 'npc', name: 'Smith', from: 'plain' });
    await gm.run('things.give', { from: 'party', to: 'Smith', items: rubies(1) });
    await gm.run('things.give', { from: 'Smith', to: 'party', items: rubies(1) });
    expect(gm.gained()).toEqual({ coins: {}, items: [] });
  });

  it('counts once what a dismissed follower hands back', async () => {
    const gm = await aSecondSession();
    const { id } = await gm.run('follower.hire', { name: 'Pell' });
    await gm.run('things.give', { to: 'Pell', coins: { gp: 400 } });
    await gm.byDefaults('follower.dismiss', { id });
    await gm.run('things.give', { from: 'Pell', to: 'party', coins: { gp: 400 } });
    expect(gm.gained().coins).toEqual({ gp: 400 });
  });
});

describe('the takings', () => {
  async function withSavings() {
    const gm = await aTable();
    await gm.run('things.give', { to: 'party', coins: { s: 500 } });
    await gm.byDefaults('session.end', { divide: 'none' });
    await gm.run('things.give', { to: 'Amaya', coins: { s: 200 } });
    const purse = async () => (await gm.run('things.held', { holder: PARTY })).coins.s;
    async function divided() {
      const before = await purse();
      await gm.byDefaults('session.end', {});
      return before - (await purse());
    }
    return { ...gm, divided };
  }

  it('leave out what went straight to a character', async () => {
    const gm = await withSavings();
    await gm.run('things.give', { to: 'party', coins: { s: 40 } });
    expect(await gm.run('session.ending')).toMatchObject({ gained: '240 s', pocketed: '200 s' });
    expect(await gm.divided()).toBe(40);
  });

  it('take in what the character then puts in the purse', async () => {
    const gm = await withSavings();
    await gm.run('things.give', { from: 'Amaya', to: 'party', coins: { s: 120 } });
    expect(await gm.divided()).toBe(120);
  });
});

it('experience is by the game’s own coin, whichever the GM has made the usual one', async () => {
  const gm = await aTable('classic-d20');
  await gm.run('things.give', { to: 'party', coins: { gp: 100 } });
  const { values } = await gm.run('session.ending');
  expect(Object.values(values)).toContain(100);
  const [gold, silver, ...others] = await gm.run('things.currencies');
  await gm.run('things.setCurrencies', { currencies: [silver, gold, ...others] });
  expect((await gm.run('session.ending')).values).toEqual(values);
});
