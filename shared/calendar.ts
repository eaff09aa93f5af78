import type { Day } from './ruleset.ts';

export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const LONGEST_MONTH = 400;
export const MOST_SEGMENTS = 24;

/** In seconds since midnight. */
export type Sun = { rises: number; sets: number };
export type SunlitDay = Day & { sun?: Sun };

/** It has a day more in each year whose number `leapEvery` divides. */
type Month = { name: string; days: number; leapEvery?: number };

/** `period` is in days, and need not be whole. `fullOn` is any day of the campaign on which it is full. */
export type Moon = { name: string; period: number; fullOn: number };

export const PHASES = ['new', 'first quarter', 'full', 'last quarter'] as const;
export type Phase = (typeof PHASES)[number];

/** The month counts from 0, and the day of the month from 1. */
export type CalendarDate = { year: number; month: number; day: number };

/** Any of its lists may be empty. With no months, days go by their number in the campaign. */
export type Calendar = {
  months: Month[];
  weekdays: string[];
  moons: Moon[];
  /** Written after the year. */
  era: string;
  /** One day of the campaign, with its date and weekday. All others are counted from it. */
  anchor: { day: number; date: CalendarDate; weekday: number };
};

export const NO_CALENDAR: Calendar = {
  months: [],
  weekdays: [],
  moons: [],
  era: '',
  anchor: { day: 1, date: { year: 1, month: 0, day: 1 }, weekday: 0 },
};

/** `day` is the GM's choice, which holds whenever the rules have no day of their own. */
export type Timekeeping = { calendar: Calendar; day: Day };

/** A day of the campaign, and a time of day in seconds since midnight. */
export type Moment = { day: number; at: number };

export type When =
  | { kind: 'after'; seconds: number }
  | ({ kind: 'on' } & Moment)
  /** With no `first`, it first comes once its period has passed. */
  | { kind: 'every'; seconds: number; first?: Moment }
  | { kind: 'weekly'; weekday: number; at: number }
  | { kind: 'monthly'; day: number; at: number }
  | { kind: 'yearly'; month: number; day: number; at: number }
  | { kind: 'moon'; moon: number; phase: Phase; at: number };

export type CalendarEvent = { when: When; note: string; tableId: number | null };

/** A progress clock gains a segment every so many `seconds`, counted from the game time `since`. */
export type Ticking = { seconds: number; since: number };
