import { DAY, type CalendarEvent } from '../../../../shared/calendar.ts';
import { momentOf } from '../../../../shared/days.ts';
import type { ClockView, DiaryDay, DiaryEntry, TimerView } from '../../../../shared/views/clock.ts';
import { campaignIn, sceneIn, type TimerRow } from '../../../campaign/records.ts';
import { isNight, nextDawn, nextDusk, partsBetween, readClock, startOfPart, sunOf } from '../../../world/clock.ts';
import { dueAfter, repeats } from '../../../world/schedule.ts';
import type { Reading } from '../../context.ts';
import { reckoningOf } from '../../play/diary.ts';
import { progressOf, settled } from '../../play/progress.ts';
import { optionsOf, peacefulStage } from '../../play/scenes.ts';

/** A timer that has no tag is the GM's, even one that was saved with no event. */
export function ownEventOf({ event, tag, due }: TimerRow, time: number): CalendarEvent | null {
  return event ?? (tag === null ? { when: { kind: 'after', seconds: due - time }, note: '', tableId: null } : null);
}

function viewTimers(context: Reading): TimerView[] {
  const { day, time } = campaignIn(context.records);
  return context.records.timers.all({}, { by: 'due' }).map((timer) => {
    const { id, label, hidden, due, span } = timer;
    return {
      id,
      label,
      hidden,
      due: momentOf(day, due),
      inSeconds: due - time,
      inParts: span && 'parts' in span ? partsBetween(day, time, due) : null,
      recurs: span !== null,
      event: ownEventOf(timer, time),
      progressId: progressOf(context, timer)?.id ?? null,
    };
  });
}

/** Null where the GM may choose the day. */
export function dayRuledBy(context: Reading): string | null {
  return context.ruleset.day?.(optionsOf(context)) ? context.ruleset.info.name : null;
}

export function viewClock(context: Reading): ClockView {
  const { records, ruleset } = context;
  const { day: shape, time } = campaignIn(records);
  const { day, partIndex, through, timeOfDay } = readClock(shape, time);
  const { sessionId } = sceneIn(records);
  return {
    day,
    parts: shape.parts.map((part) => part.name),
    partIndex,
    through,
    timeOfDay,
    time,
    shape: { startsAt: shape.startsAt, parts: shape.parts },
    dayRuledBy: dayRuledBy(context),
    sun: sunOf(shape),
    night: isNight(shape, time),
    lightChangesIn: Math.min(nextDawn(shape, time), nextDusk(shape, time)) - time,
    roundSeconds: ruleset.fight.roundSeconds(peacefulStage(context, []).scene),
    calendar: reckoningOf(context).calendar,
    session: sessionId,
    scene: records.scenes.count({ sessionId }),
    timers: viewTimers(context),
    progress: records.progressClocks.all().map((stored) => {
      const { ticking, ...clock } = settled(stored, time);
      return { ...clock, every: ticking?.seconds ?? null };
    }),
  };
}

type Happened = { label: string; hidden: number; time: number; times: number };

/** What has happened on each of these days, and what is still to come. */
export function viewDays(context: Reading, from: number, days: number): DiaryDay[] {
  const { records } = context;
  const reckoning = reckoningOf(context);
  const start = startOfPart(reckoning.shape, from, 0);
  const timers = records.timers.all();
  const happened = records.log.select<Happened>(
    `SELECT replace(text, 'Time is up: ', '') AS label, max(secret) AS hidden, min(time) AS time, count(*) AS times FROM log
     WHERE kind = 'event' AND time >= ? AND time < ? GROUP BY CAST((time - ?) / ${DAY} AS INTEGER), text ORDER BY min(id)`,
    start,
    start + days * DAY,
    start,
  );

  return Array.from({ length: days }, (_, index) => {
    const [begins, ends] = [start + index * DAY, start + (index + 1) * DAY];
    const coming = timers.map(({ id, label, hidden, due, event }) => {
      const when = event && repeats(event.when) ? event.when : null;
      const time = when && due < begins ? dueAfter(reckoning, when, begins - 1) : due;
      const times = when?.kind === 'every' ? Math.ceil((ends - time) / when.seconds) : 1;
      return { label, hidden, time, times, timerId: id };
    });
    const entries = [...happened.map((line) => ({ ...line, hidden: line.hidden === 1, timerId: null })), ...coming]
      .filter(({ time }) => time >= begins && time < ends)
      .sort((one, other) => one.time - other.time)
      .map(({ time, ...entry }): DiaryEntry => ({ ...entry, at: time % DAY }));
    return { day: from + index, entries };
  });
}
