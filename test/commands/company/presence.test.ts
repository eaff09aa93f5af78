import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aCompany, helpersOf } from './support.ts';

describe('presence', () => {
  it.each(['away', 'retired', 'dead'])('keeps one who is %s out of a fight', async (presence) => {
    const { mark, fight, ourSide } = await aCompany();
    await mark('birch', presence);
    await fight();
    expect(await ourSide()).toEqual(['Ash']);
  });

  it('takes someone out of a running fight, and back in', async () => {
    const { mark, fight, ourSide, log } = await aCompany();
    await fight();
    await mark('Birch', 'away');
    expect(await ourSide()).toEqual(['Ash']);
    expect((await log()).join('\n')).toContain('Birch is away');
    await mark('Birch', 'present');
    expect(await ourSide()).toEqual(['Ash', 'Birch']);
  });

  it('asks before one who is away is brought into a fight, and then has them present', async () => {
    const { mark, fight, call, byDefaults, member, birch } = await aCompany();
    await mark('Birch', 'away');
    await fight();
    const input = { joining: [{ creatureId: birch, name: 'Birch', count: 1, side: 'party' }] };
    expect(JSON.stringify(await call('fight.bringIn', input))).toContain('Birch is away.');
    await byDefaults('fight.bringIn', input);
    expect((await member('Birch')).presence).toBe('present');
  });

  it('has one who was left wait at the cell until a party comes', async () => {
    const { mark, run, call, member } = helpersOf(await aTable());
    await mark('Tito', 'left', '3B');
    expect((await member('Tito')).leftAt.name).toBe('3B');
    const early = await call('character.setPresence', { character: 'Tito', presence: 'present' });
    expect(JSON.stringify(early)).toContain('Tito was left at 3B, and no party is there.');
    await run('party.place', { at: '3B' });
    await mark('Tito', 'present');
    expect(await member('Tito')).toMatchObject({ presence: 'present', leftAt: null });
  });

  it('refuses an unknown name, a shared name, and a cell where there is no map', async () => {
    const { refusal, make } = await aCompany();
    const why = (character, presence = 'away') => refusal('character.setPresence', { character, presence });
    expect(await why('Cedar')).toBe('There is no player character or follower “Cedar”. Try “Ash” or “Birch”.');
    expect(await why('Birch', 'left')).toContain('not on a map');
    await make('Ash');
    expect(await why('Ash')).toContain('More than one');
  });

  it('puts a new character in the party in hand', async () => {
    const { run, make, member } = await aCompany();
    const { id } = await run('party.split', { members: ['Birch'] });
    await run('party.choose', { party: id });
    await make('Cedar');
    expect((await member('Cedar')).partyId).toBe(id);
  });

  it('does not make a follower of a player character who becomes an NPC', async () => {
    const { run, member, birch } = await aCompany();
    await run('character.edit', { id: birch, role: 'npc' });
    expect(await member('Birch')).toBeUndefined();
  });
});

describe('a replacement', () => {
  it('takes the things, the followers and the place in a fight, in one step', async () => {
    const { run, fund, purse, fight, ourSide, member, follower, named, ash } = await aCompany();
    await fund('Ash', 9);
    await run('things.give', { to: 'Ash', items: [{ name: 'Rope', count: 2 }] });
    await run('follower.hire', { name: 'Pell', employer: 'Ash' });
    await fight();
    await run('character.create', { role: 'pc', name: 'Cedar', from: 'plain', replaces: { id: ash } });
    expect([await purse('Ash'), await purse('Cedar')]).toEqual([0, 9]);
    expect((await named('Cedar')).items).toMatchObject([{ name: 'Rope', count: 2 }]);
    expect((await member('Ash')).presence).toBe('dead');
    expect((await follower('Pell')).employer).toBe('Cedar');
    expect(await ourSide()).toEqual(['Birch', 'Cedar', 'Pell']);
    await run('history.undo');
    expect([await purse('Ash'), await member('Cedar')]).toEqual([9, undefined]);
    expect(await ourSide()).toEqual(['Ash', 'Birch', 'Pell']);
  });

  it('comes over from the foes', async () => {
    const { run, make, ourSide, ash } = await aCompany();
    const heir = await make('Rival', 'npc');
    await run('fight.bringIn', { joining: [{ creatureId: heir, name: 'Rival', count: 1, side: 'foes' }] });
    await run('character.replace', { heir, replaces: { id: ash } });
    expect(await ourSide()).toEqual(['Birch', 'Rival']);
  });

  it('stands where the GM had put the one whom they replace', async () => {
    const { run, fight, birch } = await aCompany();
    await fight();
    const order = async () => (await run('fight.view', { offersFor: null })).fighters;
    await run('roster.move', { ids: [birch], before: (await order())[0].id });
    const before = (await order()).map(({ name }) => name.replace('Birch', 'Cedar'));
    await run('character.create', { role: 'pc', name: 'Cedar', from: 'plain', replaces: { id: birch } });
    expect((await order()).map(({ name }) => name)).toEqual(before);
  });

  it('brings their followers from another party, and is asked about if that is far', async () => {
    const { run, call, byDefaults, member, named } = helpersOf(await aTable());
    await run('party.split', { members: ['Tito'], name: 'Scouts' });
    await run('party.place', { at: '3B' });
    await run('follower.hire', { name: 'Guide', employer: 'Tito' });
    const input = { heir: (await named('Tito')).id, replaces: { id: (await named('Bruno')).id } };
    expect(JSON.stringify(await call('character.replace', input))).toContain('“Scouts” is at 3B');
    await byDefaults('character.replace', input);
    expect(await run('party.list')).toHaveLength(1);
    expect((await member('Guide')).presence).toBe('present');
  });

  it('can be a follower, and need not inherit', async () => {
    const { run, fund, purse, member, follower, ash } = await aCompany();
    await fund('Ash', 9);
    const { id: heir } = await run('follower.hire', { name: 'Pell', employer: 'Ash', wage: 1 });
    await run('character.replace', { heir, replaces: { id: ash, fate: 'retired', inherits: false } });
    expect(await member('Pell')).toMatchObject({ kind: 'character', presence: 'present' });
    expect((await member('Ash')).presence).toBe('retired');
    expect([await purse('Ash'), await follower('Pell')]).toEqual([9, undefined]);
  });
});
