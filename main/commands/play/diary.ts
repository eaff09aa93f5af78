import { NO_CALENDAR, type Calendar, type CalendarEvent, type When } from '../../../shared/calendar.ts';
import { momentOf, timeAt } from '../../../shared/days.ts';
import type { Day } from '../../../shared/ruleset.ts';
import { campaignIn, timeIn, type TimerRow } from '../../campaign/records.ts';
import { dayUnder, dueAfter, repeats, repeatUnder, type Reckoning } from '../../world/schedule.ts';
import type { Changing, Ruled } from '../context.ts';
import { rollIfAble } from './tables.ts';

/** The GM's own timers and events. Each is one timer, which a repeating one moves on as it runs out. */

type OwnTimer = TimerRow & { event: CalendarEvent };

export function reckoningOf({ records }: Ruled): Reckoning {
  const { day, timekeeping } = campaignIn(records);
  return { shape: day, calendar: timekeeping.calendar ?? NO_CALENDAR };
}

function ownTimers({ records }: Ruled): OwnTimer[] {
  return records.timers.all().filter((timer): timer is OwnTimer => Boolean(timer.event));
}

function move({ records }: Ruled, { id, event }: OwnTimer, when: When, due: number): void {
  records.timers.update(id, { due, event: { ...event, when } });
}

export function happen(context: Changing, { id, label, due }: TimerRow, { when, note, tableId }: CalendarEvent): void {
  const { records, ask } = context;
  if (repeats(when)) records.timers.update(id, { due: dueAfter(reckoningOf(context), when, due) });
  else records.timers.delete({ id });

  ask.line('event', when.kind === 'after' ? `Time is up: ${label}` : label);
  if (note) ask.step({ kind: 'note', text: note });
  const whyNot = tableId !== null && rollIfAble(context, tableId);
  if (whyNot) ask.step(whyNot);
}

/** After the clock has been set back, what repeats comes at its next chance, and no timer outlasts its length. */
export function rewindDiary(context: Ruled): void {
  const time = timeIn(context.records);
  for (const timer of ownTimers(context)) {
    const { when } = timer.event;
    if (repeats(when)) move(context, timer, when, dueAfter(reckoningOf(context), when, time));
    else if (when.kind === 'after') move(context, timer, when, Math.min(timer.due, time + when.seconds));
  }
}

/** After the day has changed from `former`, an event keeps its date and hour, unless they are now past. */
export function fitDiaryToDay(context: Ruled, former: Day): void {
  const { day: shape, time } = campaignIn(context.records);
  for (const timer of ownTimers(context)) {
    const { when } = timer.event;
    if (when.kind === 'after') continue;
    if (when.kind === 'every') {
      move(context, timer, { ...when, first: when.first && momentOf(shape, timeAt(former, when.first)) }, timer.due);
      continue;
    }
    const kept = timeAt(shape, momentOf(former, timer.due));
    const due = kept > time ? kept : timer.due;
    move(context, timer, when.kind === 'on' ? { kind: 'on', ...momentOf(shape, due) } : when, due);
  }
}

/** After the calendar has changed from `former`, an event keeps its date if that is still to come, or else its day. */
export function fitDiaryToCalendar(context: Changing, former: Calendar): void {
  const time = timeIn(context.records);
  const reckoning = reckoningOf(context);
  const { shape, calendar } = reckoning;
  for (const timer of ownTimers(context)) {
    const { when } = timer.event;
    if (when.kind === 'after' || when.kind === 'every') continue;
    const fitted =
      when.kind === 'on'
        ? { ...when, day: dayUnder(calendar, former, when.day, momentOf(shape, time).day) }
        : repeatUnder(calendar, former, when);
    if (fitted) {
      const due = dueAfter(reckoning, fitted, time);
      if (due > time) move(context, timer, fitted, due);
      continue;
    }
    move(context, timer, { kind: 'on', ...momentOf(shape, timer.due) }, timer.due);
    const line = context.ask.line('edit', `${timer.label} comes only once more: the calendar has lost what it went by`);
    if (timer.hidden) line.secret = true;
  }
}
