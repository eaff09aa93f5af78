import type { SunlitDay } from '../../shared/calendar.ts';
import type { Going, Pace, Percent, Weather } from '../../shared/travel.ts';
import type { Ask } from '../engine/ask.ts';
import { crossingSeconds, nextDawn, nextDusk } from './clock.ts';
import type { Footing } from './land.ts';

/** All that decides how long a leg takes, but for the ground. */
export type Conditions = { day: SunlitDay; going: Going; pace: Pace; weather: Weather | null; mounts?: Percent };

type Sums = Pick<Ask, 'figure' | 'plus' | 'minus' | 'equals'>;

const HALF_A_DAY = 12 * 3600;

const UNLOGGED: Sums = {
  figure: (_label, figure) => figure,
  plus: (_label, by) => by,
  minus: (_label, size) => size,
  equals: (_name, sum) => sum,
};

function cellSeconds({ day, going }: Conditions): number {
  return going.cellSeconds ?? crossingSeconds(day);
}

/** Where a cell takes more than half a day, the nights are already counted in. */
export function haltsAtNight(conditions: Conditions): boolean {
  return conditions.going.haltsAtNight && cellSeconds(conditions) <= HALF_A_DAY;
}

/** The seconds that are left of a leg, of which the share `done` is behind. Given `ask`, the log gets the sum. */
export function legSeconds(conditions: Conditions, footing: Footing, done: number, sums: Sums = UNLOGGED): number {
  const { going, pace, weather, mounts = 100 } = conditions;
  const base = cellSeconds(conditions);
  const [unit, word] = base % 60 === 0 && base >= 600 ? [60, 'minutes'] : [1, 'seconds'];
  const factors: [string, Percent][] = [
    [footing.name || 'bare ground', footing.percent],
    ['diagonal', footing.diagonal],
    [`${pace} pace`, going.paces[pace]],
    ['mounts', mounts],
    [weather?.name.toLowerCase() ?? '', weather?.percent ?? 100],
  ];
  let sum = sums.figure(word, base / unit, ['one cell']);
  for (const [index, [label, percent]] of factors.entries()) {
    const by = Math.round((sum * percent) / 100) - sum;
    if (percent < 100) sum -= sums.minus(label, 0 - by, [`${percent}%`]);
    else if (percent > 100 || index === 0) sum += sums.plus(label, by, [`${percent}%`]);
  }
  if (done > 0) sum -= sums.minus('already walked', Math.round(sum * done));
  return unit * sums.equals('time taken', sum, { atLeast: 0 });
}

/** When so much walking is over, if the party rests from each dusk to the next dawn, beginning with `dusk`. */
export function arrivalCamping(
  day: SunlitDay,
  from: number,
  walking: number,
  dusk = nextDusk(day, from),
): { time: number; nights: number } {
  const left = walking - (dusk - from);
  if (left <= 0) return { time: from + walking, nights: 0 };
  const dawn = nextDawn(day, dusk);
  const daylight = nextDusk(day, dawn) - dawn;
  const wholeDays = Math.ceil(left / daylight) - 1;
  return { time: dawn + wholeDays * 2 * HALF_A_DAY + left - wholeDays * daylight, nights: wholeDays + 1 };
}
