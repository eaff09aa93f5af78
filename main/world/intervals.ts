import { HOUR, TURN } from '../../shared/calendar.ts';
import { isHourly, SIX_PART_DAY } from '../../shared/days.ts';
import type { Length } from '../../shared/encounters.ts';
import type { Day } from '../../shared/ruleset.ts';
import { readClock, startOfPart } from './clock.ts';

/** Time counted in turns, hours or watches. Watches may differ in length, so half of one is half of whichever it is. */

const SECONDS = { turn: TURN, hour: HOUR };

const watchesIn = (shape: Day): Day => (isHourly(shape) ? SIX_PART_DAY : shape);

function unitsAt(shape: Day, time: number, unit: Length['unit']): number {
  if (unit !== 'watch') return time / SECONDS[unit];
  const watches = watchesIn(shape);
  const { day, partIndex, through } = readClock(watches, time);
  return (day - 1) * watches.parts.length + partIndex + through;
}

/** When so many of the unit, which need not be whole, have passed since `time`. */
export function afterLength(shape: Day, time: number, { count, unit }: Length): number {
  if (unit !== 'watch') return time + Math.round(count * SECONDS[unit]);
  const watches = watchesIn(shape);
  const reached = unitsAt(shape, time, unit) + count;
  const days = Math.floor(reached / watches.parts.length);
  const into = reached - days * watches.parts.length;
  const index = Math.floor(into);
  return startOfPart(watches, days + 1, index) + Math.round((into - index) * (watches.parts[index]?.seconds ?? 0));
}

/** How much of a length lies between two times: 1 for all of it. */
export function shareOf(shape: Day, from: number, to: number, { count, unit }: Length): number {
  return (unitsAt(shape, to, unit) - unitsAt(shape, from, unit)) / count;
}

/** When the next check comes, if `toward` of the time between two has been spent. */
export function nextCheck(shape: Day, time: number, { count, unit }: Length, toward: number): number {
  return afterLength(shape, time, { count: count * Math.max(0, 1 - toward), unit });
}
