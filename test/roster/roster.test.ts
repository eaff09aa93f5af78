import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { aFight } from './support.ts';

describe('joining by a typed line', () => {
  it('can be read beforehand, with nothing rolled', async () => {
    const gm = await aFight('classic-d20');
    const { id } = await gm.run('character.create', { role: 'template', name: 'Wolf', from: 'plain' });
    expect(await gm.run('roster.read', { text: '2d4 wolves, five thieves and Ada' })).toMatchObject([
      { creatureId: id, name: 'Wolf', count: '2d4', side: 'foes' },
      { creatureId: null, name: 'Thief', count: '5', side: 'foes' },
      { name: 'Ada', count: '1', side: 'party' },
    ]);
    expect(await gm.refusal('roster.read', { text: '0 wolves' })).toBe('Bring in at least one, not 0.');
  });

  it.each([
    ['2 wolves and Grak', '2 Wolf, 1 Grak'],
    ['2 more wolves', '2 Wolf'],
    ['another wolf', '1 Wolf'],
    ['the wolf', '1 Wolf'],
    ['The Stranger', '1 The Stranger'],
    ['2 wolves & an ogre', '2 Wolf, 1 Ogre'],
    ['2d4 + 1 wolves + an ogre', '2d4 + 1 Wolf, 1 Ogre'],
    ['a dozen rats', '12 Rat'],
    ['Salt and Pepper', '1 Salt and Pepper'],
  ])('reads “%s”', async (text, groups) => {
    const gm = await aFight('classic-d20');
    await gm.run('character.create', { role: 'template', name: 'Wolf', from: 'plain' });
    expect((await gm.run('roster.read', { text })).map(({ count, name }) => `${count} ${name}`).join(', ')).toBe(
      groups,
    );
  });

  it('reads counts, plurals and lists, and takes the bestiary’s sheet where it has one', async () => {
    const gm = await aFight('classic-d20');
    const { id } = await gm.run('character.create', { role: 'template', name: 'Wolf', from: 'plain' });
    await gm.run('character.edit', { id, sheet: { full_hp: 17 } });
    await gm.run('character.create', { role: 'template', name: 'Seven Sisters', from: 'plain' });
    const cases = {
      '2 WOLVES': ['Wolf 1', 'Wolf 2'],
      'wolf x2': ['Wolf 1', 'Wolf 2'],
      '2d1 wolves, a guard and two thieves': ['Guard 4', 'Thief 1', 'Thief 2', 'Wolf 1', 'Wolf 2'],
      'seven sisters': ['Seven Sisters'],
      '2 cultists of Orcus': ['Cultist of Orcus 1', 'Cultist of Orcus 2'],
      'Silas, the black and tan': ['Silas, the black and tan'],
      Max: ['Max'],
    };
    const old = await gm.order();
    for (const [text, names] of Object.entries(cases)) {
      await gm.run('roster.join', { text });
      const joined = (await gm.view()).fighters.filter((fighter) => !old.includes(fighter.id));
      expect(joined.map(({ name }) => name).sort(), text).toEqual(names);
      for (const wolf of joined.filter(({ name }) => name.startsWith('Wolf'))) expect(wolf.tracks[0].value).toBe(17);
      await gm.run('history.undo');
    }
  });
});

it('refuses bad input by its cause, and changes nothing', async () => {
  const gm = await aFight('minimal-d6');
  const [ada, guard] = [(await gm.named('Ada')).id, (await gm.named('Guard 1')).id];
  const { id: absent } = await gm.run('character.create', { role: 'template', name: 'Wolf', from: 'plain' });
  const before = gm.exported();
  for (const [name, input, cause] of [
    ['join', { text: '5' }, '5 of what?'],
    ['join', { text: '0 goblins' }, 'at least one'],
    ['join', { text: '-2 goblins' }, 'at least one'],
    ['join', { text: '9000 goblins' }, 'at most 500'],
    ['join', { text: 'ada' }, 'Ada is in the fight already'],
    ['hurt', { ids: [absent], amount: 1 }, 'bestiary entry'],
    ['hurt', { ids: [ada], amount: 'lots' }, /./],
    ['move', { ids: [ada], before: ada }, 'before themselves'],
    ['remove', { ids: [guard, absent] }, 'Wolf is not in this fight'],
    ['group', { ids: [ada, guard] }, 'one side'],
    ['group', { ids: [ada, ada] }, 'at least two'],
    ['ungroup', { ids: [ada] }, 'No group holds Ada'],
    ['resetOrder', {}, 'own already'],
  ] as const)
    expect(await gm.refusal(`roster.${name}`, input), name).toMatch(cause);
  expect(gm.exported()).toBe(before);
});

describe('the order of play', () => {
  it('neither ends a delayed turn nor begins it twice', async () => {
    const gm = await aFight('two-d6-under');
    const [a, b] = await gm.order();
    const give = (condition, lasts) => gm.run('condition.give', { ids: [b], condition, lasts });
    const held = async () => (await gm.view()).fighters.find(({ id }) => id === b).conditions.length;
    await give('Dazzled', { kind: 'turn', edge: 'end', who: a, present: true });
    await give('Shielded', { kind: 'turn', edge: 'start', who: a });
    await gm.run('roster.delay', {});
    await gm.next();
    expect([(await gm.view()).acting, await held()]).toEqual([[a], 2]);
    await gm.next();
    expect(await held()).toBe(1);
  });

  it('moves a group as one, lets nobody split it, and outlasts parking', async () => {
    const gm = await aFight('two-d6-under');
    const [a, b, c, d, e] = await gm.order();
    await gm.run('roster.group', { ids: [d, e] });
    await gm.run('roster.move', { ids: [e], before: a });
    await gm.run('roster.move', { ids: [c], before: e });
    await gm.run('roster.move', { ids: [e], before: d });
    await gm.run('fight.park');
    await gm.run('fight.resume', { id: (await gm.run('fight.parked'))[0].id });
    expect(await gm.order()).toEqual([c, e, d, a, b]);
    await gm.run('roster.resetOrder');
    expect(await gm.order()).toEqual([a, b, c, d, e]);
  });

  it('says so where the game has none', async () => {
    expect((await (await aFight('freeform')).view()).ordering).toBe('none');
  });
});

describe('a typed number', () => {
  it('goes through a file’s own routine', async () => {
    const gm = await aFight('fifth');
    const { id, tracks } = await gm.named('Ada');
    await gm.run('character.edit', { id, tracks: { temp_hp: 2 } });
    await gm.run('roster.hurt', { ids: [id], amount: 3 });
    expect((await gm.named('Ada')).tracks.slice(0, 2).map(({ value }) => value)).toEqual([tracks[0].value - 1, 0]);
  });

  it('falls on the first of Freeform’s tracks, or else is tallied', async () => {
    const gm = await aFight('freeform');
    const ids = [(await gm.named('Ada')).id, (await gm.named('Bo')).id];
    const tracks = ['Grit', 'Luck'].map((name) => ({ name, value: 8, max: 9 }));
    await gm.run('character.edit', { id: ids[0], sheet: { tracks } });
    const values = async (name) => (await gm.named(name)).sheet.tracks.map(({ value }) => value);
    await gm.run('roster.hurt', { ids, amount: 3 });
    expect([await values('Ada'), await values('Bo')]).toEqual([[5, 8], [3]]);
    await gm.run('roster.heal', { ids, amount: 20 });
    expect([await values('Ada'), await values('Bo')]).toEqual([[9, 8], [0]]);
  });
});

it('tests morale once, after one damage has reached them all', async () => {
  const gm = await aTable('classic-d20');
  await gm.byDefaults('roster.join', { text: '6 goblins' });
  const goblins = (await gm.run('fight.view')).fighters.filter(({ side }) => side === 'foes');
  await gm.byDefaults('roster.hurt', { ids: goblins.slice(0, 4).map(({ id }) => id), amount: 20 });
  expect((await gm.log(50)).filter((line) => line.includes('tests its morale'))).toEqual([
    expect.stringContaining('With half down'),
  ]);
});

describe('one who changes sides', () => {
  async function aGroup() {
    const gm = await aFight('classic-d20');
    const { id: rook } = await gm.run('character.create', { role: 'npc', name: 'Rook', from: 'plain' });
    await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: rook, name: 'Rook', count: 1, side: 'foes' }] });
    await gm.run('roster.group', { ids: await gm.guards() });
    const grouped = async () => (await gm.view()).fighters.flatMap(({ name, group }) => (group ? name : [])).sort();
    return { ...gm, rook, grouped };
  }
  const GUARDS = ['Guard 1', 'Guard 2', 'Guard 3'];

  it('leaves their group, but not for a move to the side that they are on', async () => {
    const gm = await aGroup();
    await gm.run('fight.changeSide', { id: gm.rook, side: 'foes' });
    expect(await gm.grouped()).toEqual([...GUARDS, 'Rook']);
    await gm.run('fight.changeSide', { id: gm.rook, side: 'party' });
    expect(await gm.grouped()).toEqual(GUARDS);
  });

  it('leaves it as an heir too', async () => {
    const gm = await aGroup();
    const { id } = await gm.named('Ada');
    await gm.byDefaults('character.replace', { heir: gm.rook, replaces: { id } });
    expect(await gm.grouped()).toEqual(GUARDS);
  });
});
