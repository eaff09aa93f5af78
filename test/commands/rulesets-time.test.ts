import { describe, expect, it } from 'vitest';
import { hourAndMinute } from '../../shared/words.ts';
import { aTable } from '../support/table.ts';
import { BRAWL, underOwnRules } from './own-rules.ts';

const CASE = `${BRAWL}  relax:
    when: [outside]
    do:
      - set: slow
        to: true
options:
  slow: { default: false }
  patience: { default: 6, min: 1 }
day:
  - { if: '@slow', parts: [morning, afternoon, evening] }
  - { parts: [morning, noon, afternoon, evening, midnight, pre-dawn] }
events:
  lost_time:
    every: '@patience parts'
    do:
      - log: The enemy stirs
`;

async function onTheClock(text = CASE) {
  const gm = await underOwnRules(text);
  return {
    ...gm,
    wait: (parts) => gm.run('clock.advance', { parts }),
    set: (id, value) => gm.run('campaign.setOption', { id, value }),
    timer: async () => (await gm.run('clock.view')).timers[0],
    fired: async () => (await gm.log(5000)).filter((line) => line.includes('The enemy stirs')).length,
    async now() {
      const { day, parts, partIndex, timeOfDay } = await gm.run('clock.view');
      return `${day} ${parts[partIndex]} ${hourAndMinute(timeOfDay)}`;
    },
  };
}

describe('the day', () => {
  it.each([
    [0, '1 morning 06:00'],
    [1, '1 afternoon 14:00'],
    [2, '1 afternoon 14:00'],
    [3, '1 evening 22:00'],
    [4, '2 morning 06:00'],
    [5, '2 morning 06:00'],
  ])('that loses parts after %i of six moves on to %s, which no event counts', async (parts, now) => {
    const gm = await onTheClock();
    if (parts > 0) await gm.wait(parts);
    await gm.set('slow', true);
    expect([await gm.now(), (await gm.timer()).inParts, await gm.fired()]).toEqual([now, 6 - parts, 0]);
  });

  it('never goes back', async () => {
    const gm = await onTheClock();
    await gm.wait(3);
    for (const slow of [true, false]) await gm.set('slow', slow);
    expect([await gm.now(), (await gm.timer()).inParts]).toEqual(['1 midnight 22:00', 3]);
  });

  it('follows an option that a rule sets, and goes with its game', async () => {
    const gm = await onTheClock();
    await gm.run('character.act', { actor: (await gm.ada()).id, action: 'relax' });
    expect((await gm.run('clock.view')).parts).toEqual(['morning', 'afternoon', 'evening']);
    await gm.run('ruleset.use', { id: 'minimal-d6' });
    expect(await gm.run('clock.view')).toMatchObject({ parts: { length: 6 }, timers: [] });
  });

  it('may start at another hour, and each dawn comes once', async () => {
    const rules = BRAWL.replace('tracks:', 'tracks:\n  luck: { max: 2, refresh: day }');
    const gm = await onTheClock(rules);
    await gm.edit({ tracks: { luck: 1 } });
    await gm.save(`${rules}day: { starts: '08:00', parts: [light, dark] }\n`);
    expect([await gm.now(), (await gm.tracks()).luck]).toEqual(['1 light 08:00', 1]);
    expect((await gm.run('log.view', { lines: 50 })).entries[0].when).toMatch(/^Day 1/);
    await gm.run('clock.spend', { seconds: 18 * 3600 });
    expect(await gm.now()).toBe('1 dark 02:00');
    await gm.save(`${rules}day: { starts: '00:00', parts: [light, dark] }\n`);
    expect([await gm.now(), (await gm.tracks()).luck]).toEqual(['2 light 02:00', 2]);
  });

  it('sets how long a cell takes to cross', async () => {
    const gm = await aTable();
    const { fileId } = await gm.run('ruleset.add', { from: 'extension', of: 'minimal-d6', name: 'Slow' });
    const text = `${await gm.run('ruleset.text', { fileId })}day: { parts: [morning, night] }\n`;
    await gm.run('ruleset.save', { fileId, text });
    await gm.run('ruleset.use', { id: 'slow' });
    const { cell, neighbours } = await gm.run('travel.here');
    const { name } = await gm.run('map.cell', { mapId: cell.mapId, ...neighbours[0] });
    await gm.run('travel.move', { to: name });
    expect(await gm.run('clock.view')).toMatchObject({ partIndex: 1, timeOfDay: 18 * 3600 });
  });
});

describe('a timed event', () => {
  it('recurs, and marks its lines', async () => {
    const gm = await onTheClock();
    await gm.wait(15);
    expect(await gm.fired()).toBe(2);
    expect(await gm.timer()).toMatchObject({ label: 'Lost time', inParts: 3, recurs: true });
    expect((await gm.run('log.view', { lines: 1 })).entries[0]).toMatchObject({
      kind: 'event',
      when: 'Day 3, morning 06:00',
    });
  });

  it('keeps its count when its period changes, even by way of one that it has passed', async () => {
    const gm = await onTheClock();
    await gm.wait(4);
    const left = async (period) => (await gm.set('patience', period), (await gm.timer()).inParts);
    expect([await left(9), await left(2), await left(6), await gm.fired()]).toEqual([5, 1, 2, 0]);
  });

  it('counts afresh when it is stopped, and never waits longer than its period', async () => {
    const gm = await onTheClock();
    await gm.wait(4);
    await gm.run('timer.cancel', { id: (await gm.timer()).id });
    expect((await gm.timer()).inParts).toBe(6);
    await gm.run('clock.set', { day: 1, partIndex: 0 });
    expect((await gm.timer()).inParts).toBe(6);
  });

  it('at a part comes once a day, even if a new day begins that part later', async () => {
    const gm = await onTheClock(CASE.replace("every: '@patience parts'", 'at: evening'));
    await gm.wait(3);
    await gm.set('slow', true);
    expect(await gm.fired()).toBe(1);
    await gm.wait(3);
    expect(await gm.fired()).toBe(2);
  });

  it('by the hour keeps the time that has passed', async () => {
    const gm = await onTheClock(CASE.replace('@patience parts', '@patience hours'));
    await gm.wait(1);
    await gm.set('patience', 7);
    expect(await gm.timer()).toMatchObject({ inSeconds: 3 * 3600, inParts: null });
  });

  it('that would come without end refuses the step', async () => {
    const gm = await onTheClock(`${CASE}      - time: 6 parts\n`);
    expect(await gm.refusal('clock.advance', { parts: 6 })).toContain('would never end');
    await gm.save(CASE.replace('- log: The enemy stirs', '- let: { quiet: 1 }'));
    expect(await gm.refusal('clock.advance', { parts: 100_000 })).toContain('Take a shorter step');
    expect(await gm.now()).toBe('1 morning 06:00');
  });

  it('is there from a campaign’s start', async () => {
    const gm = await aTable('drudgeons');
    expect((await gm.run('clock.view')).timers).toMatchObject([{ inParts: 6, recurs: true }]);
  });
});
