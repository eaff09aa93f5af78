import type { Day } from '../../../shared/ruleset.ts';
import type { CaseEventRow, CaseRow } from '../../campaign/between/cases.ts';
import { campaignIn, type Records, type TimerRow } from '../../campaign/records.ts';
import { afterParts, partsBetween, readClock, startOfPart } from '../../world/clock.ts';
import type { Ruled } from '../context.ts';

/** What a case has spent is worked out on reading. Only its next event has a timer. */

const TAG = 'case ';

function countedTo(row: CaseRow, day: Day, time: number): CaseRow {
  if (row.state !== 'open') return { ...row, since: time };
  if (time <= row.since) return row;
  const parts = row.parts + partsBetween(day, row.since, time);
  const days = row.days + readClock(day, time).day - readClock(day, row.since).day;
  return { ...row, parts, days: Math.max(0, days), since: time };
}

/** The case with all that it has spent by now. */
export function caughtUp(records: Records, row: CaseRow): CaseRow {
  const { day, time } = campaignIn(records);
  return countedTo(row, day, time);
}

export function eventsOf(records: Records, caseId: number): CaseEventRow[] {
  return records.caseEvents.all({ caseId }, { by: 'position' });
}

/** Of the events that recur, the one whose turn it is. */
export function nextInOrder({ turn }: CaseRow, events: CaseEventRow[]): CaseEventRow | undefined {
  const recurring = events.filter(({ at }) => at === null);
  return recurring.find(({ position }) => position >= turn) ?? recurring[0];
}

/** How much more a caught-up case must spend before an event comes. */
export function untilEvent(row: CaseRow, events: CaseEventRow[]): number | null {
  const spent = row[row.unit];
  const waits = events
    .filter(({ at, times }) => at === null || times === 0)
    .map(({ at }) => (at === null ? row.every - ((spent - row.afresh) % row.every) : at - spent));
  const ahead = waits.filter((wait) => wait > 0);
  return ahead.length > 0 ? Math.min(...ahead) : null;
}

export function caseOf({ records }: Ruled, { tag }: TimerRow): CaseRow | undefined {
  return tag?.startsWith(TAG) ? records.cases.get(Number(tag.slice(TAG.length))) : undefined;
}

/** Saves a caught-up case, and sets its timer. */
export function saveCase(records: Records, row: CaseRow): void {
  const { id, name: label, hidden, since } = row;
  records.cases.update(id, row);
  const timer = records.timers.first({ tag: TAG + id });
  const wait = row.state === 'open' ? untilEvent(row, eventsOf(records, id)) : null;
  if (wait === null) return records.timers.delete({ tag: TAG + id });
  const { day, time } = campaignIn(records);
  // One that is due at this moment has yet to go off, behind another timer.
  if (timer && timer.due <= time) return;
  const due =
    row.unit === 'parts' ? afterParts(day, since, wait) : startOfPart(day, readClock(day, since).day + wait, 0);
  const set = { due, label, hidden, span: row.unit === 'parts' ? { parts: wait } : { seconds: due - since } };
  if (timer) records.timers.update(timer.id, set);
  else records.timers.insert({ ...set, tag: TAG + id, characterId: null, move: null });
}

/** Begins the wait for the next event that recurs again. What has been spent stands. */
export function countAfresh(records: Records, stored: CaseRow): void {
  const row = caughtUp(records, stored);
  saveCase(records, { ...row, afresh: row[row.unit] });
}

export function removeCase(records: Records, id: number): void {
  records.timers.delete({ tag: TAG + id });
  records.cases.delete({ id });
}

/** The day has changed from `former`. What was spent stands, and the clock's move `to` its new place is free. */
export function fitCasesToDay({ records }: Ruled, former: Day, to: number): void {
  const { day, time } = campaignIn(records);
  const dawns = Math.max(0, readClock(day, to).day - readClock(former, time).day);
  for (const stored of records.cases.all({ state: 'open' })) {
    const row = countedTo(stored, former, time);
    // A day that the move ends is spent all the same, so an event that waits for it comes on arrival.
    const arrives = row.unit === 'days' && dawns > 0;
    const days = row.days + (arrives ? 0 : dawns);
    saveCase(records, { ...row, days, since: arrives ? startOfPart(day, readClock(day, to).day, 0) - 1 : to });
  }
}

/** After the time has been set back from `formerly`, each count goes on from where it stood. */
export function rewindCases({ records }: Ruled, formerly: number): void {
  const { day, time } = campaignIn(records);
  for (const row of records.cases.all({ state: 'open' }))
    saveCase(records, { ...countedTo(row, day, formerly), since: time });
}
