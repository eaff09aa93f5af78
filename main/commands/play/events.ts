import type { Day } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';
import { campaignIn, type TimerRow } from '../../campaign/records.ts';
import type { TimedEvent } from '../../engine/ruleset.ts';
import type { Span } from '../../engine/scene.ts';
import { endOf, partsBetween, readClock } from '../../world/clock.ts';
import { caseOf, fitCasesToDay } from '../cases/count.ts';
import type { Ruled } from '../context.ts';
import { optionsOf } from './scenes.ts';

/** Each of the rules' events has one timer, which is set again as it runs out. */

/** The day has just changed from `former`, and the clock is about to move `to` a part of the new one. */
type Switch = { former: Day; to: number };

const tagOf = ({ id }: TimedEvent): string => `timed event ${id}`;

function eventsOf(context: Ruled): TimedEvent[] {
  return context.ruleset.events?.(optionsOf(context)) ?? [];
}

export function eventOf(context: Ruled, { tag, span }: TimerRow): TimedEvent | undefined {
  return span ? eventsOf(context).find((event) => tagOf(event) === tag) : undefined;
}

/** When an event next comes. It keeps what its timer has counted, but a shortened period never sets it off at once. */
function nextOf({ records }: Ruled, every: Span, timer?: TimerRow, switched?: Switch): { due: number; span: Span } {
  const { day, time } = campaignIn(records);
  const { former, to } = switched ?? { former: day, to: time };
  if (timer?.span && timer.due <= time) return { due: timer.due, span: timer.span };
  if ('parts' in every) {
    const spent =
      timer?.span && 'parts' in timer.span ? Math.max(0, timer.span.parts - partsBetween(former, time, timer.due)) : 0;
    const parts = Math.max(1, every.parts - spent);
    return { due: endOf(day, to, { parts }), span: { parts: spent + parts } };
  }
  if ('seconds' in every) {
    const began = timer?.span && 'seconds' in timer.span ? Math.min(time, timer.due - timer.span.seconds) : time;
    const due = Math.max(time + 1, began + every.seconds);
    return { due, span: { seconds: due - began } };
  }
  // It has come today already if its part had begun, even where the new day begins that part later.
  const begun = folded(readClock(former, time).part) === folded(every.until);
  return { due: endOf(day, begun ? to : time, every), span: every };
}

export function restartEvent(context: Ruled, event: TimedEvent, switched?: Switch): void {
  const { label, hidden, every } = event;
  const next = nextOf(context, every, undefined, switched);
  context.records.timers.insert({ ...next, label, hidden, tag: tagOf(event), characterId: null, move: null });
}

/** Gives each event its timer, and takes away those of events that are gone. */
export function keepEvents(context: Ruled, switched?: Switch): void {
  const { timers } = context.records;
  const events = eventsOf(context);
  for (const timer of timers.all()) {
    const { id, tag, span } = timer;
    if (span && !caseOf(context, timer) && !events.some((event) => tagOf(event) === tag)) timers.delete({ id });
  }
  if (switched) fitCasesToDay(context, switched.former, switched.to);
  for (const event of events) {
    const { label, hidden, every } = event;
    const timer = timers.first({ tag: tagOf(event) });
    if (timer) timers.update(timer.id, { label, hidden, ...nextOf(context, every, timer, switched) });
    else restartEvent(context, event, switched);
  }
}
