import { z } from 'zod';
import { DAY, LONGEST_MONTH, MOST_SEGMENTS, PHASES } from '../calendar.ts';
import type { ClockView, DiaryDay, Jumped } from '../views/clock.ts';
import { change, query } from './define.ts';
import { Id, Name, Nothing, Prose, Word } from './parts.ts';

const A_CENTURY = 100 * 365 * DAY;
const Seconds = z.int().min(1).max(A_CENTURY);
const DayNumber = z.int().min(1).max(1_000_000);
const TimeOfDay = z.int().min(0).lt(DAY);
const Index = z.int().min(0);
const Moment = z.strictObject({ day: DayNumber, at: TimeOfDay });

const DayOfMonth = z
  .int()
  .min(1)
  .max(LONGEST_MONTH + 1);

const When = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('after'), seconds: Seconds }),
  Moment.extend({ kind: z.literal('on') }),
  z.strictObject({ kind: z.literal('every'), seconds: Seconds, first: Moment.optional() }),
  z.strictObject({ kind: z.literal('weekly'), weekday: Index, at: TimeOfDay }),
  z.strictObject({ kind: z.literal('monthly'), day: DayOfMonth, at: TimeOfDay }),
  z.strictObject({ kind: z.literal('yearly'), month: Index, day: DayOfMonth, at: TimeOfDay }),
  z.strictObject({ kind: z.literal('moon'), moon: Index, phase: z.enum(PHASES), at: TimeOfDay }),
]);

const Month = z.strictObject({
  name: Name,
  days: z.int().min(1).max(LONGEST_MONTH),
  leapEvery: z.int().min(2).max(1000).optional(),
});
const Moon = z.strictObject({ name: Name, period: z.number().min(4).max(10_000), fullOn: z.int().min(-2e6).max(2e6) });

export type DayAndPart = { day: number; part: string };

export const clockCommands = {
  'clock.view': query<ClockView>()(() => Nothing),
  'clock.advance': change<DayAndPart>()(() => z.strictObject({ parts: z.int().min(1).max(100_000) }), {
    public: 'Moves the clock on to the start of a later part of the day. What falls due on the way happens.',
  }),
  'clock.spend': change()(() => z.strictObject({ seconds: Seconds })),
  /** `event` is the next due thing that there is word of. With `stop`, any jump ends at the first such. */
  'clock.jump': change<Jumped>()(() =>
    z.strictObject({
      to: z.union([z.enum(['dawn', 'dusk', 'event']), Moment, z.strictObject({ seconds: Seconds })]),
      stop: z.boolean().default(false),
    }),
  ),
  /** Corrects the clock by hand, forwards or back. */
  'clock.set': change()(() => z.union([z.strictObject({ day: DayNumber, partIndex: Index }), Moment])),
  /** The first watch begins the day. Without `watches`, the day keeps its parts. */
  'clock.setDay': change()(() =>
    z.strictObject({
      watches: z
        .array(z.strictObject({ name: Name, at: TimeOfDay }))
        .min(1)
        .max(48)
        .optional(),
      sun: z.strictObject({ rises: TimeOfDay, sets: TimeOfDay }).optional(),
    }),
  ),
  'calendar.set': change()(() =>
    z.strictObject({
      months: z.array(Month).max(100),
      weekdays: z.array(Name).max(20),
      moons: z.array(Moon).max(8),
      era: Word,
      today: z.strictObject({ year: z.int().min(-1e6).max(1e6), month: Index, day: DayOfMonth, weekday: Index }),
    }),
  ),
  'calendar.days': query<DiaryDay[]>()(() => z.strictObject({ from: z.int(), days: DayOfMonth })),
  'timer.add': change()(() => z.strictObject({ label: Name, seconds: Seconds })),
  /** Adds a timer or an event, or with `id` edits one. An edit with no `when` leaves it due as it was. */
  'timer.save': change()(() =>
    z.strictObject({
      id: Id.optional(),
      label: Name,
      when: When.optional(),
      note: Prose.default(''),
      tableId: Id.nullable().default(null),
      hidden: z.boolean().default(false),
    }),
  ),
  'timer.cancel': change()(() => z.strictObject({ id: Id })),
  /** `every` is the seconds that fill a segment, or null if only the GM does. */
  'progress.save': change()(() =>
    z.strictObject({
      id: Id.optional(),
      name: Name,
      segments: z.int().min(2).max(MOST_SEGMENTS),
      every: Seconds.nullable().default(null),
      hidden: z.boolean().default(false),
    }),
  ),
  'progress.tick': change()(() => z.strictObject({ id: Id, by: z.int().min(-MOST_SEGMENTS).max(MOST_SEGMENTS) })),
  'progress.remove': change()(() => z.strictObject({ id: Id })),
  'scene.start': change()(() => Nothing),
  'session.start': change()(() => Nothing),
};
