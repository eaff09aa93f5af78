import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aCompany, helpersOf } from './support.ts';

describe('hiring', () => {
  it('takes an NPC as they are, and numbers copies from the bestiary', async () => {
    const { run, make, refusal } = await aCompany();
    const id = await make('Pell', 'npc');
    await make('Mule', 'template');
    expect(await run('follower.hire', { name: 'pell' })).toEqual({ id, name: 'Pell' });
    expect(await refusal('follower.hire', { name: 'Pell' })).toBe('Pell is a follower already.');
    expect((await run('follower.hire', { from: 'Mule' })).name).toBe('Mule');
    expect((await run('follower.hire', { from: 'Mule' })).name).toBe('Mule 2');
  });

  it('names what is wrong', async () => {
    const { refusal } = await aCompany();
    expect(await refusal('follower.hire', {})).toContain('Give them a name');
    expect(await refusal('follower.hire', { name: 'Pell', employer: 'Oak' })).toContain('“Oak”');
    expect(await refusal('follower.hire', { name: 'Pell', wage: { beads: 1 } })).toContain('no currency “beads”');
  });

  it('puts followers on the party’s side, but for those who do not fight', async () => {
    const { run, fight, ourSide } = await aCompany();
    await run('follower.hire', { name: 'Pell' });
    await run('follower.hire', { name: 'Mule', carries: 1, fights: false });
    await fight();
    expect(await ourSide()).toEqual(['Ash', 'Birch', 'Pell']);
  });
});

describe('a wage', () => {
  it('comes from the employer, then from the party, and then stands as arrears', async () => {
    const { run, fund, purse, days, follower } = await aCompany();
    await fund('Ash', 3);
    await fund('party', 2);
    const { id } = await run('follower.hire', { name: 'Pell', employer: 'Ash', wage: 2 });
    await days(4);
    expect([await purse('Ash'), await purse('party'), await purse('Pell')]).toEqual([1, 0, 4]);
    expect((await follower('Pell')).arrears).toMatch(/^4 /);
    await fund('Ash', 3);
    await run('follower.pay', { id });
    expect([await purse('Ash'), await purse('Pell'), (await follower('Pell')).arrears]).toEqual([0, 8, '']);
  });

  it('falls due by its period, and on dismissal for the days served', async () => {
    const { run, fund, purse, days, follower, named } = await aCompany();
    await fund('party', 50);
    const { id } = await run('follower.hire', { name: 'Pell', wage: 14, everyDays: 7 });
    await days(6);
    expect([await purse('Pell'), (await follower('Pell')).due]).toEqual([0, 'tomorrow']);
    await days(4);
    await run('follower.dismiss', { id });
    expect([await purse('Pell'), await follower('Pell')]).toEqual([14 + 6, undefined]);
    expect((await named('Pell')).role).toBe('npc');
  });

  it('does not run while they are away', async () => {
    const { run, fund, purse, days, mark } = await aCompany();
    await fund('party', 50);
    await run('follower.hire', { name: 'Pell', wage: 1 });
    await mark('Pell', 'away');
    await days(5);
    await mark('Pell', 'present');
    await days(1);
    expect(await purse('Pell')).toBe(1);
  });

  it('is still owed after dismissal, until it is paid or written off', async () => {
    const { run, call, days, follower } = await aCompany();
    const { id } = await run('follower.hire', { name: 'Pell', wage: 2 });
    await days(1);
    await run('follower.dismiss', { id });
    await days(3);
    expect(await follower('Pell')).toMatchObject({ presence: null, arrears: expect.stringMatching(/^2 /) });
    expect((await call('follower.pay', { id })).question.kind).toBe('forbidden');
    await run('follower.pay', { id, waived: true });
    expect(await follower('Pell')).toBeUndefined();
  });

  it('falls to the party once the employer is deleted', async () => {
    const { run, fund, purse, days, ash } = await aCompany();
    await fund('party', 5);
    await run('follower.hire', { name: 'Pell', employer: ash, wage: 2 });
    await run('character.delete', { id: ash });
    await days(1);
    expect(await purse('party')).toBe(3);
  });
});

describe('morale', () => {
  it('holds on 2d6 up to it, and past that the GM says what comes of it', async () => {
    const { run, answering, fight, ourSide, follower } = await aCompany();
    const { id } = await run('follower.hire', { name: 'Pell', morale: 8 });
    await fight();
    expect(await answering('follower.testMorale', { id }, [[4, 4]])).toEqual({ holds: true });
    expect(await answering('follower.testMorale', { id }, [[4, 5], 'flees'])).toEqual({ holds: false });
    expect(await ourSide()).toEqual(['Ash', 'Birch']);
    await answering('follower.testMorale', { id }, [[6, 6], 'quits']);
    expect(await follower('Pell')).toBeUndefined();
  });
});

describe('mounts', () => {
  it('set the pace once everyone has a seat, and the slowest sets it', async () => {
    const { run, mark } = helpersOf(await aTable());
    const leg = { next: { col: 0, row: 0 }, footings: [{ percent: 100, diagonal: 100 }] };
    const seconds = async () => (await run('travel.arrival', leg)).seconds;
    const onFoot = await seconds();
    await run('follower.hire', { name: 'Cart', carries: 3, percent: 50 });
    expect(await seconds()).toBe(onFoot);
    expect((await run('follower.list')).riding.text).toBe('On foot: 3 seats for 4 riders');
    await mark('Tito', 'away');
    expect(await seconds()).toBe(onFoot / 2);
    await run('follower.hire', { name: 'Ox', carries: 1, percent: 150 });
    expect(await seconds()).toBe(onFoot * 1.5);
    await mark('Ox', 'left');
    expect(await seconds()).toBe(onFoot / 2);
  });
});

it('a hired copy takes a name that no NPC has, whatever its capitals', async () => {
  const gm = await aTable();
  await gm.run('character.create', { role: 'npc', name: 'bandit', from: 'plain' });
  expect((await gm.run('follower.hire', { from: 'Bandit' })).name).toBe('Bandit 2');
});

it('part of a wage is paid in lesser coins', async () => {
  const gm = await aTable('classic-d20');
  await gm.run('things.give', { to: 'party', coins: { gp: 5 } });
  const { id } = await gm.run('follower.hire', { name: 'Pell', wage: 1, everyDays: 10 });
  await gm.byDefaults('clock.spend', { seconds: 4 * 86_400 });
  await gm.byDefaults('follower.dismiss', { id });
  expect((await gm.run('things.held', { holder: { kind: 'character', id } })).coins).toEqual({ gp: 0, sp: 4, cp: 0 });
});
