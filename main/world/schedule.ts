import type { Calendar, When } from '../../shared/calendar.ts';
import { dateOf, dayOfDate, nextPhase, weekdayOf } from '../../shared/dates.ts';
import { momentOf, timeAt, wrapped } from '../../shared/days.ts';
import type { Day } from '../../shared/ruleset.ts';
import { folded } from '../../shared/words.ts';

/** All that says when an event comes. */
export type Reckoning = { shape: Day; calendar: Calendar };

type ByCalendar = Extract<When, { kind: 'weekly' | 'monthly' | 'yearly' | 'moon' }>;

export const repeats = ({ kind }: When): boolean => kind !== 'after' && kind !== 'on';

/** What the event goes by and the calendar does not have, if anything. */
export function lacking({ weekdays, months, moons }: Calendar, when: When): string | null {
  if (when.kind === 'weekly' && when.weekday >= weekdays.length) return 'weekday';
  if (when.kind === 'monthly' && months.length === 0) return 'month';
  if (when.kind === 'yearly' && when.month >= months.length) return 'month';
  return when.kind === 'moon' && when.moon >= moons.length ? 'moon' : null;
}

function firstDayFrom(calendar: Calendar, when: ByCalendar, from: number): number {
  if (when.kind === 'weekly') return from + wrapped(when.weekday - weekdayOf(calendar, from), calendar.weekdays.length);
  if (when.kind === 'moon') {
    const moon = calendar.moons[when.moon];
    if (!moon) throw new Error('An event goes by a moon that the calendar lacks.');
    return nextPhase(moon, when.phase, from);
  }
  const today = dateOf(calendar, from);
  const date = { year: today.year, month: when.kind === 'yearly' ? when.month : today.month, day: when.day };
  if (dayOfDate(calendar, date) >= from) return dayOfDate(calendar, date);
  if (when.kind === 'yearly') return dayOfDate(calendar, { ...date, year: date.year + 1 });
  const month = (date.month + 1) % calendar.months.length;
  return dayOfDate(calendar, { ...date, month, year: date.year + (month === 0 ? 1 : 0) });
}

/** When it first comes after `time`. Only a date can lie in the past. */
export function dueAfter({ shape, calendar }: Reckoning, when: When, time: number): number {
  if (when.kind === 'after') return time + when.seconds;
  if (when.kind === 'on') return timeAt(shape, when);
  if (when.kind === 'every') {
    const first = when.first ? timeAt(shape, when.first) : time;
    return first > time ? first : time + when.seconds - ((time - first) % when.seconds);
  }
  const today = momentOf(shape, time).day;
  const from = timeAt(shape, { day: today, at: when.at }) > time ? today : today + 1;
  return timeAt(shape, { day: firstDayFrom(calendar, when, from), at: when.at });
}

type Named = { name: string } | string;

/** Where an entry of a list now stands: by its name, or between the same neighbours if it was renamed. Else null. */
export function placeAmong(next: Named[], former: Named[], index: number): number | null {
  const namesOf = (list: Named[]): string[] => list.map((one) => folded(typeof one === 'string' ? one : one.name));
  const [names, formerNames] = [namesOf(next), namesOf(former)];
  const found = names.indexOf(formerNames[index] ?? '');
  if (found >= 0) return found;
  const isKept = (name: string): boolean => names.includes(name) && formerNames.includes(name);
  const before = formerNames.slice(0, index).findLast(isKept);
  // The names after that neighbour which the other list lacks.
  const gapIn = (list: string[]): string[] => {
    const rest = list.slice(before === undefined ? 0 : list.indexOf(before) + 1);
    return rest.slice(0, rest.some(isKept) ? rest.findIndex(isKept) : undefined);
  };
  const [gone, come, name = ''] = [gapIn(formerNames), gapIn(names), formerNames[index]];
  const renamed =
    gone.length === come.length
      ? come[gone.indexOf(name)]
      : come.find((other) => other.includes(name) || name.includes(other));
  if (renamed !== undefined) return names.indexOf(renamed);
  return names.length === formerNames.length && !formerNames.includes(names[index] ?? '') ? index : null;
}

/** The day with the same date under a new calendar, as many years from today's. Failing that, the same day. */
export function dayUnder(calendar: Calendar, former: Calendar, day: number, today: number): number {
  if (calendar.months.length === 0 || former.months.length === 0) return day;
  const date = dateOf(former, day);
  const month = placeAmong(calendar.months, former.months, date.month);
  if (month === null) return day;
  const [was, is] = [dateOf(former, today), dateOf(calendar, today)];
  // To move today a little way across the turn of the year is not to number the years anew.
  const isNudged =
    Math.abs(is.year - was.year) === 1 &&
    Math.abs(is.month - was.month) * 2 > calendar.months.length &&
    is.year > was.year === is.month < was.month;
  return dayOfDate(calendar, { year: date.year + (isNudged ? 0 : is.year - was.year), month, day: date.day });
}

/** The same repetition in a new calendar's terms, or null if what it went by is gone. */
export function repeatUnder(calendar: Calendar, former: Calendar, when: When): When | null {
  switch (when.kind) {
    case 'weekly': {
      const weekday = placeAmong(calendar.weekdays, former.weekdays, when.weekday);
      return weekday === null ? null : { ...when, weekday };
    }
    case 'yearly': {
      const month = placeAmong(calendar.months, former.months, when.month);
      return month === null ? null : { ...when, month };
    }
    case 'moon': {
      const moon = placeAmong(calendar.moons, former.moons, when.moon);
      return moon === null ? null : { ...when, moon };
    }
    default:
      return lacking(calendar, when) ? null : when;
  }
}
