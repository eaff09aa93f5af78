import { describe, expect, it } from 'vitest';
import { aFight, GAMES } from './fights.ts';

async function resume(gm, at = 0) {
  await gm.byDefaults('fight.resume', { id: (await gm.run('fight.parked'))[at].id });
}

/** Infinity notes on each sheet when the fighting stopped. */
const timeless = (view) => JSON.parse(JSON.stringify(view, (key, value) => (key === 'foughtAt' ? undefined : value)));

describe.each(GAMES)('a parked fight in %s', (game) => {
  it('resumes as it was, after a restart too', async () => {
    const gm = await aFight(game);
    await gm.next();
    await gm.next();
    await gm.give(gm.thug.id, 'Hexed', { kind: 'rounds', rounds: 2 });
    const before = await gm.view();
    await gm.run('fight.park');
    expect([await gm.view(), await gm.run('fight.status')]).toEqual([null, null]);
    expect(await gm.run('fight.parked')).toMatchObject([{ title: 'Thug × 3', round: before.round }]);
    await gm.restart();
    await resume(gm);
    expect([timeless(await gm.view()), await gm.run('fight.parked')]).toEqual([timeless(before), []]);
  });

  it('waits while days pass and another fight is fought', async () => {
    const gm = await aFight(game);
    for (const { id } of (await gm.run('campaign.view')).ruleset.conditions) await gm.give(gm.thug.id, id);
    await gm.give(gm.hero.id, 'Hexed', { kind: 'rounds', rounds: 5 });
    await gm.run('fight.park');
    await gm.meet('Rat', 2);
    await gm.give(gm.hero.id, 'Bitten', { kind: 'rounds', rounds: 5 });
    await gm.byDefaults('fight.end', {});
    await gm.byDefaults('clock.spend', { seconds: 3 * 86_400 });
    await resume(gm);
    expect(await gm.conditionsOf(gm.hero.id)).toEqual([{ id: 'Hexed', rounds: 5 }]);
    expect((await gm.view()).fighters.map(({ name }) => name)).toEqual(expect.arrayContaining(['Thug 2', 'Thug 3']));
    await gm.next();
  });
});

describe('parked fights', () => {
  it('change places with the running one, in one step', async () => {
    const gm = await aFight();
    await gm.run('fight.park');
    await gm.meet('Rat', 2);
    await resume(gm);
    const titles = async () => [await gm.view(), ...(await gm.run('fight.parked'))].map(({ title }) => title);
    expect(await titles()).toEqual(['Thug × 3', 'Rat × 2']);
    await gm.run('history.undo');
    expect(await titles()).toEqual(['Rat × 2', 'Thug × 3']);
  });

  it('resume without those who have gone, and with the wounds taken since', async () => {
    const gm = await aFight();
    const [away, deleted, hurt] = (await gm.view()).fighters.filter(({ side }) => side === 'party');
    await gm.run('fight.park');
    await gm.run('character.setPresence', { character: away.id, presence: 'away' });
    await gm.run('character.delete', { id: deleted.id });
    await gm.run('character.edit', { id: hurt.id, tracks: { hp: 1 } });
    await resume(gm);
    const party = (await gm.view()).fighters.filter(({ side }) => side === 'party');
    expect([party.length, party[0].id, party[0].tracks[0].value]).toEqual([2, hurt.id, 1]);
  });

  it('take their own party in hand', async () => {
    const gm = await aFight();
    await gm.run('fight.end');
    await gm.run('party.split', { members: [gm.hero.id], name: 'Scouts' });
    await gm.meet('Rat', 1);
    await gm.run('fight.park');
    await gm.run('party.choose', { party: 1 });
    await gm.meet('Ogre', 1);
    await resume(gm);
    expect((await gm.view()).fighters.map(({ name }) => name).sort()).toEqual([gm.hero.name, 'Rat'].sort());
    await resume(gm);
    expect((await gm.view()).fighters).toHaveLength(4);
    expect(await gm.run('fight.parked')).toMatchObject([{ title: 'Rat', party: 'Scouts' }]);
  });

  it('begin their rounds afresh under a game that keeps turns in another way', async () => {
    const gm = await aFight();
    await gm.run('fight.park');
    await gm.byDefaults('ruleset.use', { id: 'warped' });
    await resume(gm);
    expect(await gm.view()).toMatchObject({ round: 1, phase: 'Stances' });
  });

  it('keep a condition that lasts for the fight when another ends', async () => {
    const gm = await aFight('two-d6-under');
    const id = 'aimed';
    await gm.give(gm.hero.id, id);
    await gm.run('fight.park');
    await gm.meet('Rat', 1);
    await gm.run('fight.end');
    expect(await gm.has(gm.hero.id, id)).toBe(true);
    await resume(gm);
    await gm.run('fight.end');
    expect(await gm.has(gm.hero.id, id)).toBe(false);
  });

  it('refuse what cannot be done', async () => {
    const gm = await aFight();
    expect(await gm.refusal('fight.resume', { id: 9 })).toBe('That fight is no longer parked.');
    await gm.run('fight.park');
    expect(await gm.refusal('fight.park')).toBe('No fight is running.');
  });
});

describe('the summary of a fight', () => {
  it('tells of wounds that no track holds', async () => {
    const gm = await aFight('warped');
    await gm.byDefaults('roster.hurt', { ids: [gm.hero.id], amount: 2 });
    await gm.byDefaults('fight.end', {});
    const { party } = await gm.run('fight.summary');
    expect(party.find(({ name }) => name === gm.hero.name).state).toMatch(/^Wounds 2\b/);
  });

  it('tells who fell, what was cleared and what goes on, until time passes', async () => {
    const gm = await aFight();
    await gm.give(gm.hero.id, 'Shaken', { kind: 'rounds', rounds: 3 });
    await gm.give(gm.hero.id, 'Cursed');
    await gm.run('character.edit', { id: gm.hero.id, tracks: { hp: 2 } });
    await gm.byDefaults('character.edit', { id: gm.thug.id, tracks: { hp: 0 } });
    await gm.run('fight.end');
    const summary = await gm.run('fight.summary');
    expect(summary).toMatchObject({
      outcome: 'The fight is broken off',
      rounds: 1,
      beaten: ['Thug'],
      standing: ['Thug × 2'],
      cleared: [`Shaken (${gm.hero.name})`],
    });
    expect(summary.party).toContainEqual({
      name: gm.hero.name,
      out: null,
      state: expect.stringContaining('HP 2/'),
      keeps: ['Cursed'],
    });
    await gm.run('clock.spend', { seconds: 60 });
    expect(await gm.run('fight.summary')).toBeNull();
  });
});

describe('the rules for after a fight', () => {
  it('have Infinity count the hour’s rest from the parking', async () => {
    const gm = await aFight('infinity');
    await gm.byDefaults('roster.hurt', { ids: [gm.hero.id], amount: 4 });
    await gm.run('fight.park');
    const recover = () => gm.call('character.act', { actor: gm.hero.id, action: 'recover', inputs: { rested: true } });
    expect((await recover()).question.because).toContain('less than an hour ago');
    await gm.run('clock.spend', { seconds: 3600 });
    expect((await recover()).kind).toBe('done');
  });

  async function woundedInWarped() {
    const gm = await aFight('warped');
    await gm.byDefaults('roster.hurt', { ids: [gm.hero.id], amount: 14 });
    await gm.run('fight.park');
    const isFresh = async () => (await gm.run('character.view', { id: gm.hero.id })).character.sheet.wounds[0].fresh;
    const calls = async () => (await gm.log()).filter((line) => line.includes('must make a death test'));
    return { gm, isFresh, calls };
  }

  it('bring Warped’s pain and death test ten minutes after the parking', async () => {
    const { gm, isFresh, calls } = await woundedInWarped();
    await gm.run('clock.spend', { seconds: 599 });
    expect([await isFresh(), await calls()]).toEqual([true, []]);
    await gm.run('clock.spend', { seconds: 1 });
    expect([await isFresh(), await calls()]).toEqual([false, [expect.stringContaining('pain up to −2')]]);
  });

  it('wait for the end of a Warped fight that is resumed in time', async () => {
    const { gm, isFresh, calls } = await woundedInWarped();
    await resume(gm);
    await gm.byDefaults('clock.spend', { seconds: 3600 });
    expect([await isFresh(), await calls()]).toEqual([true, []]);
  });
});
