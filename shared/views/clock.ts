import type { Calendar, CalendarEvent, Moment, Sun } from '../calendar.ts';
import type { Day } from '../ruleset.ts';

export type ClockView = {
  day: number;
  /** The day's parts by name, in order, and which one it is now. */
  parts: string[];
  partIndex: number;
  /** How much of this part has passed, from 0 to 1. */
  through: number;
  /** Seconds since midnight. */
  timeOfDay: number;
  /** The campaign's count of seconds, against which a condition's end is set. */
  time: number;
  shape: Day;
  /** The game's name, if it has a day of its own, which the GM then cannot change. */
  dayRuledBy: string | null;
  sun: Sun;
  night: boolean;
  /** Until the sun next rises or sets. */
  lightChangesIn: number;
  roundSeconds: number;
  calendar: Calendar;
  session: number;
  scene: number;
  /** Soonest first. */
  timers: TimerView[];
  progress: ProgressView[];
};

export type TimerView = {
  id: number;
  label: string;
  due: Moment;
  inSeconds: number;
  /** Set for one that counts parts of the day. */
  inParts: number | null;
  hidden: boolean;
  /** An event of the rules, which comes again and again. */
  recurs: boolean;
  /** Set for one of the GM's own, which can be edited. */
  event: CalendarEvent | null;
  /** Set for the moment at which a progress clock will be full. */
  progressId: number | null;
};

export type ProgressView = {
  id: number;
  name: string;
  segments: number;
  filled: number;
  hidden: boolean;
  /** The seconds that fill a segment, if time does. */
  every: number | null;
};

/** `at` is the first of the `times` that it comes on its day. What has already happened has no timer. */
export type DiaryEntry = { label: string; hidden: boolean; at: number; times: number; timerId: number | null };

export type DiaryDay = { day: number; entries: DiaryEntry[] };

/** `stoppedShortOf` is where the jump was going, if something due ended it early. */
export type Jumped = { reached: Moment; stoppedShortOf: Moment | null };
