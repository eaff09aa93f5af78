import { describe, expect, it } from 'vitest';
import { aFight } from './support.ts';

const texts = (entries) => entries.map(({ text }) => text);

async function aBrawl(count = 1) {
  const gm = await aFight('freeform', { count });
  return {
    ...gm,
    say: async (deed) => gm.byDefaults('character.act', { ...(await gm.nextMove()), inputs: { deed } }),
    rounds: async () => (await gm.run('log.facets')).fights.map(({ rounds }) => rounds),
    deeds: async (filter) =>
      texts(await gm.entries({ ...filter, kinds: ['action'] })).flatMap((text) => /#\w+/.exec(text) ?? []),
  };
}

describe('the log’s filters', () => {
  it('tell Thug 1 from Thug 12, and take Thug for all of them', async () => {
    const gm = await aBrawl(12);
    for (let turn = 0; turn < 13; turn++) await gm.say('waits');
    const by = async (fighter) => texts(await gm.entries({ fighter, kinds: ['action'] }));
    expect(await by('Thug 1')).toEqual(['Thug 1 waits']);
    expect(await by('Thug')).toHaveLength(12);
    const one = await gm.run('log.view', { lines: 1, filter: { fighter: 'Thug 1', kinds: ['action'] } });
    expect([texts(one.entries), one.more]).toEqual([['Thug 1 waits'], false]);
    expect(await by('100% "x"')).toEqual([]);

    await gm.byDefaults('fight.end', {});
    expect((await gm.run('log.facets')).fighters).toEqual(['Ada', 'Thug']);
  });

  it('keep each round of each fight apart, also across parking', async () => {
    const gm = await aBrawl();
    for (const deed of ['#a', '#b', '#c']) await gm.say(deed);
    await gm.run('fight.park');
    await gm.join();
    await gm.say('#other');
    await gm.byDefaults('fight.end', {});
    await gm.run('dice.roll', { dice: 'd6' });
    await gm.run('fight.resume', { id: 1 });
    await gm.say('#d');

    const [resumed, other] = await gm.rounds();
    expect(resumed.map(({ round }) => round)).toEqual([1, 2, 3]);
    expect(await gm.deeds({ round: resumed[0].id })).toEqual(['#a', '#b']);
    expect(await gm.deeds({ round: resumed[1].id })).toEqual(['#c', '#d']);
    expect(await gm.deeds({ round: other[0].id })).toEqual(['#other']);
    expect(await gm.entries({ round: other[0].id, kinds: ['roll'] })).toEqual([]);
    expect(await gm.deeds({ round: resumed[1].id, fighter: 'Ada' })).toHaveLength(1);
    expect(await gm.entries({ round: 99_999 })).toEqual([]);
  });

  it('give several kinds in the order that they were written', async () => {
    const gm = await aBrawl();
    await gm.run('dice.roll', { dice: 'd1' });
    await gm.run('ruling.add', { text: 'So be it.' });
    await gm.run('dice.roll', { dice: '2d1' });
    const view = await gm.run('log.view', { lines: 2, filter: { kinds: ['ruling', 'roll'] } });
    expect([texts(view.entries), view.more]).toEqual([['Ruling: So be it.', '2d1 = 2'], true]);
  });
});
