import { describe, expect, test } from 'vitest';
import { aTable } from '../support/table.ts';

async function aCampaign(game) {
  const table = await aTable(game);
  const { run, named } = table;
  const holder = async (name) => ({ kind: 'character', id: (await named(name)).id });
  const item = async (who, name) => (await named(who)).items.find((held) => held.name === name);
  return {
    ...table,
    holder,
    item,
    count: async (who, name) => (await item(who, name))?.count ?? 0,
    give: (from, to, name, count = 1) => run('things.give', { from, to, items: [{ name, count }] }),
    stat: async (who, id) => (await named(who)).stats.find((stat) => stat.id === id)?.value,
    marks: async (who) => (await named(who)).conditions.map(({ id }) => id),
    using: async (who, name) => ({ holder: await holder(who), name }),
    async equip(who, name) {
      const { id, items } = await named(who);
      await run('things.equip', { id, at: items.findIndex((held) => held.name === name), equipped: true });
    },
    async drop(who, name) {
      const goods = { coins: {}, items: [await item(who, name)] };
      await run('things.move', { from: await holder(who), to: 'dropped', goods });
    },
    async act(who, action, inputs, script) {
      await table.answering('character.act', { actor: (await named(who)).id, action, inputs }, script);
    },
  };
}

describe('what protects', () => {
  test.each([
    ['minimal-d6', 'Brother Osk', 'Shield', 'armour', 1],
    ['three-lines', 'Ysolde Marr', 'Shield', 'defence', 2],
    ['warped', 'Wren', 'Shield', 'armour', 1],
    ['infinity', 'Lucky Ferreira', 'Riot gear', 'toughness', 4],
  ])('in %s counts only while %s has the %s in use', async (game, who, name, figure, by) => {
    const { give, equip, drop, stat } = await aCampaign(game);
    const now = async () => Number(await stat(who, figure));
    const bare = await now();
    await give(null, who, name);
    expect(await now()).toBe(bare);
    await equip(who, name);
    expect(await now()).toBe(bare + by);
    await give(who, 'party', name);
    expect(await now()).toBe(bare);
    await give('party', who, name);
    await equip(who, name);
    await drop(who, name);
    expect(await now()).toBe(bare);
  });

  test('takes its hit points with it, in Minimal d6', async () => {
    const { give, named } = await aCampaign('minimal-d6');
    await give('Pell', 'party', 'Light armour');
    expect((await named('Pell')).tracks[0]).toMatchObject({ value: 5, max: 5 });
  });
});

describe('shells', () => {
  test('fill the clip of the gun that takes them, and are used up', async () => {
    const { give, equip, run, using, item, count } = await aCampaign('zombie-run');
    await give('Imani', 'Dolores', 'Pistol');
    await give('Imani', 'Dolores', 'Bullets', 2);
    await equip('Dolores', 'Pistol');
    await run('supply.use', await using('Dolores', 'Shells'));
    expect((await item('Dolores', 'Pump shotgun')).values.loaded).toBe(8);
    expect([await count('Dolores', 'Shells'), await count('Dolores', 'Bullets')]).toEqual([1, 2]);
    expect((await item('Dolores', 'Pistol')).values.loaded).toBe(9);
  });

  test('that were given away fill nothing, and fit no pistol', async () => {
    const { give, call, named, refusal, using } = await aCampaign('zombie-run');
    await give('Dolores', 'Imani', 'Shells', 4);
    const reply = await call('character.act', { actor: (await named('Dolores')).id, action: 'reload' });
    expect(reply.question.because).toBe('Dolores has no spare ammunition for the Pump shotgun.');
    expect(await refusal('supply.use', await using('Imani', 'Shells'))).toBe('Imani has no gun that takes shells.');
  });
});

describe('an antidote', () => {
  test('ends a poison and its timer, and is used up', async () => {
    const { act, run, using, marks, count } = await aCampaign('minimal-d6');
    await act('Hild Marrow', 'poison', { kind: 'deadly' }, [[3, 3]]);
    expect(await marks('Hild Marrow')).toEqual(['poisoned']);
    await run('supply.use', await using('Pell', 'Antidote'));
    await run('clock.spend', { seconds: 600 });
    expect([await marks('Hild Marrow'), await count('Pell', 'Antidote')]).toEqual([[], 1]);
  });

  test('is not spent in place of the remedy that was picked', async () => {
    const { act, give, call, using } = await aCampaign('minimal-d6');
    await give('Brother Osk', 'Pell', 'Softening salve');
    await act('Hild Marrow', 'poison', { kind: 'deadly' }, [[3, 3]]);
    const { question } = await call('supply.use', await using('Pell', 'Softening salve'));
    expect(question.because).toBe('Hild Marrow has nothing that Softening salve cures.');
  });
});

test('an amulet breaks in place of whoever holds it now', async () => {
  const { act, give, marks, count } = await aCampaign('minimal-d6');
  await give('Ysolde Quill', 'Brother Osk', 'Jet eye');
  for (const who of ['Brother Osk', 'Ysolde Quill']) await act(who, 'gaze', { kind: 'wearing' }, [6]);
  expect([await marks('Brother Osk'), await count('Brother Osk', 'Jet eye')]).toEqual([[], 0]);
  expect(await marks('Ysolde Quill')).toEqual(['stone']);
});

test('painkillers that are used from the gear take effect', async () => {
  const { byDefaults, using, log, count } = await aCampaign('zombie-run');
  await byDefaults('supply.use', await using('Imani', 'Painkillers'));
  expect(await count('Imani', 'Painkillers')).toBe(2);
  expect((await log()).join()).toMatch(/Imani (takes|gives \w+) painkillers/);
});
