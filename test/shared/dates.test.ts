import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { PATTERNS } from '../../renderer/clock/calendars.ts';
import { readTimeOfDay } from '../../renderer/clock/timers.ts';
import { NO_CALENDAR } from '../../shared/calendar.ts';
import { dateOf, dayOfDate, moonOn, wordFullDate } from '../../shared/dates.ts';

it('counts Earth’s calendar as JavaScript does, through the 1900s and 2000s', async () => {
  const anchor = { day: 1, date: { year: 2000, month: 0, day: 1 }, weekday: 5 };
  const calendar = { ...NO_CALENDAR, ...PATTERNS['Earth’s'], anchor };
  const property = fc.property(fc.integer({ min: -36_000, max: 36_000 }), (day) => {
    const date = new Date(Date.UTC(2000, 0, day));
    const name = (part) => date.toLocaleDateString('en', { timeZone: 'UTC', [part]: 'long' });
    expect(wordFullDate(calendar, day)).toBe(
      `${name('weekday')}, ${date.getUTCDate()} ${name('month')} ${date.getUTCFullYear()}`,
    );
  });
  await fc.assert(property, { seed: 1 });
});

it('turns a day into its date and back, in any calendar', async () => {
  const month = fc.record({
    name: fc.constant('M'),
    days: fc.integer({ min: 1, max: 40 }),
    leapEvery: fc.option(fc.integer({ min: 2, max: 9 }), { nil: undefined }),
  });
  const property = fc.property(
    fc.array(month, { minLength: 1 }),
    fc.integer({ min: -5000, max: 1e6 }),
    (months, day) => {
      const calendar = { ...NO_CALENDAR, months };
      expect(dayOfDate(calendar, dateOf(calendar, day))).toBe(day);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

it('takes a moon through its phases', () => {
  const moon = { name: 'Pale', period: 8, fullOn: 5 };
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => moonOn(moon, day).words).join(', ')).toBe(
    'new, waxing crescent, first quarter, waxing gibbous, full, waning gibbous, last quarter, waning crescent, new',
  );
  const days = Array.from({ length: 2953 }, (_, day) => moonOn({ ...moon, period: 29.53 }, day));
  expect(days.filter(({ phase }) => phase === 'full')).toHaveLength(100);
});

it('reads a typed time of day', () => {
  const hours = (texts) => texts.map(readTimeOfDay).map((seconds) => seconds && seconds / 3600);
  expect(hours(['6', '18:30', '630', '6.30 pm', '12am', '24:00'])).toEqual([6, 18.5, 6.5, 18.5, 0, 0]);
  expect(hours(['', 'noon', '25', '6:75', '13 pm'])).toEqual([null, null, null, null, null]);
});
