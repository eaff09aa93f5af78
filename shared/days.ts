import { DAY, HOUR, type Moment } from './calendar.ts';
import type { Day } from './ruleset.ts';
import { hourAndMinute } from './words.ts';

function evenDay(startsAt: number, names: string[]): Day {
  return { startsAt, parts: names.map((name) => ({ name, seconds: DAY / names.length })) };
}

export const SIX_PART_DAY = evenDay(6 * HOUR, ['morning', 'noon', 'afternoon', 'evening', 'midnight', 'pre-dawn']);

export const THREE_PART_DAY: Day = {
  startsAt: 6 * HOUR,
  parts: [
    { name: 'morning', seconds: 6 * HOUR },
    { name: 'afternoon', seconds: 6 * HOUR },
    { name: 'night', seconds: 12 * HOUR },
  ],
};

export const HOURLY_DAY = evenDay(
  0,
  Array.from({ length: 24 }, (_, hour) => hourAndMinute(hour * HOUR)),
);

export function isSameDay(one: Day, other: Day): boolean {
  return (
    one.startsAt === other.startsAt &&
    one.parts.length === other.parts.length &&
    one.parts.every(({ name, seconds }, at) => name === other.parts[at]?.name && seconds === other.parts[at].seconds)
  );
}

export const isHourly = (shape: Day): boolean => isSameDay(shape, HOURLY_DAY);

/** The remainder, never negative. */
export const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

/** The hours before a day's first part belong to the night of the day before. */
export function timeAt({ startsAt }: Day, { day, at }: Moment): number {
  return startsAt + (day - 1) * DAY + wrapped(at - startsAt, DAY);
}

export function momentOf({ startsAt }: Day, time: number): Moment {
  return { day: Math.floor((time - startsAt) / DAY) + 1, at: wrapped(time, DAY) };
}

/** A part of the day by the time at which it begins. It lasts until the next. */
export type Watch = { name: string; at: number };

export function watchesOf({ startsAt, parts }: Day): Watch[] {
  let end = startsAt;
  return parts.map(({ name, seconds }) => {
    end += seconds;
    return { name, at: (end - seconds) % DAY };
  });
}

/** The first watch begins the day, and the rest fall in by their times. */
export function dayOfWatches(watches: Watch[]): Day {
  const startsAt = watches[0]?.at ?? 0;
  const ordered = watches
    .map(({ name, at }) => ({ name, into: wrapped(at - startsAt, DAY) }))
    .sort((one, other) => one.into - other.into);
  return {
    startsAt,
    parts: ordered.map(({ name, into }, index) => ({ name, seconds: (ordered[index + 1]?.into ?? DAY) - into })),
  };
}
