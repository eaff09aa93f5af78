import { timeIn, type TimerRow } from '../../campaign/records.ts';
import type { ProgressClockRow } from '../../campaign/rows-of/time.ts';
import type { Changing, Ruled } from '../context.ts';

/** What time has filled of a progress clock is worked out on reading. Only its becoming full has a timer. */

const TAG = 'progress clock ';

/** The clock with the segments that have been filled by `time`. A full one counts no time. */
export function settled(clock: ProgressClockRow, time: number): ProgressClockRow {
  const { segments, ticking } = clock;
  if (!ticking) return clock;
  const ticks = Math.floor((time - ticking.since) / ticking.seconds);
  const filled = Math.min(segments, clock.filled + ticks);
  const since = filled === segments ? time : ticking.since + ticks * ticking.seconds;
  return { ...clock, filled, ticking: { ...ticking, since } };
}

export function progressOf({ records }: Ruled, { tag }: TimerRow): ProgressClockRow | undefined {
  return tag?.startsWith(TAG) ? records.progressClocks.get(Number(tag.slice(TAG.length))) : undefined;
}

export function saveProgress({ records }: Ruled, clock: ProgressClockRow): void {
  const { id, name: label, segments, filled, hidden, ticking } = clock;
  records.progressClocks.update(id, clock);
  records.timers.delete({ tag: TAG + id });
  if (!ticking || filled >= segments) return;
  const due = ticking.since + (segments - filled) * ticking.seconds;
  records.timers.insert({ due, label, hidden, tag: TAG + id, characterId: null, move: null, span: null });
}

export function removeProgress({ records }: Ruled, id: number): void {
  records.timers.delete({ tag: TAG + id });
  records.progressClocks.delete({ id });
}

export function fillProgress(context: Changing, clock: ProgressClockRow): void {
  saveProgress(context, { ...clock, filled: clock.segments });
  const line = context.ask.line('event', `The clock is full: ${clock.name}`);
  if (clock.hidden) line.secret = true;
}

/** After the time has been set back from `formerly`, each clock goes on from where it stood. */
export function rewindProgress(context: Ruled, formerly: number): void {
  const lost = formerly - timeIn(context.records);
  for (const stored of context.records.progressClocks.all()) {
    const { ticking, ...clock } = settled(stored, formerly);
    if (ticking) saveProgress(context, { ...clock, ticking: { ...ticking, since: ticking.since - lost } });
  }
}
