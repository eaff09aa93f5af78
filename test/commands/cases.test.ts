import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

async function aQuest(events = [], settings = {}) {
  const gm = await aTable('minimal-d6');
  const { id } = await gm.run('case.open', { name: 'The mill' });
  await gm.run('case.edit', { id, ...settings });
  for (const name of ['Flour', 'Bootprint']) await gm.run('clue.add', { caseId: id, name });
  for (const event of events) await gm.run('caseEvent.add', { caseId: id, ...event });
  return {
    gm,
    id,
    view: async () => (await gm.run('case.list'))[0],
    wait: (parts) => gm.run('clock.advance', { parts }),
    happened: async () => (await gm.log(500)).flatMap((line) => /^The mill: (\w+)/.exec(line)?.[1] ?? []),
  };
}

const WEATHER = [{ text: 'Rain' }, { text: 'Hail' }, { text: 'Flood', at: 3 }];

describe('a case’s count', () => {
  it('runs only while the case is open', async () => {
    const { gm, id, view, wait, happened } = await aQuest([{ text: 'Rain' }], { every: 4 });
    await wait(3);
    await gm.run('case.pause', { id });
    await wait(10);
    expect(await view()).toMatchObject({ state: 'paused', spent: 3, nextIn: 1 });
    await gm.run('case.resume', { id });
    await wait(1);
    await gm.run('case.close', { case: id, outcome: 'failed' });
    await wait(10);
    expect(await view()).toMatchObject({ state: 'failed', spent: 4, nextIn: null });
    expect(await happened()).toEqual(['Rain']);
  });

  it('takes a new interval from its last event', async () => {
    const { gm, id, view, wait } = await aQuest([{ text: 'Rain' }], { every: 6 });
    await wait(8);
    await gm.run('case.edit', { id, every: 7 });
    expect(await view()).toMatchObject({ spent: 8, nextIn: 5 });
  });

  it('goes on from where it stood when the clock is set back', async () => {
    const { gm, view, wait, happened } = await aQuest([{ text: 'Rain' }], { every: 4 });
    await wait(3);
    await gm.run('clock.set', { day: 1, partIndex: 0 });
    expect((await view()).spent).toBe(3);
    await wait(1);
    expect(await happened()).toEqual(['Rain']);
  });

  it('can be kept in days, and set by hand without setting anything off', async () => {
    const { gm, id, view, wait, happened } = await aQuest([{ text: 'Rain' }], { unit: 'days', every: 2 });
    await gm.run('case.edit', { id, spent: 5 });
    expect(await happened()).toEqual([]);
    await wait(6);
    expect([(await view()).spent, await happened()]).toEqual([6, ['Rain']]);
  });

  it('keeps what was spent when its timer is counted afresh', async () => {
    const { gm, view, wait, happened } = await aQuest([{ text: 'Rain' }], { every: 4 });
    await wait(3);
    const timer = (await gm.run('clock.view')).timers.find(({ label }) => label === 'The mill');
    await gm.run('timer.cancel', { id: timer.id });
    expect(await view()).toMatchObject({ spent: 3, nextIn: 4 });
    await wait(4);
    expect(await happened()).toEqual(['Rain']);
  });

  it('sets off the same events however the time is cut up', async () => {
    const { gm, view, wait, happened } = await aQuest(WEATHER, { every: 2 });
    const property = fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 4 }),
      async (steps) => {
        await wait(steps.reduce((sum, step) => sum + step));
        const atOnce = [await view(), await happened()];
        await gm.run('history.undo');
        for (const step of steps) await wait(step);
        expect([await view(), await happened()]).toEqual(atOnce);
        for (let left = steps.length; left > 0; left--) await gm.run('history.undo');
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 10 });
  });
});

describe('a case’s events', () => {
  it('come in their turn, or once at their own count', async () => {
    const { wait, happened } = await aQuest(WEATHER, { every: 2 });
    await wait(6);
    expect(await happened()).toEqual(['Rain', 'Flood', 'Hail', 'Rain']);
  });

  it('can be reordered, skipped to, and set off early', async () => {
    const { gm, view, wait, happened } = await aQuest([{ text: 'Rain' }, { text: 'Hail' }, { text: 'Snow' }], {
      every: 1,
    });
    const [rain, hail, snow] = (await view()).events;
    await gm.run('caseEvent.move', { id: snow.id, by: -1 });
    await gm.run('caseEvent.setOff', { id: rain.id });
    await wait(1);
    await gm.run('caseEvent.remove', { id: hail.id });
    await gm.run('caseEvent.makeNext', { id: snow.id });
    await wait(2);
    expect(await happened()).toEqual(['Rain', 'Snow', 'Snow', 'Rain']);
  });

  it('with a count do not come again after the bolt, until they are given a new count', async () => {
    const { gm, view, wait, happened } = await aQuest([{ text: 'Flood', at: 2 }]);
    const [{ id }] = (await view()).events;
    await gm.run('caseEvent.setOff', { id });
    await gm.run('caseEvent.edit', { id, at: 2 });
    expect((await gm.run('clock.view')).timers.map(({ label }) => label)).not.toContain('The mill');
    await wait(3);
    expect(await happened()).toEqual(['Flood']);
    await gm.run('caseEvent.edit', { id, at: 4 });
    await wait(1);
    expect(await happened()).toEqual(['Flood', 'Flood']);
  });

  it.each([{ spent: 1 }, { unit: 'days' }])('with a count do not come again after the edit %o', async (edit) => {
    const { gm, id, wait, happened } = await aQuest([{ text: 'Rain' }, { text: 'Flood', at: 2 }], { every: 2 });
    await wait(3);
    await gm.run('case.edit', { id, ...edit });
    await wait(18);
    expect((await happened()).filter((text) => text === 'Flood')).toHaveLength(1);
  });

  it('keep the same one next when they are reordered, once the order has begun', async () => {
    const { gm, view, wait } = await aQuest([{ text: 'Rain' }, { text: 'Hail' }, { text: 'Snow' }], { every: 1 });
    const [rain] = (await view()).events;
    const next = async () => (await view()).events.find(({ isNext }) => isNext).text;
    await gm.run('caseEvent.move', { id: rain.id, by: 1 });
    expect(await next()).toBe('Hail');
    await wait(1);
    for (const by of [-1, 1, 1]) {
      await gm.run('caseEvent.move', { id: rain.id, by });
      expect(await next()).toBe('Rain');
    }
  });

  it('lose by chance only a clue that is unfound, and in secret', async () => {
    const { gm, view, wait } = await aQuest([{ text: 'Rain' }], { every: 1 });
    await gm.run('caseEvent.edit', { id: (await view()).events[0].id, loses: 'any' });
    await gm.run('case.setClue', { case: 'the MILL', clue: 'flour' });
    await wait(2);
    expect((await view()).clues.map(({ state }) => state)).toEqual(['found', 'lost']);
    const { entries } = await gm.run('log.view', { lines: 20 });
    expect(entries.find(({ text }) => text === 'Clue lost in The mill: Bootprint').secret).toBe(true);
  });

  it('roll a table, and do not stop the clock once it is deleted', async () => {
    const { gm, view, wait } = await aQuest([{ text: 'Rain' }], { every: 1 });
    const [table] = await gm.run('table.list');
    await gm.run('caseEvent.edit', { id: (await view()).events[0].id, tableId: table.id });
    await wait(1);
    expect((await gm.log(3)).join('\n')).toContain(table.name);
    await gm.run('table.delete', { id: table.id });
    await wait(1);
    expect((await gm.log(3)).join('\n')).toContain('Its table has been deleted.');
  });

  it('go with their case, and come back on undo', async () => {
    const { gm, id, wait, happened } = await aQuest([{ text: 'Rain' }], { every: 1 });
    await gm.run('case.remove', { id });
    expect((await gm.run('clock.view')).timers.map(({ label }) => label)).not.toContain('The mill');
    await gm.run('history.undo');
    await wait(1);
    expect(await happened()).toEqual(['Rain']);
  });
});

describe('a reward', () => {
  async function aBounty() {
    const quest = await aQuest();
    const { gm, id } = quest;
    const [coin] = await gm.run('things.currencies');
    await gm.run('case.edit', {
      id,
      goods: { coins: { [coin.id]: 50 }, items: [] },
      addItem: { name: 'Millstone', count: 2 },
    });
    const held = async (holder) => {
      const { coins, items } = await gm.run('things.held', { holder });
      return [coins[coin.id] ?? 0, items.find(({ name }) => name === 'Millstone')?.count ?? 0];
    };
    return { ...quest, held };
  }

  it('is paid to the party once, unless the GM allows it again', async () => {
    const { gm, id, held } = await aBounty();
    const [before] = await held('party');
    for (let times = 0; times < 2; times++) {
      await gm.run('case.close', { case: 'The mill' });
      await gm.run('case.resume', { id });
    }
    expect(await held('party')).toEqual([before + 50, 2]);
    await gm.answering('case.close', { case: id, pay: true }, [true]);
    expect(await held('party')).toEqual([before + 100, 4]);
  });

  it('can go to one character', async () => {
    const { gm, id, held } = await aBounty();
    const { name } = (await gm.run('character.list')).find(({ role }) => role === 'pc');
    const [before] = await held(name);
    await gm.run('case.close', { case: id, to: name });
    expect(await held(name)).toEqual([before + 50, 2]);
  });

  it('is not paid for a failure', async () => {
    const { gm, id, held } = await aBounty();
    const before = await held('party');
    expect(await gm.run('case.close', { case: id, outcome: 'failed' })).toMatchObject({ paid: false });
    expect(await held('party')).toEqual(before);
  });
});

it('refuses what cannot be done, and says why', async () => {
  const { gm, id } = await aQuest();
  expect(await gm.refusal('case.open', { name: 'the mill' })).toBe('There is already a case “the mill”.');
  expect(await gm.refusal('case.setClue', { case: id, clue: 'Soot' })).toBe(
    'There is no clue “Soot”. Try “Flour” or “Bootprint”.',
  );
  expect(await gm.refusal('case.edit', { id, goods: { coins: { ducats: 1 }, items: [] } })).toContain(
    'no currency “ducats”',
  );
  await gm.run('case.close', { case: id });
  expect(await gm.refusal('case.close', { case: id })).toBe('The mill is already closed.');
});

it('pays neither of two characters who share the name that is given', async () => {
  const { gm, id } = await aQuest([], { addItem: { name: 'Rope', count: 1 } });
  for (const role of ['pc', 'npc']) await gm.byDefaults('character.create', { role, name: 'Wren', from: 'plain' });
  expect((await gm.call('case.close', { case: id, to: 'wren' })).failure).toMatchObject({
    message: 'More than one character is called “wren”. Rename one, or give an id.',
    place: { field: 'to' },
  });
});
