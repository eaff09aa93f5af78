import { PHASES, type Calendar, type CalendarDate, type Moon, type Phase, type When } from './calendar.ts';
import { wrapped } from './days.ts';
import { duration, hourAndMinute } from './words.ts';

/** A bare `day` is a day of the campaign, from 1. Whatever gives or takes a date needs a calendar with months. */

type Year = Pick<Calendar, 'months'>;

export function daysInMonth({ months }: Year, year: number, month: number): number {
  const { days = 0, leapEvery } = months[month] ?? {};
  return days + (leapEvery && year % leapEvery === 0 ? 1 : 0);
}

/** Days since year 0 began. */
function serialOf(calendar: Year, { year, month, day }: CalendarDate): number {
  return calendar.months.reduce(
    (sum, { days, leapEvery }, index) =>
      sum +
      days * year +
      (leapEvery ? Math.ceil(year / leapEvery) : 0) +
      (index < month ? daysInMonth(calendar, year, index) : 0),
    day - 1,
  );
}

/** A day that its month lacks becomes the month's last. */
export function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  const day = Math.min(date.day, daysInMonth(calendar, date.year, date.month));
  return calendar.anchor.day + serialOf(calendar, { ...date, day }) - serialOf(calendar, calendar.anchor.date);
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const { months, anchor } = calendar;
  if (months.length === 0) throw new Error('A calendar with no months has no dates.');
  const serial = serialOf(calendar, anchor.date) + day - anchor.day;
  const startOf = (year: number): number => serialOf(calendar, { year, month: 0, day: 1 });
  const meanYear = months.reduce((sum, { days, leapEvery }) => sum + days + (leapEvery ? 1 / leapEvery : 0), 0);
  let year = Math.floor(serial / meanYear) + 1;
  while (startOf(year) > serial) year--;
  let [month, into] = [0, serial - startOf(year)];
  while (into >= daysInMonth(calendar, year, month)) into -= daysInMonth(calendar, year, month++);
  return { year, month, day: into + 1 };
}

export function weekdayOf({ weekdays, anchor }: Calendar, day: number): number {
  return wrapped(anchor.weekday + day - anchor.day, weekdays.length || 1);
}

/** The first day, from `day` on, that is nearest to the moon's being in this phase. */
export function nextPhase({ period, fullOn }: Moon, phase: Phase, day: number): number {
  const once = fullOn + (PHASES.indexOf(phase) / 4 - 0.5) * period;
  let cycle = Math.floor((day - once) / period) - 1;
  while (Math.round(once + cycle * period) < day) cycle++;
  return Math.round(once + cycle * period);
}

/** `age` runs from 0 (new) by 0.5 (full) to 1. `phase` is set on the one day of each of the four. */
export function moonOn(moon: Moon, day: number): { age: number; phase: Phase | null; words: string } {
  const phase = PHASES.find((other) => nextPhase(moon, other, day) === day);
  if (phase) return { age: PHASES.indexOf(phase) / 4, phase, words: phase };
  const age = wrapped((day - moon.fullOn) / moon.period + 0.5, 1);
  const words = `${age < 0.5 ? 'waxing' : 'waning'} ${Math.abs(age - 0.5) < 0.25 ? 'gibbous' : 'crescent'}`;
  return { age, phase: null, words };
}

/** "12 Thaw", or "Day 12". */
export function wordDate(calendar: Calendar, day: number): string {
  if (calendar.months.length === 0) return `Day ${day}`;
  const date = dateOf(calendar, day);
  return `${date.day} ${calendar.months[date.month]?.name}`;
}

export const wordYear = ({ era }: Calendar, year: number): string => `${year} ${era}`.trim();

/** "Wellday, 12 Thaw 412 AR". */
export function wordFullDate(calendar: Calendar, day: number): string {
  const weekday = calendar.weekdays[weekdayOf(calendar, day)];
  const year = calendar.months.length > 0 ? ` ${wordYear(calendar, dateOf(calendar, day).year)}` : '';
  return `${weekday ? `${weekday}, ` : ''}${wordDate(calendar, day)}${year}`;
}

/** "each Wellday at 08:00", "in 1 h". */
export function wordWhen(calendar: Calendar, when: When): string {
  if (when.kind === 'after') return `in ${duration(when.seconds)}`;
  if (when.kind === 'every') return `every ${duration(when.seconds)}`;
  const at = `at ${hourAndMinute(when.at)}`;
  switch (when.kind) {
    case 'on':
      return `on ${wordFullDate(calendar, when.day)} ${at}`;
    case 'weekly':
      return `each ${calendar.weekdays[when.weekday]} ${at}`;
    case 'monthly':
      return `on day ${when.day} of each month ${at}`;
    case 'yearly':
      return `each ${when.day} ${calendar.months[when.month]?.name} ${at}`;
    case 'moon':
      return `each ${when.phase} ${calendar.moons[when.moon]?.name} ${at}`;
  }
}
