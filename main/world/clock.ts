import { hourAndMinute } from '../../shared/words.ts';

/** Game time is whole seconds since the midnight before day 1. A day runs from the start of its first part. */
export type DayPart = { name: string; seconds: number };
export type Day = { startsAt: number; parts: DayPart[] };

const HOUR = 3600;
const DAY = 24 * HOUR;

export const SIX_PART_DAY: Day = {
  startsAt: 6 * HOUR,
  parts: ['morning', 'noon', 'afternoon', 'evening', 'midnight', 'pre-dawn'].map((name) => ({
    name,
    seconds: 4 * HOUR,
  })),
};

export type ClockReading = {
  day: number;
  partIndex: number;
  part: string;
  /** How much of the part has passed, from 0 to 1. */
  through: number;
  timeOfDay: number;
};

export function readClock({ startsAt, parts }: Day, time: number): ClockReading {
  const day = Math.floor((time - startsAt) / DAY) + 1;
  let into = (time - startsAt) % DAY;
  for (const [partIndex, { name, seconds }] of parts.entries()) {
    if (into < seconds) return { day, partIndex, part: name, through: into / seconds, timeOfDay: time % DAY };
    into -= seconds;
  }
  throw new Error('The parts of the day do not add up to a day.');
}

export function startOfPart({ startsAt, parts }: Day, day: number, partIndex: number): number {
  return startsAt + (day - 1) * DAY + parts.slice(0, partIndex).reduce((sum, part) => sum + part.seconds, 0);
}

/** The start of the part that comes so many after the present one. */
export function afterParts(shape: Day, time: number, count: number): number {
  const { day, partIndex } = readClock(shape, time);
  const reached = partIndex + count;
  return startOfPart(shape, day + Math.floor(reached / shape.parts.length), reached % shape.parts.length);
}

/** How long it takes to cross a cell: an average part of the day. */
export function crossingSeconds({ parts }: Day): number {
  return Math.round(DAY / parts.length);
}

/** "Day 2, noon 10:00". */
export function wordTime(shape: Day, time: number): string {
  const { day, part, timeOfDay } = readClock(shape, time);
  return `Day ${day}, ${part} ${hourAndMinute(timeOfDay)}`;
}
