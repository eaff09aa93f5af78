import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { classicRules } from './classic-d20/support.ts';

const { aHero, aMonster, atPeace, partyFirst, take, stat, spellsADay } = classicRules('drudgeons');

const BELL = 'The Bell Under Gannet Pier';

async function aCase(options = {}, settings = {}) {
  const gm = await aTable('drudgeons');
  const set = (id, value) => gm.run('campaign.setOption', { id, value });
  for (const [id, value] of Object.entries(options)) await set(id, value);
  const { id: actor } = await gm.named('Sal Moretti');
  const [{ id }] = await gm.run('case.list');
  await gm.run('case.edit', { id, ...settings });
  return {
    gm,
    id,
    set,
    actor,
    async actions(count) {
      for (let taken = 0; taken < count; taken++) await gm.run('character.act', { actor, action: 'investigate' });
    },
    async now() {
      const { day, parts, partIndex } = await gm.run('clock.view');
      return `day ${day}, ${parts[partIndex]}`;
    },
    events: async () => (await gm.log(500)).filter((line) => line.startsWith(`${BELL}:`)),
  };
}

describe('the day', () => {
  it('has six parts, so the seventh action leads to the second noon, after one event', async () => {
    const { actions, now, events } = await aCase();
    await actions(7);
    expect(await now()).toBe('day 2, noon');
    expect(await events()).toMatchInlineSnapshot(`
      [
        "The Bell Under Gannet Pier: The enemy gains in strength. Another sleeper walks, and two more sets of wet footprints come ashore",
      ]
    `);
  });

  it('can have three parts: seven actions end at afternoon on day 3', async () => {
    const { actions, now, events } = await aCase({ pace: 'long' });
    await actions(7);
    expect(await now()).toBe('day 3, afternoon');
    expect(await events()).toHaveLength(1);
  });

  it.each([
    [0, 'day 1, morning'],
    [1, 'day 1, afternoon'],
    [2, 'day 1, afternoon'],
    [3, 'day 1, evening'],
    [4, 'day 2, morning'],
    [5, 'day 2, morning'],
  ])('switched to three parts after %i actions, is at %s, and stays there when switched back', async (count, then) => {
    const { actions, set, now } = await aCase();
    await actions(count);
    await set('pace', 'long');
    expect(await now()).toBe(then);
    await set('pace', 'urgent');
    expect(await now()).toBe(then);
  });

  it('loses a part to a failed check, which can be tried again', async () => {
    const { gm, actor, now } = await aCase();
    const move = { actor, action: 'investigate', inputs: { task: 'break_in', test: 'dex' } };
    await gm.answering('character.act', move, [14]);
    expect(await now()).toBe('day 1, noon');
    await gm.answering('character.act', move, [13]);
    expect((await gm.log()).filter((line) => line.startsWith('Sal'))).toMatchInlineSnapshot(`
      [
        "Sal Moretti spends the morning breaking in (no progress): Check d20 14 (real dice), needs 13 or less (Dexterity): no progress",
        "Sal Moretti spends the middle of the day breaking in (progress): Check d20 13 (real dice), needs 13 or less (Dexterity): progress",
      ]
    `);
  });
});

describe('lost time', () => {
  it('sets off the six events in order, as often as the GM says, and then begins again', async () => {
    const { actions, events } = await aCase({}, { every: 2 });
    await actions(14);
    const kinds = (await events()).map((line) => /enemy|attacks|prize|clue|Horrors|stars/.exec(line)[0]);
    expect(kinds).toEqual(['enemy', 'attacks', 'prize', 'clue', 'Horrors', 'stars', 'enemy']);
  });

  it('can set them off on a d6', async () => {
    const { gm, events } = await aCase({}, { order: 'rolled' });
    await gm.answering('clock.advance', { parts: 6 }, [4, 2]);
    expect(await events()).toMatchInlineSnapshot(`
      [
        "The Bell Under Gannet Pier: A clue goes cold, or a witness is gone: Which event d6 4 (real dice); Which clue d5 2 (real dice)",
      ]
    `);
  });

  it('counts parts, not hours, across a change of day', async () => {
    const { actions, set, events } = await aCase();
    await actions(3);
    await set('pace', 'long');
    await actions(2);
    expect(await events()).toHaveLength(0);
    await actions(1);
    expect(await events()).toHaveLength(1);
  });

  it('sets off nothing between cases', async () => {
    const { gm, id, actions, events } = await aCase();
    await gm.run('case.close', { case: id });
    await actions(7);
    expect(await events()).toEqual([]);
  });

  it('does not count the parts that a change of day skips', async () => {
    const { gm, actions, set } = await aCase();
    await actions(4);
    await set('pace', 'long');
    expect(await gm.run('case.status')).toMatchObject([{ spent: 4, nextIn: 2 }]);
  });

  it('is one part for four investigators who act at once', async () => {
    const { gm } = await aCase();
    const players = (await gm.run('character.list')).filter(({ role }) => role === 'pc');
    await gm.run('party.actAtOnce', { moves: players.map(({ id }) => ({ actor: id, action: 'investigate' })) });
    expect([players.length, (await gm.run('case.status'))[0].spent]).toEqual([4, 1]);
  });

  it('gives each new case the six events', async () => {
    const gm = await aTable('drudgeons', { kit: false });
    await gm.run('case.open', { name: 'Mine' });
    expect(await gm.run('case.list')).toMatchObject([{ every: 6, nextIn: 6, events: { length: 6 } }]);
  });
});

describe('a clue', () => {
  it('is found by progress and not by failure, before the part that it takes can lose it', async () => {
    const { gm, actor } = await aCase({}, { spent: 16 });
    const [{ clues, events }] = await gm.run('case.list');
    await gm.run('caseEvent.makeNext', { id: events[3].id });
    const move = { actor, action: 'investigate', inputs: { test: 'dex', lead: true } };
    await gm.answering('character.act', move, [14]);
    await gm.answering('character.act', move, [13, String(clues[0].id), 1]);
    const [status] = await gm.run('case.status');
    expect(status.clues.map(({ state }) => state)).toEqual(['found', 'lost', 'unfound', 'unfound', 'unfound']);
  });
});

describe('a drudgeon', () => {
  it('saves better with level, and aims no better', () => {
    const figures = (level) => ['Save', 'Attack bonus'].map((label) => stat(aHero({ level }), label));
    expect([...figures(1), ...figures(6)]).toEqual([14, 0, 9, 0]);
  });

  it('has a cleric’s spells from level 2', () => {
    expect([1, 2, 6].map((level) => spellsADay(aHero({ level })))).toEqual([[], [1], [2, 2, 1, 1]]);
  });

  it('rolls under Intelligence for a profession', () => {
    const doctor = aHero({ int: 15, profession: 'Doctor' });
    const logOf = (face) =>
      take(atPeace([doctor]), doctor, 'investigate', { inputs: { test: 'profession' }, faces: [face] }).log[0];
    expect([logOf(15), logOf(16)]).toMatchInlineSnapshot(`
      [
        "Maud spends the morning searching a scene (progress): Check d20 15 (real dice), needs 15 or less (profession): progress",
        "Maud spends the morning searching a scene (no progress): Check d20 16 (real dice), needs 15 or less (profession): no progress",
      ]
    `);
  });
});

describe('a box', () => {
  const crossOff = (scene, hero, deed, faces) => take(scene, hero, 'advance', { inputs: { deed }, faces });

  it.each([
    ['a third relic', 'relics', 2],
    ['a third entity', 'entities', 2],
    ['a third misuser', 'misusers', 2],
    ['a third rival group', 'rivals', 2],
    ['a second matter from the past', 'past', 1],
  ])('gives a level and a d6 of HP, but %s gives no level', (_name, deed, boxes) => {
    const hero = aHero();
    let scene = atPeace([hero]);
    for (let box = 0; box < boxes; box++) ({ scene } = crossOff(scene, hero, deed, [6]));
    expect(scene.fighters[0].sheet).toMatchObject({ [deed]: boxes, level: 1 + boxes, full_hp: 20 + 6 * boxes });
    expect(() => crossOff(scene, hero, deed, [])).toThrow('Maud has no box left for that deed, so it gives no level.');
  });

  it('is crossed off at a session’s end by each who has one left', async () => {
    const { gm } = await aCase();
    for (let times = 0; times < 2; times++) await gm.byDefaults('session.end', { awards: { deed: 'relics' } });
    await gm.byDefaults('session.end', {});
    expect((await gm.named('Sal Moretti')).sheet).toMatchObject({ relics: 2, level: 3 });
    expect((await gm.named('Edith Lowell')).sheet).toMatchObject({ relics: 2, level: 3 });
  });

  it('gives its level when crossed off on the sheet, and only once', async () => {
    const { gm, actor: id } = await aCase();
    await gm.answering('character.edit', { id, sheet: { rivals: 1 } }, [3]);
    await gm.answering('character.edit', { id, sheet: { rivals: 0, past: 1 } }, []);
    expect((await gm.named('Sal Moretti')).sheet).toMatchObject({ level: 2, full_hp: 10 });
  });
});

describe('a greater horror', () => {
  const horror = aMonster({ weaponproof: true }, { name: 'Shoggoth' });
  const against = (foe, hero, action, faces) => take(partyFirst([hero, foe]), hero, action, { faces });

  it('takes nothing from gunfire, as a ghoul would', () => {
    const [gunner, ghoul] = [aHero({}, { kit: ['Tommy gun'] }), aMonster()];
    const { now, log } = against(horror, gunner, 'attack', []);
    expect(now(horror).tracks.hp).toBe(20);
    expect(log).toMatchInlineSnapshot(`
      [
        "Maud attacks Shoggoth with Tommy gun: no effect, as only magic can harm it",
      ]
    `);
    expect(against(ghoul, gunner, 'attack', [10, 3, 4]).now(ghoul).tracks.hp).toBe(13);
  });

  it('yields to magic and to ancient devices', () => {
    expect(against(horror, aHero({ level: 2 }), 'smite', [2, 8]).now(horror).tracks.hp).toBe(12);
    expect(
      against(horror, aHero({}, { kit: ['Shining dodecahedron'] }), 'attack', [10, 3, 4]).now(horror).tracks.hp,
    ).toBe(13);
  });
});

it('says once that a box gives no level, where the typed level counts it already', async () => {
  const gm = await aTable('drudgeons');
  const { id } = await gm.named('Sal Moretti');
  for (const sheet of [{ level: 3 }, { rivals: 1 }, { str: 9 }]) await gm.run('character.edit', { id, sheet });
  await gm.run('character.act', { actor: id, action: 'advance', inputs: { deed: 'past' } });
  await gm.run('character.edit', { id, sheet: { str: 10 } });
  await gm.run('character.edit', { id: (await gm.named('Edith Lowell')).id, sheet: { str: 10 } });
  expect((await gm.log()).filter((line) => line.includes('stays at'))).toEqual([
    expect.stringContaining('Sal Moretti stays at level 3'),
  ]);
  expect((await gm.run('character.view', { id })).character.sheet.level).toBe(4);
});
