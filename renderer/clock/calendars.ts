import type { Calendar } from '../../shared/calendar.ts';

type Pattern = Pick<Calendar, 'months' | 'weekdays'> & { moons: { name: string; period: number }[] };

const words = (text: string): string[] => text.split(' ');
const EARTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Calendars to start from. */
export const PATTERNS: Record<string, Pattern> = {
  'Twelve even months': {
    months: words('Deepwinter Thaw Seedtime Rains Blossom Highsun Haymaking Harvest Vintage Leaffall Mists Frost').map(
      (name) => ({ name, days: 28 }),
    ),
    weekdays: words('Hearthday Fieldday Wellday Forgeday Marketday Feastday Restday'),
    moons: [{ name: 'Moon', period: 28 }],
  },
  'Earth’s': {
    months: words('January February March April May June July August September October November December').map(
      (name, index) => ({ name, days: EARTH_DAYS[index] ?? 30, ...(index === 1 && { leapEvery: 4 }) }),
    ),
    weekdays: words('Monday Tuesday Wednesday Thursday Friday Saturday Sunday'),
    moons: [{ name: 'Moon', period: 29.53 }],
  },
  None: { months: [], weekdays: [], moons: [] },
};
