import { describe, expect, it } from 'vitest';
import { aCountingTable } from './table.ts';

/** A fight with three robbers, who each carry 4 silver, a club and claws, and with whoever else is named. */
async function aFight(...others) {
  const gm = await aCountingTable();
  const item = (name) => ({ name, kind: 'thing', count: 1, equipped: false, values: {} });
  const { id } = await gm.named('Goth youth');
  await gm.run('character.edit', { id, name: 'Robber', items: [item('Club'), item('Claws')] });
  await gm.run('things.give', { to: { kind: 'character', id }, coins: { silver: 4 } });
  const joining = [{ name: 'Robber', count: 3 }, ...others.map((name) => ({ name, count: 1 }))];
  await gm.byDefaults('fight.bringIn', { joining: joining.map((foe) => ({ ...foe, creatureId: null, side: 'foes' })) });
  async function fell(...names) {
    for (const name of names)
      await gm.byDefaults('character.edit', { id: (await gm.named(name)).id, tracks: { hp: 0 } });
  }
  return { ...gm, fell };
}

describe('a finished fight', () => {
  it('leaves what the fallen carried, without their claws, and nothing of those still standing', async () => {
    const gm = await aFight();
    await gm.fell('Robber 1', 'Robber 2');
    expect(await gm.run('loot.spoils')).toBe('8 s and Club ×2');
    await gm.run('fight.end');
    expect(await gm.heaps()).toEqual(['Robber × 2: 8 s and Club ×2']);
    expect(await gm.run('loot.take', { from: 'robber', to: 'Tito' })).toEqual({ taken: '8 s and Club ×2' });
    expect(await gm.count('Tito', 'Club')).toBe(2);
    expect(await gm.refusal('loot.take')).toBe('No loot lies where the party stands.');
  });

  it('becomes loot in one step, which one undo takes back', async () => {
    const gm = await aFight();
    await gm.fell('Robber 1', 'Robber 2', 'Robber 3');
    const before = gm.exported();
    await gm.run('loot.endFight');
    expect(await gm.count('party', 'Club')).toBe(3);
    expect(await gm.heaps()).toEqual([]);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('moves the things of a named foe, and so leaves them once only', async () => {
    const gm = await aFight('La Locutora');
    await gm.give('La Locutora', 'Brass key');
    await gm.fell('La Locutora');
    await gm.run('fight.end');
    expect(await gm.heaps()).toEqual([expect.stringMatching(/^La Locutora: .*Brass key/)]);
    expect(await gm.count('La Locutora', 'Brass key')).toBe(0);
  });

  it('keeps the loot of one who was cleared away early, to be shared out or abandoned', async () => {
    const gm = await aFight();
    await gm.fell('Robber 2');
    await gm.run('fight.remove', { id: (await gm.named('Robber 2')).id });
    await gm.run('fight.end');
    expect(await gm.refusal('loot.take', { from: 'Troll' })).toBe('No pile “Troll” lies here. There is Robber 2.');
    expect(await gm.refusal('loot.take', { to: 'Zed' })).toBe('Nobody in the party is “Zed”.');
    const [{ holder }] = (await gm.run('loot.here')).heaps;
    await gm.run('loot.takeHeap', { from: holder, to: null, only: 'coins' });
    expect(await gm.heaps()).toEqual(['Robber 2: Club']);
    await gm.run('loot.abandon', { id: holder.id });
    expect(await gm.heaps()).toEqual([]);
  });
});

describe('a find', () => {
  it('is read from words, rolled, and stays in its cell', async () => {
    const gm = await aCountingTable();
    const { lines } = await gm.run('loot.read', { text: '3d6 silver and a rope' });
    await gm.answering('loot.find', { name: 'Cairn', lines, take: false }, [[2, 3, 6]]);
    expect(await gm.heaps()).toEqual(['Cairn: 11 s and Rope']);
    await gm.run('party.place', { at: '4D' });
    expect(await gm.heaps()).toEqual([]);
    await gm.run('party.place', { at: '8I' });
    expect(await gm.run('loot.take')).toEqual({ taken: '11 s and Rope' });
  });

  it.each([[''], ['lots'], ['99999999999']])('with the count “%s” is refused, and changes nothing', async (count) => {
    const gm = await aCountingTable();
    const before = gm.exported();
    const reply = await gm.call('loot.find', {
      name: 'Cairn',
      lines: [{ count, currency: null, name: 'Rope' }],
      take: true,
    });
    expect(reply.failure.code).not.toBe('internal');
    expect(gm.exported()).toBe(before);
  });
});
