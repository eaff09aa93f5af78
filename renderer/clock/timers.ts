import { DAY, HOUR, MINUTE, TURN } from '../../shared/calendar.ts';
import type { ClockView, ProgressView, TimerView } from '../../shared/views/clock.ts';
import { counted, duration } from '../../shared/words.ts';

/** "in 3 parts", "in 2 h". */
export function wordWait({ inParts, inSeconds }: TimerView): string {
  return `in ${inParts === null ? duration(inSeconds) : counted(inParts, 'part')}`;
}

/** A dialog that the clock opens. With no timer or progress clock, it makes a new one. */
export type Opening =
  | { kind: 'calendar' }
  | { kind: 'timer'; timer?: TimerView; day?: number }
  | { kind: 'progress'; progress?: ProgressView };

export const PRESETS = [
  { name: 'Torch', label: 'Torch burns out', seconds: HOUR },
  { name: 'Lantern', label: 'Lantern runs dry', seconds: 4 * HOUR },
  { name: 'Spell', label: 'Spell ends', seconds: TURN },
  { name: 'Poison', label: 'Poison takes hold', seconds: 3 * TURN },
];

/** Shortest first, but for rounds, which are as long as the game says. */
export function unitsOf({ roundSeconds, calendar }: ClockView): Record<string, number> {
  return {
    seconds: 1,
    ...(roundSeconds > 0 && { rounds: roundSeconds }),
    minutes: MINUTE,
    turns: TURN,
    hours: HOUR,
    days: DAY,
    weeks: (calendar.weekdays.length || 7) * DAY,
  };
}

/** Reads "18:30", "1830", "6" or "6.30 pm" as seconds since midnight. */
export function readTimeOfDay(text: string): number | null {
  const match = /^(\d{1,2})[:.h]?(\d\d)?\s*(?:([ap])m?)?$/.exec(text.trim().toLowerCase());
  if (!match) return null;
  const [hour, minute, half] = [Number(match[1]), Number(match[2] ?? 0), match[3]];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour * 60 + minute > 24 * 60)) return null;
  return ((half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * HOUR + minute * MINUTE) % DAY;
}
