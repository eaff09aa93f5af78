import { DAY, HOUR } from '../../shared/calendar.ts';
import { wrapped } from '../../shared/days.ts';
import type { ClockView } from '../../shared/views/clock.ts';

export type Sky = Pick<ClockView, 'night' | 'sun' | 'timeOfDay' | 'lightChangesIn'>;

const sinceLightChanged = ({ night, sun, timeOfDay }: Sky): number =>
  wrapped(timeOfDay - (night ? sun.sets : sun.rises), DAY);

/** How much of the daylight, or of the night, has passed: from 0 to 1. */
export function throughLight(clock: Sky): number {
  return sinceLightChanged(clock) / (sinceLightChanged(clock) + clock.lightChangesIn);
}

/** By the sun and not by the part's name, so that any division of the day is lit rightly. */
export function tintOf(clock: Sky): string {
  const [early, late] = [sinceLightChanged(clock) < 2 * HOUR, clock.lightChangesIn <= 2 * HOUR];
  if (clock.night) return early ? 'dusk' : late ? 'twilight' : 'night';
  return early ? 'dawn' : late ? 'dusk' : 'day';
}
