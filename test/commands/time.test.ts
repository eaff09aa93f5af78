import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endOf, nextDusk } from '../../main/world/clock.ts';
import { DAY, HOUR, PHASES, TURN } from '../../shared/calendar.ts';
import { wordFullDate } from '../../shared/dates.ts';
import { HOURLY_DAY, SIX_PART_DAY, THREE_PART_DAY, watchesOf } from '../../shared/days.ts';
import { hourAndMinute } from '../../shared/words.ts';
import { aTable } from '../support/table.ts';

const NOON = 12 * HOUR;
const [THAW, SUN, FROST] = [
  { name: 'Thaw', days: 10 },
  { name: 'Sun', days: 12 },
  { name: 'Frost', days: 8 },
];
const CALENDAR = {
  months: [THAW, SUN, FROST],
  weekdays: ['One', 'Two', 'Three', 'Four', 'Five'],
  moons: [{ name: 'Pale', period: 8, fullOn: 3 }],
  era: 'AR',
  today: { year: 412, month: 0, day: 1, weekday: 0 },
};

async function aTimekeeper(game = 'minimal-d6') {
  const gm = await aTable(game, { kit: false });
  await gm.run('calendar.set', CALENDAR);
  const view = () => gm.run('clock.view');
  const word = (calendar, day, at) => `${wordFullDate(calendar, day)} ${hourAndMinute(at)}`;
  return {
    ...gm,
    view,
    add: (label, when, more = {}) => gm.run('timer.save', { label, when, ...more }),
    jump: (to, stop = false) => gm.run('clock.jump', { to, stop }),
    useDay: (shape) => gm.run('clock.setDay', { watches: watchesOf(shape) }),
    entries: async () => (await gm.run('log.view', { lines: 5000 })).entries,
    async fired() {
      return (await this.entries()).filter(({ kind }) => kind === 'event').map(({ when, text }) => `${when} ${text}`);
    },
    async now() {
      const { day, timeOfDay } = await view();
      return `${day} ${hourAndMinute(timeOfDay)}`;
    },
    async coming() {
      const { timers, calendar } = await view();
      return Object.fromEntries(timers.map(({ label, due }) => [label, word(calendar, due.day, due.at)]));
    },
  };
}

describe('the day', () => {
  it('may be of three parts, of hours or of the GM’s watches, at the same hour', async () => {
    const gm = await aTimekeeper();
    await gm.useDay(THREE_PART_DAY);
    expect(await gm.run('clock.advance', { parts: 2 })).toEqual({ day: 1, part: 'night' });
    await gm.useDay(HOURLY_DAY);
    expect(await gm.run('clock.advance', { parts: 7 })).toEqual({ day: 2, part: '01:00' });
    const watches = [0, 20, 8].map((hour, at) => ({ name: ['middle', 'first', 'long'][at], at: hour * HOUR }));
    await gm.run('clock.setDay', { watches });
    expect([await gm.now(), (await gm.view()).parts]).toEqual(['2 01:00', ['middle', 'long', 'first']]);
  });

  it('never goes back to yesterday', async () => {
    const gm = await aTimekeeper();
    await gm.useDay(HOURLY_DAY);
    await gm.jump({ day: 2, at: 2 * HOUR });
    await gm.useDay(SIX_PART_DAY);
    expect(await gm.now()).toBe('2 06:00');
  });

  it('is the game’s while it has one, and then the GM’s again, under the same sun', async () => {
    const gm = await aTimekeeper();
    const sun = { rises: 8 * HOUR, sets: 16 * HOUR };
    await gm.run('clock.setDay', { watches: watchesOf(HOURLY_DAY), sun });
    await gm.run('ruleset.use', { id: 'drudgeons' });
    expect(await gm.view()).toMatchObject({ parts: { length: 6 }, sun });
    expect(await gm.refusal('clock.setDay', { watches: watchesOf(THREE_PART_DAY) })).toMatch(
      /Drudgeons.* has a day of its own/,
    );
    await gm.run('ruleset.use', { id: 'minimal-d6' });
    expect(await gm.view()).toMatchObject({ parts: { length: 24 }, sun, dayRuledBy: null });
  });

  it('takes encounter rules along when a watch is renamed', async () => {
    const gm = await aTable();
    const { cell } = await gm.run('travel.here');
    await gm.run('map.setRule', {
      mapId: cell.mapId,
      scope: { kind: 'map', target: '' },
      part: 'noon',
      tableId: (await gm.run('table.list'))[0].id,
    });
    await gm.run('clock.setDay', { watches: watchesOf(SIX_PART_DAY).with(1, { name: 'sext', at: NOON }) });
    expect(gm.exported().match(/"part":"\w+"/g)).toContain('"part":"sext"');
    expect(gm.exported()).not.toContain('"part":"noon"');
  });

  it('has the dusk and dawn that the GM sets', async () => {
    const gm = await aTimekeeper();
    await gm.run('clock.setDay', { sun: { rises: 4.5 * HOUR, sets: 21 * HOUR } });
    await gm.jump('dusk');
    expect([await gm.now(), (await gm.view()).night]).toEqual(['1 21:00', true]);
    await gm.jump('dawn');
    expect([await gm.now(), (await gm.view()).night]).toEqual(['1 04:30', false]);
  });
});

describe('events', () => {
  it('each come once, in order, at their own time', async () => {
    const gm = await aTimekeeper();
    await gm.add('Market', { kind: 'weekly', weekday: 1, at: 8 * HOUR });
    await gm.add('Howling', { kind: 'moon', moon: 0, phase: 'full', at: 2 * HOUR });
    await gm.add('Patrol', { kind: 'every', seconds: 3 * DAY });
    await gm.add('Wedding', { kind: 'on', day: 5, at: NOON });
    await gm.add('Torch', { kind: 'after', seconds: 6 * TURN });
    await gm.jump({ seconds: 7 * DAY });
    expect(await gm.fired()).toEqual([
      '1 Thaw, morning 07:00 Time is up: Torch',
      '2 Thaw, morning 08:00 Market',
      '3 Thaw, pre-dawn 02:00 Howling',
      '4 Thaw, morning 06:00 Patrol',
      '5 Thaw, noon 12:00 Wedding',
      '7 Thaw, morning 06:00 Patrol',
      '7 Thaw, morning 08:00 Market',
    ]);
  });

  it('come monthly, on the last day of a month too short, and yearly', async () => {
    const gm = await aTimekeeper();
    await gm.add('Rent', { kind: 'monthly', day: 11, at: NOON });
    await gm.add('Feast', { kind: 'yearly', month: 1, day: 2, at: NOON });
    const planned = await gm.run('calendar.days', { from: 1, days: 45 });
    await gm.jump({ seconds: 45 * DAY });
    const word = (days) => days.flatMap(({ day, entries }) => entries.map(({ label }) => `${day} ${label}`));
    expect(word(planned)).toEqual(['10 Rent', '12 Feast', '21 Rent', '30 Rent', '40 Rent', '42 Feast']);
    expect(word(await gm.run('calendar.days', { from: 1, days: 45 }))).toEqual(word(planned));
  });

  it('tell their note and roll their table, in secret if hidden', async () => {
    const gm = await aTable();
    const [{ id: tableId }] = await gm.run('table.list');
    const before = (await gm.run('log.view', { lines: 1 })).entries[0]?.id ?? 0;
    const when = { kind: 'every', seconds: HOUR };
    await gm.run('timer.save', { label: 'Spy', when, note: 'He is listening.', tableId, hidden: true });
    await gm.run('clock.jump', { to: 'event' });
    const lines = (await gm.run('log.view', { lines: 50 })).entries.filter(({ id }) => id > before);
    expect(lines.filter(({ secret }) => !secret).map(({ text }) => text)).toEqual(['Time passes: 1 h']);
    expect(lines[2]).toMatchObject({ text: 'Spy', steps: [{ text: 'He is listening.' }] });
    expect(lines.slice(3).flatMap(({ steps }) => steps.map(({ kind }) => kind))).toContain('roll');

    await gm.run('table.delete', { id: tableId });
    await gm.run('clock.jump', { to: 'event' });
    expect((await gm.log()).at(-1)).toContain('Its table has been deleted.');
  });

  it('are edited without losing their count', async () => {
    const gm = await aTimekeeper();
    await gm.run('timer.add', { label: 'Torch', seconds: HOUR });
    await gm.jump({ seconds: TURN });
    const [{ id }] = (await gm.view()).timers;
    await gm.run('timer.save', { id, label: 'Ada’s torch' });
    expect((await gm.view()).timers).toMatchObject([{ label: 'Ada’s torch', inSeconds: 5 * TURN }]);
    await gm.run('timer.save', { id, label: 'Torch', when: { kind: 'on', day: 11, at: NOON } });
    expect(await gm.coming()).toEqual({ Torch: 'One, 1 Sun 412 AR 12:00' });
  });

  it('keep their dates under a changed calendar or day', async () => {
    const gm = await aTimekeeper();
    await gm.add('Wedding', { kind: 'on', day: 13, at: 2 * HOUR });
    await gm.add('Market', { kind: 'weekly', weekday: 3, at: NOON });
    await gm.add('Howling', { kind: 'moon', moon: 0, phase: 'full', at: NOON });
    await gm.run('calendar.set', {
      ...CALENDAR,
      months: [THAW, { name: 'Rain', days: 20 }, SUN, FROST],
      weekdays: ['One', 'Four', 'Five'],
      moons: [],
      today: { ...CALENDAR.today, year: 90 },
    });
    const dates = {
      Market: 'Four, 2 Thaw 90 AR 12:00',
      Howling: 'Five, 3 Thaw 90 AR 12:00',
      Wedding: 'Five, 3 Sun 90 AR 02:00',
    };
    expect(await gm.coming()).toEqual(dates);
    expect((await gm.log()).at(-1)).toContain('Howling comes only once more');
    await gm.useDay(HOURLY_DAY);
    expect(await gm.coming()).toEqual(dates);
    await gm.jump({ seconds: 3 * DAY });
    expect(Object.keys(await gm.coming())).toEqual(['Market', 'Wedding']);
  });

  it('that repeat come at their next chance when the clock is set back', async () => {
    const gm = await aTimekeeper();
    await gm.add('Market', { kind: 'weekly', weekday: 1, at: NOON });
    await gm.add('Patrol', { kind: 'every', seconds: 3 * DAY });
    const coming = await gm.coming();
    await gm.jump({ seconds: 20 * DAY });
    await gm.run('clock.set', { day: 1, at: 7 * HOUR });
    expect(await gm.coming()).toEqual(coming);
  });
});

describe('a jump', () => {
  it('can stop at the first thing due, with all else that is due then, and carry on', async () => {
    const gm = await aTimekeeper();
    for (const [label, day] of [
      ['Duel', 3],
      ['Eclipse', 3],
      ['Trial', 5],
    ])
      await gm.add(label, { kind: 'on', day, at: NOON });
    const { stoppedShortOf } = await gm.jump({ seconds: 7 * DAY }, true);
    expect([await gm.now(), (await gm.fired()).length]).toEqual(['3 12:00', 2]);
    expect(await gm.jump(stoppedShortOf)).toEqual({ reached: stoppedShortOf, stoppedShortOf: null });
    expect([await gm.now(), (await gm.fired()).length]).toEqual(['8 06:00', 3]);
  });

  it('of a century fires each yearly event', async () => {
    const gm = await aTimekeeper();
    await gm.run('calendar.set', { ...CALENDAR, months: [{ name: 'Year', days: 365 }] });
    await gm.add('Feast', { kind: 'yearly', month: 0, day: 2, at: NOON });
    await gm.jump({ seconds: 100 * 365 * DAY });
    expect(await gm.fired()).toHaveLength(100);
  });

  it('comes to the same as many small ones', async () => {
    const gm = await aTimekeeper('drudgeons');
    const at = fc.nat(23).map((hour) => hour * HOUR);
    const seconds = fc.integer({ min: 5, max: 200 }).map((hours) => hours * HOUR);
    const of = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
    const day = fc.integer({ min: 2, max: 12 });
    const when = fc.oneof(
      of('after', { seconds }),
      of('every', { seconds }),
      of('on', { day, at }),
      of('weekly', { weekday: fc.nat(4), at }),
      of('monthly', { day, at }),
      of('yearly', { month: fc.nat(2), day, at }),
      of('moon', { moon: fc.constant(0), phase: fc.constantFrom(...PHASES), at }),
    );
    const undo = async (times) => {
      for (let done = 0; done < times; done++) await gm.run('history.undo');
    };
    const some = (arbitrary) => fc.array(arbitrary, { minLength: 2, maxLength: 6 });
    const property = fc.asyncProperty(some(when), seconds, some(seconds), async (whens, every, steps) => {
      for (const [index, one] of whens.entries()) await gm.add(`Event ${index}`, one);
      await gm.run('progress.save', { name: 'Doom', segments: 4, every });
      await gm.byDefaults('clock.jump', { to: { seconds: steps.reduce((sum, step) => sum + step) } });
      const atOnce = [await gm.fired(), await gm.view()];
      await undo(1);
      for (const step of steps) await gm.byDefaults('clock.jump', { to: { seconds: step } });
      expect([await gm.fired(), await gm.view()]).toEqual(atOnce);
      await undo(steps.length + whens.length + 1);
    });
    await fc.assert(property, { seed: 5, numRuns: 15 });
  });
});

describe('a progress clock', () => {
  async function withDoom(every) {
    const gm = await aTimekeeper();
    await gm.run('progress.save', { name: 'Doom', segments: 4, every, hidden: true });
    const [{ id }] = (await gm.view()).progress;
    const filled = async () => (await gm.view()).progress[0].filled;
    return { ...gm, id, filled, tick: (by) => gm.run('progress.tick', { id, by }) };
  }

  it('is ticked by hand, and tells once that it is full', async () => {
    const gm = await withDoom(null);
    for (const by of [3, -1, 5, 1]) await gm.tick(by);
    expect([await gm.filled(), await gm.fired()]).toEqual([4, ['1 Thaw, morning 06:00 The clock is full: Doom']]);
    expect((await gm.entries()).filter(({ text, secret }) => text.includes('Doom') && !secret)).toEqual([]);
  });

  it('is ticked by time and by hand together, and stops a jump only when full', async () => {
    const gm = await withDoom(DAY);
    await gm.jump({ seconds: 1.5 * DAY }, true);
    await gm.tick(1);
    expect(await gm.filled()).toBe(2);
    await gm.jump({ seconds: 7 * DAY }, true);
    expect([await gm.now(), await gm.filled(), (await gm.fired()).length]).toEqual(['4 06:00', 4, 1]);
    await gm.jump({ seconds: 3.5 * DAY });
    await gm.tick(-2);
    expect((await gm.view()).timers).toMatchObject([{ inSeconds: 2 * DAY }]);
  });

  it('keeps its segments when the time is set back, or its timer stopped', async () => {
    const gm = await withDoom(DAY);
    await gm.jump({ seconds: 2 * DAY });
    await gm.run('clock.set', { day: 1, partIndex: 0 });
    const { timers } = await gm.view();
    expect([await gm.filled(), timers[0].inSeconds]).toEqual([2, 2 * DAY]);
    await gm.run('timer.cancel', { id: timers[0].id });
    await gm.jump({ seconds: 5 * DAY });
    expect(await gm.filled()).toBe(2);
  });
});

it('takes back each change of time in one step', async () => {
  const gm = await aTimekeeper();
  for (const [name, input] of [
    ['timer.save', { label: 'Market', when: { kind: 'weekly', weekday: 1, at: NOON } }],
    ['progress.save', { name: 'Doom', segments: 4, every: DAY }],
    ['progress.tick', { id: 1, by: 1 }],
    ['clock.jump', { to: { seconds: 7 * DAY } }],
    ['clock.setDay', { watches: watchesOf(HOURLY_DAY), sun: { rises: HOUR, sets: NOON } }],
    ['calendar.set', { ...CALENDAR, weekdays: [] }],
    ['clock.set', { day: 2, at: 0 }],
    ['progress.remove', { id: 1 }],
  ]) {
    const before = gm.exported();
    await gm.run(name, input);
    const after = gm.exported();
    await gm.run('history.undo');
    expect([gm.exported(), after === before], name).toEqual([before, false]);
    await gm.run('history.redo');
    expect(gm.exported(), name).toBe(after);
  }
});

it('names what is wrong with a day, a calendar, an event or a jump', async () => {
  const gm = await aTimekeeper();
  const before = gm.exported();
  for (const [name, input, message] of [
    [
      'clock.setDay',
      {
        watches: [
          { name: 'a', at: 0 },
          { name: 'b', at: 0 },
        ],
      },
      'Two watches begin at “00:00”.',
    ],
    ['clock.setDay', { sun: { rises: 0, sets: 0 } }, 'The sun cannot set as it rises.'],
    ['calendar.set', { ...CALENDAR, months: [THAW, THAW] }, 'Two months are called “Thaw”.'],
    [
      'calendar.set',
      { ...CALENDAR, today: { ...CALENDAR.today, day: 11 } },
      'Today cannot be 11 Thaw, as that month has 10 days.',
    ],
    [
      'timer.save',
      { label: 'a', when: { kind: 'on', day: 1, at: 6 * HOUR } },
      'One, 1 Thaw 412 AR at 06:00 has already come.',
    ],
    [
      'timer.save',
      { label: 'a', when: { kind: 'moon', moon: 1, phase: 'new', at: 0 } },
      'The calendar has no such moon.',
    ],
    ['clock.jump', { to: 'event' }, 'Nothing is due: there is no timer or event to wait for.'],
  ]) {
    expect(await gm.refusal(name, input)).toBe(message);
  }
  expect(gm.exported()).toBe(before);
});

it('a timer never has more than its length left, when the clock is set back', async () => {
  const gm = await aTimekeeper();
  await gm.run('timer.add', { label: 'Siege', seconds: 3 * DAY });
  await gm.run('clock.spend', { seconds: DAY });
  await gm.run('timer.add', { label: 'Candle', seconds: HOUR });
  await gm.run('clock.set', { day: 1, partIndex: 0 });
  expect((await gm.view()).timers).toMatchObject([
    { label: 'Candle', inSeconds: HOUR },
    { label: 'Siege', inSeconds: 3 * DAY },
  ]);
});

it.each([
  [{ Night: 0, Day: 6, Evening: 18 }, 6],
  [{ First: 20, Middle: 0, 'Morning watch': 4, Forenoon: 8, Afternoon: 12, Dog: 16 }, 4],
  [{ Light: 8, Dark: 20 }, 8],
])('a night’s rest ends in the morning, under the watches %o', async (hours, ends) => {
  const gm = await aTable();
  await gm.run('clock.setDay', { watches: Object.entries(hours).map(([name, at]) => ({ name, at: at * HOUR })) });
  const { shape, time } = await gm.run('clock.view');
  const dusk = nextDusk(shape, time);
  expect(endOf(shape, dusk, { until: 'morning' }) - dusk).toBe((6 + ends) * HOUR);
});

describe('an event keeps its date', () => {
  const dueOf = async (gm) => {
    const { calendar, timers } = await gm.view();
    return wordFullDate(calendar, timers[0].due.day);
  };

  it.each([
    ['Summer', [THAW, { ...SUN, name: 'Summer' }, FROST, { name: 'Feast', days: 1 }]],
    ['Sunning', [THAW, { name: 'Feast', days: 1 }, { ...SUN, name: 'Sunning' }, FROST]],
  ])('when its month becomes %s as another is added', async (name, months) => {
    const gm = await aTimekeeper();
    await gm.run('timer.save', { label: 'Fair', when: { kind: 'yearly', month: 1, day: 10, at: NOON } });
    await gm.run('calendar.set', { ...CALENDAR, months });
    expect(await dueOf(gm)).toContain(`10 ${name} 412`);
    expect((await gm.view()).timers[0].event.when.kind).toBe('yearly');
  });

  it('when today is corrected across New Year', async () => {
    const gm = await aTimekeeper();
    await gm.run('calendar.set', { ...CALENDAR, today: { year: 412, month: 2, day: 7, weekday: 0 } });
    await gm.run('timer.save', { label: 'Fair', when: { kind: 'on', day: 7, at: NOON } });
    expect(await dueOf(gm)).toContain('5 Thaw 413');
    await gm.run('calendar.set', { ...CALENDAR, today: { year: 413, month: 0, day: 1, weekday: 0 } });
    expect(await dueOf(gm)).toContain('5 Thaw 413');
  });
});
