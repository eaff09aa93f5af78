import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';

const [HILD, PELL, OSK, YSOLDE] = ['Hild Marrow', 'Pell', 'Brother Osk', 'Ysolde Quill'];
const [HOUR, DAY] = [3600, 86_400];

/** A campaign with the kit, in which `script` answers each question. */
async function aParty() {
  const gm = await aTable('minimal-d6');
  const idOf = async (name) => name && (await gm.named(name)).id;
  const act = async (name, action, { on, ...inputs } = {}, script = []) =>
    gm.answering('character.act', { actor: await idOf(name), action, target: await idOf(on), inputs }, script);
  return {
    ...gm,
    act,
    edit: async (name, edit, script = []) => gm.answering('character.edit', { id: await idOf(name), ...edit }, script),
    wait: (seconds, script = []) => gm.answering('clock.spend', { seconds }, script),
    marks: async (name) => (await gm.named(name)).conditions.map(({ id }) => id),
    timers: async () => (await gm.run('clock.view')).timers.map(({ label, inSeconds }) => [label, inSeconds]),
    fight: (name) => gm.run('fight.bringIn', { joining: [{ creatureId: null, name, count: 1 }] }),
    async finishRound() {
      const { round } = await gm.run('fight.status');
      while ((await gm.run('fight.status')).round === round) await gm.run('fight.act', { action: 'pass' });
    },
  };
}

describe('a deadly poison', () => {
  it('counts down by rounds, goes on by the clock after the fight, and kills', async () => {
    const gm = await aParty();
    await gm.fight('Marsh adder');
    await gm.act('Marsh adder', 'attack', { on: HILD }, [true, 5, [1, 2]]);
    await gm.finishRound();
    expect((await gm.run('fight.view')).displays[0].entries).toMatchObject([
      { text: 'Hild Marrow: poison kills', note: 'in 2 turns' },
    ]);
    await gm.run('fight.end');
    await gm.restart();
    await gm.act(PELL, 'wait');
    expect(await gm.marks(HILD)).toEqual(['poisoned']);
    await gm.wait(10, ['none', 5]);
    expect([await gm.marks(HILD), await gm.timers()]).toEqual([['dead'], []]);
  });

  it('is ended by an antidote, which is used up', async () => {
    const gm = await aParty();
    await gm.act(HILD, 'poison', {}, [[3, 4]]);
    expect(await gm.timers()).toEqual([['Hild Marrow: poison kills', 70]]);
    await gm.act(PELL, 'remedy');
    expect((await gm.log()).at(-1)).toBe('Pell gives Hild Marrow Antidote: Antidote 2 → 1; Deadly poison ends');
    expect([await gm.marks(HILD), await gm.timers()]).toEqual([[], []]);
  });

  it('can be treated by hand, at a turn for each try', async () => {
    const gm = await aParty();
    await gm.act(HILD, 'poison', {}, [[3, 4]]);
    await gm.act(OSK, 'treat', {}, [3]);
    await gm.act(HILD, 'poison', {}, [[6, 6]]);
    expect(await gm.timers()).toEqual([['Hild Marrow: poison kills', 60]]);
    await gm.act(OSK, 'treat', {}, [4]);
    expect(await gm.timers()).toEqual([]);
  });

  it('starts and stops with its condition, when the GM sets that by hand', async () => {
    const gm = await aParty();
    await gm.edit(PELL, { conditions: [{ id: 'poisoned', rounds: null }] }, [[1, 1]]);
    expect(await gm.timers()).toEqual([['Pell: poison kills', 20]]);
    await gm.edit(PELL, { conditions: [] });
    expect(await gm.timers()).toEqual([]);
  });
});

describe('a slower poison', () => {
  it('lingers, losing 1 each night, and kills at 0', async () => {
    const gm = await aParty();
    await gm.act(PELL, 'poison', { kind: 'lingering' }, [2]);
    await gm.wait(DAY);
    expect((await gm.named(PELL)).sheet.lingering).toBe(1);
    await gm.wait(DAY, ['none', 1]);
    expect((await gm.named(PELL)).out).toBe('Dead');
  });

  it.each([
    ['numbing', 10],
    ['narcotic', HOUR],
  ])('of the %s kind numbs for d6 − 1 times %i seconds', async (kind, unit) => {
    const gm = await aParty();
    await gm.act(PELL, 'poison', { kind }, [1]);
    expect(await gm.marks(PELL)).toEqual([]);
    await gm.act(PELL, 'poison', { kind }, [4]);
    await gm.wait(3 * unit - 1);
    expect((await gm.named(PELL)).out).toBe('Numbed');
    await gm.wait(1);
    expect((await gm.named(PELL)).out).toBeNull();
  });
});

describe('a countdown', () => {
  it('can be waited out when a whole side is helpless, and the fight goes on', async () => {
    const gm = await aParty();
    await gm.fight('Cellar goblin');
    await gm.act('Cellar goblin', 'poison', { kind: 'numbing' }, [2]);
    const { decided, displays } = await gm.run('fight.view');
    expect(decided).toBe('The party holds the field');
    const [{ actor, action }] = displays[0].buttons;
    expect(await gm.run('fight.act', { actor, action })).toMatchObject({ decided: false });
  });

  it('does nothing to someone whom the GM has felled since', async () => {
    const gm = await aParty();
    await gm.act(PELL, 'creeping', { spell: 'chill' }, [1]);
    await gm.edit(PELL, { tracks: { hp: 0 } });
    await gm.wait(HOUR);
    expect([await gm.marks(PELL), await gm.timers()]).toEqual([[], []]);
  });
});

describe('a gaze', () => {
  async function paralysed(face) {
    const gm = await aParty();
    await gm.fight('Basilisk');
    await gm.act('Basilisk', 'stare', { on: HILD }, [true, face]);
    return gm;
  }

  it('paralyses, and petrifies in d6 − 1 turns', async () => {
    const gm = await paralysed(3);
    await gm.finishRound();
    expect((await gm.named(HILD)).out).toBe('Paralysed');
    await gm.finishRound();
    expect(await gm.marks(HILD)).toEqual(['stone']);
    expect(await (await paralysed(1)).marks(HILD)).toEqual(['stone']);
  });

  it('lets go a turn after the line of sight is broken', async () => {
    const gm = await paralysed(2);
    const [{ actor, action }] = (await gm.run('fight.view')).displays[0].entries[0].buttons;
    await gm.run('fight.act', { actor, action });
    expect(await gm.marks(HILD)).toEqual(['paralysed']);
    await gm.finishRound();
    expect([await gm.marks(HILD), await gm.timers()]).toEqual([[], []]);
  });

  it('is broken when its creature falls', async () => {
    const gm = await paralysed(6);
    await gm.edit('Basilisk', { tracks: { hp: 1 } });
    await gm.act(PELL, 'attack', {}, [6]);
    expect(await gm.timers()).toEqual([['Hild Marrow: paralysis ends', 10]]);
  });

  it('that must be held takes a whole turn, and then breaks an amulet or petrifies', async () => {
    const gm = await aParty();
    await gm.fight('Cellar goblin');
    for (const name of [HILD, YSOLDE]) await gm.act(name, 'gaze', { kind: 'held' });
    await gm.finishRound();
    expect(await gm.marks(HILD)).toEqual(['stared']);
    await gm.finishRound();
    expect([await gm.marks(HILD), await gm.marks(YSOLDE)]).toEqual([['stone'], []]);
    expect(await gm.log()).toContain('Ysolde Quill’s Jet eye breaks in their place: Jet eye 1 → 0');
  });

  it.each([
    ['recent', DAY - 1, []],
    ['recent', DAY, ['stone']],
    ['statue', 400 * DAY, []],
  ])('leaves a statue that a cure of grade “%s”, %i seconds on, leaves as %j', async (cures, seconds, left) => {
    const gm = await aParty();
    await gm.edit(OSK, { items: [{ name: 'Oil', kind: 'remedy', count: 1, equipped: false, values: { cures } }] });
    await gm.act(HILD, 'gaze', {}, [1]);
    await gm.wait(seconds);
    await gm.call('character.act', { actor: (await gm.named(OSK)).id, action: 'remedy' });
    expect(await gm.marks(HILD)).toEqual(left);
  });
});

describe('a creeping spell', () => {
  it('waits out its d6, in turns or in days, each by its own countdown', async () => {
    const gm = await aParty();
    await gm.act(PELL, 'creeping', { spell: 'charm' }, [3]);
    await gm.act(PELL, 'creeping', { spell: 'polymorph', onset: 'days' }, [2]);
    await gm.wait(30);
    expect(await gm.marks(PELL)).toEqual(['bewitched', 'charmed']);
    await gm.wait(2 * DAY);
    expect(await gm.marks(PELL)).toEqual(['charmed', 'polymorphed']);
  });

  it('is thwarted by a remedy, a good idea or an amulet', async () => {
    const gm = await aParty();
    await gm.edit(OSK, {
      items: [
        ...(await gm.named(OSK)).items,
        { name: 'Knot', kind: 'talisman', count: 1, equipped: false, values: { guards: 'spell' } },
      ],
    });
    for (const name of [PELL, HILD, OSK]) await gm.act(name, 'creeping', { spell: 'sleep' }, [6]);
    await gm.act(OSK, 'remedy', { on: PELL });
    await gm.act(HILD, 'recover');
    await gm.wait(60);
    expect([await gm.marks(PELL), await gm.marks(HILD), await gm.marks(OSK)]).toEqual([[], [], []]);
  });

  it('of Chill deepens on a 1 each turn, and freezes at −3', async () => {
    const gm = await aParty();
    await gm.act(PELL, 'creeping', { spell: 'chill' }, [1]);
    await gm.wait(20, [2]);
    expect(await gm.marks(PELL)).toEqual(['chilled']);
    await gm.wait(10, [1]);
    expect(await gm.marks(PELL)).toEqual(['icy']);
    await gm.wait(HOUR, [6, 1]);
    expect([(await gm.named(PELL)).out, await gm.timers()]).toEqual(['Frozen', []]);
  });
});

describe('the edition', () => {
  it('can change in mid-campaign, with spells and Scry’s words kept', async () => {
    const gm = await aParty();
    await gm.act(YSOLDE, 'scry', {}, [{ word: 'Below' }, { word: 'Teeth' }]);
    const before = await gm.named(YSOLDE);
    await gm.run('campaign.setOption', { id: 'edition', value: 'specials' });
    const { character, offers } = await gm.run('character.view', { id: before.id });
    expect(character.tracks[1]).toMatchObject({ short: 'MP', value: 2 });
    expect(offers.map(({ id }) => id)).not.toContain('scry');
    await gm.run('campaign.setOption', { id: 'edition', value: 'ladder' });
    expect(await gm.named(YSOLDE)).toEqual(before);
  });
});
