import type { Step } from '../../../shared/log/steps.ts';
import { campaignIn, partyIdIn, timeIn, type Records } from '../../campaign/records.ts';
import { wordTime } from '../../world/clock.ts';
import type { Changing } from '../context.ts';

/**
 * The clock is the furthest that any party has got. While one moves it on, the others fall behind, and they spend
 * that lag before they move it themselves. Nothing else makes a lag, so a lone party never has one.
 */

export function lagOf(records: Records, partyId = partyIdIn(records)): number {
  return records.lags.get(partyId)?.seconds ?? 0;
}

export function setLag(records: Records, id: number, seconds: number): void {
  if (seconds === lagOf(records, id)) return;
  if (seconds <= 0) records.lags.delete({ id });
  else if (records.lags.get(id)) records.lags.update(id, { seconds });
  else records.lags.insert({ id, seconds });
}

/** Up to when a party has been played. */
export function partyTime(records: Records, partyId?: number): number {
  return timeIn(records) - lagOf(records, partyId);
}

/** `moveClock` is called only for what the party's lag does not cover, and may stop short. */
export function spendAsParty<Result>(
  context: Changing,
  partyId: number,
  until: number,
  moveClock: () => Result,
): Result | null {
  const { records } = context;
  const time = timeIn(records);
  // What has been told so far happened before this time was spent.
  if (lagOf(records, partyId) > 0) context.flushLog();
  setLag(records, partyId, Math.max(0, time - until));
  if (until < time) return null;
  const result = moveClock();
  const passed = timeIn(records) - time;
  for (const { id } of records.parties.all()) if (id !== partyId) setLag(records, id, lagOf(records, id) + passed);
  return result;
}

/** For the log: a party's time going on, which is the clock's unless the party is one of several. */
export function timeStep(records: Records, from: number, to: number): Step {
  const { day, timekeeping } = campaignIn(records);
  const word = (time: number): string => wordTime(day, time, timekeeping.calendar);
  return {
    kind: 'changed',
    label: records.parties.count() > 1 ? 'Their time' : 'Clock',
    from: word(from),
    to: word(to),
  };
}
