import { stayOf, type Pastime, type Stay } from '../../../shared/encounters.ts';
import { duration } from '../../../shared/words.ts';
import { campaignIn, partyIdIn, partyIn } from '../../campaign/records.ts';
import { nextCheck, shareOf } from '../../world/intervals.ts';
import type { Changing, Reading } from '../context.ts';
import { ofParty } from '../parties/finding.ts';
import { partyTime } from '../parties/time.ts';
import { finishRest } from './camp.ts';
import { checkWhileStaying } from './checks.ts';
import { checkingHere } from './in-force.ts';
import { letEncounterPass } from './meeting.ts';
import { cellOfParty } from './party.ts';
import { spendUntilDue } from './rules.ts';
import { refuseMidFight } from './scenes.ts';

/** A GM's own rest may last for years, in a place where nothing comes. */
const MOST_CHECKS_AT_ONCE = 1000;

const theirTime = ({ records }: Reading): number => partyTime(records);

export const stayIn = ({ records }: Reading): Stay => stayOf(partyIn(records));

export function updateStay(context: Changing, change: Partial<Stay>): void {
  context.records.parties.update(partyIdIn(context.records), { stay: { ...stayIn(context), ...change } });
}

export function timeLeft(context: Reading, { ends }: Pastime): number {
  return 'at' in ends ? Math.max(0, ends.at - theirTime(context)) : ends.after;
}

/** An encounter that still waits is let pass. */
export function settleDown(context: Changing): void {
  const { records } = context;
  refuseMidFight(context);
  letEncounterPass(context);
  records.parties.update(partyIn(records).id, { checked: null, encounter: null });
}

/** Passes time up to `until` or the next check, whichever is sooner. Gives what interrupts the party, if anything. */
function spendStretch(context: Changing, until: number): string | null {
  const cell = cellOfParty(context);
  const every = cell ? checkingHere(context).every : null;
  const { day } = campaignIn(context.records);
  const time = theirTime(context);
  const { toward } = stayIn(context);
  const due = every ? nextCheck(day, time, every, toward) : Infinity;
  const heard = spendUntilDue(context, Math.min(until, due));
  if (!cell || !every) return heard;

  const now = theirTime(context);
  // If what fell due has brought an encounter of its own, the check is owed until the party carries on.
  const isBusy = context.records.fights.count() > 0 || partyIn(context.records).encounter?.status === 'open';
  if (now < due || isBusy) {
    updateStay(context, { toward: Math.min(1, toward + shareOf(day, time, now, every)) });
    return heard ?? (isBusy ? 'an encounter' : null);
  }
  updateStay(context, { toward: 0 });
  return checkWhileStaying(context, cell) ? 'an encounter' : heard;
}

/** Spends a search's or a camp's time until it is done, or something interrupts it. */
export function linger(context: Changing, pastime: Pastime): void {
  const end = theirTime(context) + timeLeft(context, pastime);
  // A night's rest is had before the morning's upkeep, as it is when it is taken as an action.
  const restsAt = 'at' in pastime.ends ? end - 1 : end;
  let { rest } = pastime;
  let because: string | null = null;
  for (let stretches = 1; ; stretches++) {
    if (rest && theirTime(context) >= restsAt && context.records.fights.count() === 0) {
      finishRest(context, rest);
      rest = null;
    }
    if (because !== null || theirTime(context) >= end) break;
    because = spendStretch(context, rest ? restsAt : end);
    if (stretches >= MOST_CHECKS_AT_ONCE) because ??= 'a pause, after so many checks';
  }

  const left = Math.max(0, end - theirTime(context));
  if (left === 0 && !rest) {
    const done = pastime.kind === 'camp' ? 'The party breaks camp' : 'The search is done';
    context.ask.line('travel', ofParty(context.records, done));
    return updateStay(context, { unfinished: null });
  }
  const ends = 'at' in pastime.ends ? pastime.ends : { after: left };
  context.ask.line('travel', `The ${pastime.kind} is broken off with ${duration(left)} to go`);
  updateStay(context, { unfinished: { ...pastime, ends, rest, because: because ?? '' } });
}
