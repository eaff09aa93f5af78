import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

/** Minimal d6 counts 10 copper to the silver, and 10 silver to the gold. */
async function aCompany() {
  const gm = await aTable();
  const character = async (name, role = 'pc') => ({
    kind: 'character',
    id: (await gm.run('character.create', { role, name, from: 'plain' })).id,
  });
  const [ash, birch, cole] = [await character('Ash'), await character('Birch'), await character('Cole', 'npc')];
  const held = (holder) => gm.run('things.held', { holder });
  const count = async (holder, name) => (await held(holder)).items.find((item) => item.name === name)?.count ?? 0;
  const stack = async (holder, name) =>
    (await gm.run('things.view', { holder })).stacks.find(({ item }) => item.name === name).item;
  const unclaimed = async () =>
    (await gm.run('things.holders'))
      .filter(({ group }) => group === 'Unclaimed')
      .map((pile) => `${pile.name}: ${pile.summary}`);
  return { ...gm, ash, birch, cole, held, count, stack, unclaimed };
}

describe('giving', () => {
  it('moves coins and items by name, logs both ends, and is undone in one step', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: 'ash', coins: { Silver: 9 }, items: [{ name: 'torch', count: 3 }] });
    const { from, to } = await gm.run('things.give', {
      from: 'Ash',
      to: 'Birch',
      coins: { s: 4 },
      items: [{ name: 'Torch' }],
    });
    expect([from.coins.s, to.coins.s]).toEqual([5, 4]);
    expect((await gm.log()).at(-1)).toBe(
      'Ash gives 4 s and Torch to Birch: Ash: s 9 → 5; Torch 3 → 2; Birch: s 0 → 4; Torch 0 → 1',
    );
    await gm.run('history.undo');
    expect([await gm.count('Ash', 'Torch'), await gm.count('Birch', 'Torch')]).toEqual([3, 0]);
  });

  it('forbids giving what one lacks, and if allowed logs the rest as coming from outside', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: 'Ash', coins: { s: 2 } });
    const gift = { from: 'Ash', to: 'Birch', coins: { s: 5 } };
    expect(JSON.stringify(await gm.call('things.give', gift))).toContain('Ash has 2 s, and lacks 3 s.');
    const { from, to } = await gm.byDefaults('things.give', gift);
    expect([from.coins.s, to.coins.s]).toEqual([0, 5]);
    expect((await gm.log()).at(-1)).toContain('3 s made up from outside');
  });

  it.each([
    [{ to: 'Nobody', coins: { s: 1 } }, 'No character, party, pile or cell is called “Nobody”.'],
    [{ to: 'Ash', coins: { shells: 1 } }, 'This campaign has no currency “shells”. It has s, g and c.'],
    [{ to: 'Ash' }, 'Name some coins or an item to move.'],
    [{ from: 'Ash', to: 'Ash', coins: { s: 1 } }, 'Name a giver or a taker, and not the same one for both.'],
  ])('refuses %j', async (input, reason) => {
    expect(await (await aCompany()).refusal('things.give', input)).toBe(reason);
  });

  it('hands over a shield stowed, and it counts for its new owner once taken up', async () => {
    const gm = await aCompany();
    const stats = async (name) => (await gm.named(name)).stats;
    const bare = await stats('Birch');
    await gm.run('things.give', { to: 'Ash', items: [{ name: 'Shield' }] });
    const equip = async (holder) => {
      const at = (await gm.held(holder)).items.findIndex(({ name }) => name === 'Shield');
      await gm.run('things.equip', { id: holder.id, at, equipped: true });
    };
    await equip(gm.ash);
    const shielded = await stats('Ash');
    await gm.run('things.give', { from: 'Ash', to: 'Birch', items: [{ name: 'Shield' }] });
    expect(await stats('Ash')).toEqual(bare);
    expect((await gm.stack(gm.birch, 'Shield')).equipped).toBe(false);
    await equip(gm.birch);
    expect(await stats('Birch')).toEqual(shielded);
    expect(shielded).not.toEqual(bare);
  });
});

describe('trade', () => {
  it('makes change', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: 'Ash', coins: { g: 1 } });
    await gm.run('things.buy', { buyer: gm.ash, name: 'Dagger', count: 1, price: { s: 3, c: 2 } });
    expect((await gm.held('Ash')).coins).toEqual({ g: 0, s: 6, c: 8 });
    expect(await gm.count('Ash', 'Dagger')).toBe(1);
    await gm.run('things.sell', { seller: gm.ash, item: await gm.stack(gm.ash, 'Dagger'), price: { c: 15 } });
    await gm.run('things.exchange', { holder: gm.ash, count: 23, of: 'c', into: 's' });
    expect((await gm.held('Ash')).coins).toEqual({ g: 0, s: 8, c: 3 });
    expect(await gm.count('Ash', 'Dagger')).toBe(0);
  });

  it('takes exactly the price, whatever is in the purse, or else says what is needed', async () => {
    const gm = await aCompany();
    const few = fc.nat(12);
    const coins = fc.record({ g: fc.nat(2), s: few, c: few });
    const worth = ({ g, s, c }) => 100 * g + 10 * s + c;
    const property = fc.asyncProperty(coins, coins, async (purse, price) => {
      await gm.run('things.setCoins', { holder: gm.ash, coins: { ...purse } });
      const reply = await gm.call('things.buy', { buyer: gm.ash, name: 'Pebble', count: 1, price: { ...price } });
      const canPay = worth(purse) >= worth(price);
      expect(reply.kind).toBe(canPay ? 'done' : 'asking');
      expect(worth((await gm.held('Ash')).coins)).toBe(worth(purse) - (canPay ? worth(price) : 0));
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe('currencies', () => {
  it('keep their coins through a rename and a change of rules, and cannot go while any are held', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: 'party', coins: { g: 7 } });
    await gm.byDefaults('ruleset.use', { id: 'freeform' });
    const [silver, gold, copper] = await gm.run('things.currencies');
    const set = (...currencies) => gm.refusal('things.setCurrencies', { currencies });
    expect(await set(silver, copper)).toContain('still has Gold');
    expect(await set(silver, gold)).toContain('must be worth 1');
    expect(await set(silver, { ...gold, short: 'S' }, copper)).toContain('cannot both be');
    expect(await set({ ...gold, name: 'Crowns', short: 'cr' }, silver, copper)).toBeUndefined();
    expect((await gm.held('party')).coins.cr).toBe(7);
  });
});

describe('a deleted holder', () => {
  it('leaves a pile, if a character', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: 'Cole', coins: { s: 3 }, items: [{ name: 'Locket' }] });
    await gm.run('character.delete', { id: gm.cole.id });
    expect(await gm.unclaimed()).toContain('Cole’s things: 3 s and Locket');
  });

  it('leaves a pile, if a cell, and undo puts the things back', async () => {
    const gm = await aCompany();
    await gm.run('things.give', { to: '8H', coins: { g: 41 } });
    const [{ id: mapId }] = await gm.run('map.list');
    await gm.run('map.delete', { mapId });
    expect(await gm.unclaimed()).toContainEqual(expect.stringMatching(/^From 8H.*: 41 g$/));
    await gm.run('history.undo');
    expect((await gm.held('8H')).coins.g).toBe(41);
    expect((await gm.unclaimed()).join()).not.toContain('41 g');
  });
});

it('conserves every coin and item through random transfers, whether or not they are refused', async () => {
  const gm = await aCompany();
  const names = ['Torch', 'Shield', 'Sword', 'Locket'];
  for (const to of ['Ash', 'Birch', 'Cole', 'party', '8H']) {
    await gm.run('things.give', { to, coins: { g: 3, s: 9, c: 9 }, items: names.map((name) => ({ name, count: 3 })) });
  }
  const everyHolder = async () => (await gm.run('things.holders')).map(({ holder }) => holder);
  async function census() {
    const sums = {};
    for (const holder of await everyHolder()) {
      const { coins, items } = await gm.held(holder);
      const counts = [...Object.entries(coins), ...items.map(({ name, count }) => [name, count])];
      for (const [name, count] of counts) sums[name] = (sums[name] ?? 0) + count;
    }
    return sums;
  }
  const before = await census();
  const move = fc.record({
    from: fc.nat(),
    to: fc.oneof({ arbitrary: fc.nat(), weight: 4 }, fc.constant('dropped')),
    coins: fc.dictionary(fc.constantFrom('g', 's', 'c'), fc.nat(5), { noNullPrototype: true }),
    picks: fc.array(fc.tuple(fc.nat(), fc.nat(3)), { maxLength: 3 }),
    undone: fc.nat(7).map((roll) => roll === 3),
  });
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.array(move, { minLength: 8, maxLength: 12 }), async (moves) => {
    for (const { coins, picks, undone, ...ends } of moves) {
      const holders = await everyHolder();
      const from = holders[ends.from % holders.length];
      const to = ends.to === 'dropped' ? ends.to : holders[ends.to % holders.length];
      const { stacks } = await gm.run('things.view', { holder: from });
      const items =
        stacks.length === 0 ? [] : picks.map(([at, count]) => ({ ...stacks[at % stacks.length].item, count }));
      const reply = await gm.call('things.move', { from, to, goods: { coins, items } });
      expect(reply.failure?.code).not.toBe('internal');
      outcomes.add(reply.kind);
      if (undone && reply.kind === 'done') await gm.run('history.undo');
    }
    expect(await census()).toEqual(before);
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['done', 'asking']));
});
