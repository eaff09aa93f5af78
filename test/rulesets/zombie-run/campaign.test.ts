import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';

/** The ready survivors, who have all rolled Panic already. */
async function aCampaign() {
  const table = await aTable('zombie-run');
  const { run, named } = table;
  for (const { id, role } of await run('character.list'))
    if (role === 'pc') await run('character.edit', { id, sheet: { faced: true } });
  const joining = (foes) => ({
    joining: Object.entries(foes).map(([name, count]) => ({ creatureId: null, name, count, side: 'foes' })),
  });
  return {
    ...table,
    bring: (foes) => run('fight.bringIn', joining(foes)),
    edit: async (name, change) => run('character.edit', { id: (await named(name)).id, ...change }),
    track: async (name, id) => (await named(name)).tracks.find((track) => track.id === id),
    roster: async () => (await run('fight.view')).fighters.map(({ name }) => name),
  };
}

describe('a horde in a campaign', () => {
  it('is one fighter, whatever kinds join it and whenever', async () => {
    const { bring, roster, named, track } = await aCampaign();
    await bring({ Walker: 24, 'Decrepit zombie': 6 });
    await bring({ Bloater: 1 });
    expect(await roster()).toEqual(['Wren', 'Dolores', 'Tomasz', 'Imani', 'The horde']);
    expect(await track('The horde', 'zombies')).toMatchObject({ value: 31, max: 31 });
    expect((await named('The horde')).sheet.zombies.slice(23, 31).map(({ toughness }) => toughness)).toEqual([
      7, 0, 0, 0, 0, 0, 0, 12,
    ]);
  });

  it('keeps its count and its rows as one when either is changed by hand', async () => {
    const { bring, edit, named, track, run } = await aCampaign();
    await bring({ Walker: 5 });
    await edit('The horde', { tracks: { zombies: 2 } });
    expect((await named('The horde')).sheet).toMatchObject({ slain: 3, zombies: { length: 2 } });
    await edit('The horde', { sheet: { zombies: [{}, {}, {}, { range: 'close' }] } });
    expect(await track('The horde', 'zombies')).toMatchObject({ value: 4, max: 7 });
    await edit('The horde', { tracks: { zombies: 0 } });
    expect((await run('fight.view')).decided).toBe('The party holds the field');
  });

  it('is drawn by noise to a fight among the living, on a side of its own', async () => {
    const { bring, answering, named, track } = await aCampaign();
    await bring({ Looter: 1 });
    await answering('fight.act', { action: 'draw' }, [4, 5]);
    expect((await track('The horde', 'zombies')).value).toBe(4);
    expect((await named('The horde')).side).not.toBe((await named('Looter')).side);
  });
});

describe('a survivor in a campaign', () => {
  it('joins a running fight, rolls Panic, and waits for the turn in hand to end', async () => {
    const { bring, run, answering, roster, log } = await aCampaign();
    await bring({ Walker: 3 });
    const { acting } = await run('fight.status');
    const ada = { role: 'pc', name: 'Ada', from: { way: 'points', values: { reaction: 5 } } };
    const { id } = await answering('character.create', ada, [[2, 2]]);
    await answering('fight.bringIn', { joining: [{ creatureId: id, name: 'Ada', count: 1, side: 'party' }] }, [5]);
    expect((await log()).join('\n')).toContain('Ada stands firm');
    expect([(await roster())[0], (await run('fight.status')).acting]).toEqual(['Ada', acting]);
    expect((await run('fight.act', { action: 'pass' })).acting).toEqual([id]);
  });

  it('starts each scene with fresh Luck, and Panic to roll', async () => {
    const { run, named, track } = await aCampaign();
    await run('character.act', { actor: (await named('Wren')).id, action: 'fortune' });
    await run('character.act', { actor: (await named('Tomasz')).id, action: 'misfortune' });
    await run('scene.start');
    expect([(await track('Wren', 'luck')).value, (await track('Tomasz', 'badLuck')).value]).toEqual([2, 2]);
    expect((await named('Wren')).sheet).toMatchObject({ faced: false, scenes: 2 });
  });

  it('gets bolts back when the fight ends', async () => {
    const { bring, run, named } = await aCampaign();
    await bring({ Walker: 3 });
    await run('fight.act', { action: 'shoot' });
    await run('fight.end');
    const [crossbow, bolts] = (await named('Wren')).items;
    expect([crossbow.values.loaded, bolts.count]).toEqual([0, 4]);
  });

  it('is lifted by painkillers for 4 hours', async () => {
    const { run, edit, named } = await aCampaign();
    await edit('Wren', { tracks: { wounds: 11 } });
    await run('character.act', { actor: (await named('Imani')).id, action: 'painkillers' });
    await run('clock.spend', { seconds: 4 * 3600 - 1 });
    expect((await named('Wren')).out).toBeNull();
    await run('clock.spend', { seconds: 1 });
    expect((await named('Wren')).out).toBe('Incapacitated');
  });
});

describe('the infection timer', () => {
  async function bitten() {
    const campaign = await aCampaign();
    const { run, bring, named, answering } = campaign;
    await bring({ Walker: 1 });
    const [horde, imani] = [await named('The horde'), await named('Imani')];
    await run('fight.act', { actor: horde.id, action: 'move', inputs: { to: `around ${imani.id}` } });
    for (let turn = 0; turn < 4; turn++) await run('fight.act', { action: 'pass' });
    await answering('fight.act', { action: 'bite' }, [5, [2, 2], 1, 3]);
    return campaign;
  }

  it('turns the bitten after the hours rolled, and tells only the GM', async () => {
    const { run, named } = await bitten();
    await run('fight.end');
    await run('clock.spend', { seconds: 3 * 3600 - 1 });
    expect((await named('Imani')).out).toBeNull();
    await run('clock.spend', { seconds: 1 });
    expect((await named('Imani')).out).toBe('Turned');
    const { entries } = await run('log.view', { lines: 50 });
    expect(entries.filter(({ text }) => /infected|becomes/.test(text)).map(({ secret }) => secret)).toEqual([
      true,
      true,
    ]);
  });

  it('adds whoever turns in mid-fight to the horde', async () => {
    const { run, named } = await bitten();
    await run('clock.spend', { seconds: 3 * 3600 });
    expect((await named('The horde')).sheet.zombies.map(({ name }) => name)).toEqual(['Walker', 'Dead Imani']);
  });

  it('stops when the GM marks them clean', async () => {
    const { run, edit, named } = await bitten();
    await edit('Imani', { sheet: { infection: 'clean' } });
    await run('clock.spend', { seconds: 6 * 3600 });
    expect((await named('Imani')).out).toBeNull();
  });
});
