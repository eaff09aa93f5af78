import { DAY, HOUR, NO_CALENDAR, type Calendar, type Sun, type SunlitDay } from '../../shared/calendar.ts';
import { wordDate } from '../../shared/dates.ts';
import { isHourly, SIX_PART_DAY, watchesOf, wrapped } from '../../shared/days.ts';
import type { Day } from '../../shared/ruleset.ts';
import { folded, hourAndMinute } from '../../shared/words.ts';
import type { Span } from '../engine/scene.ts';

/** Game time is whole seconds since the midnight before day 1. A day runs from the start of its first part. */

export { SIX_PART_DAY };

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
  let into = time - startsAt - (day - 1) * DAY;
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

/** How many parts begin after `from`, up to and at `to`. */
export function partsBetween(shape: Day, from: number, to: number): number {
  const [first, last] = [readClock(shape, from), readClock(shape, to)];
  return (last.day - first.day) * shape.parts.length + last.partIndex - first.partIndex;
}

function indexOfPart({ parts }: Day, name: string): number {
  return parts.findIndex((part) => folded(part.name) === folded(name));
}

/**
 * Where the clock stands once the day has a new shape: in the present part, or else the next that the new day has.
 * Neither the time nor the day's number ever goes back.
 */
export function timeUnder(shape: Day, former: Day, time: number): number {
  const { day, partIndex } = readClock(former, time);
  const earliest = Math.max(time, startOfPart(shape, day, 0));
  const { length } = former.parts;
  for (let at = partIndex; at < partIndex + length; at++) {
    const shared = indexOfPart(shape, former.parts[at % length]?.name ?? '');
    if (shared >= 0) return Math.max(earliest, startOfPart(shape, day + Math.floor(at / length), shared));
  }
  return afterParts(shape, earliest - 1, 1);
}

/** For a name that the day lacks: the part that begins nearest to the six-part day's of that name, or else the first. */
function partMeant(shape: Day, name: string): number {
  const own = indexOfPart(shape, name);
  const usual = watchesOf(SIX_PART_DAY)[indexOfPart(SIX_PART_DAY, name)];
  if (own >= 0 || !usual) return Math.max(0, own);
  const gaps = watchesOf(shape).map(({ at }) => Math.min(wrapped(at - usual.at, DAY), wrapped(usual.at - at, DAY)));
  return gaps.indexOf(Math.min(...gaps));
}

/** When a span that begins at `time` ends. */
export function endOf(shape: Day, time: number, span: Span): number {
  if ('seconds' in span) return time + span.seconds;
  if ('parts' in span) return span.parts > 0 ? afterParts(shape, time, span.parts) : time;
  // Plain hours have no morning, and their first is midnight.
  if (isHourly(shape) && indexOfPart(shape, span.until) < 0) return endOf(SIX_PART_DAY, time, span);
  const { length } = shape.parts;
  const wanted = partMeant(shape, span.until);
  return afterParts(shape, time, (wanted - readClock(shape, time).partIndex + length) % length || length);
}

/** How long it takes to cross a cell: an average part of the day. Plain hours are not parts in that sense. */
export function crossingSeconds(shape: Day): number {
  return Math.round(DAY / (isHourly(shape) ? SIX_PART_DAY : shape).parts.length);
}

/** "Day 2, noon 10:00", or by a calendar "12 Thaw, noon 10:00". */
export function wordTime(shape: Day, time: number, calendar: Calendar = NO_CALENDAR): string {
  const { day, part, timeOfDay } = readClock(shape, time);
  // An old log line can be from before the first day's start, once that has been moved.
  return `${wordDate(calendar, Math.max(day, 1))}, ${isHourly(shape) ? '' : `${part} `}${hourAndMinute(timeOfDay)}`;
}

/** Sunrise and sunset, in seconds since midnight. */
export function sunOf({ sun }: SunlitDay): Sun {
  return sun ?? { rises: 6 * HOUR, sets: 18 * HOUR };
}

/** The next time that the clock shows `timeOfDay`: never now. */
function nextAt(time: number, timeOfDay: number): number {
  return time + ((timeOfDay - (time % DAY) + DAY) % DAY || DAY);
}

export const nextDawn = (shape: SunlitDay, time: number): number => nextAt(time, sunOf(shape).rises);
export const nextDusk = (shape: SunlitDay, time: number): number => nextAt(time, sunOf(shape).sets);

/** From the moment of sunset until that of sunrise. */
export function isNight(shape: SunlitDay, time: number): boolean {
  return nextDawn(shape, time) < nextDusk(shape, time);
}
