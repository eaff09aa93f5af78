import type { clockCommands } from '../../../shared/commands/clock.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { momentOf, timeAt } from '../../../shared/days.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Step } from '../../../shared/log/steps.ts';
import { counted, duration } from '../../../shared/words.ts';
import { campaignIn, sceneIn, updateCampaign } from '../../campaign/records.ts';
import { afterParts, nextDawn, nextDusk, readClock, startOfPart, wordTime } from '../../world/clock.ts';
import { startSession } from '../awards/turning.ts';
import { rewindCases } from '../cases/count.ts';
import type { Changing, Handlers, Reading } from '../context.ts';
import { reckoningOf, rewindDiary } from '../play/diary.ts';
import { keepEvents } from '../play/events.ts';
import { rewindProgress } from '../play/progress.ts';
import { passTimeTo, passTimeUntilDue, refreshEveryone } from '../play/rules.ts';
import { calendarHandlers } from './clock/calendar.ts';
import { progressHandlers } from './clock/progress.ts';
import { timerHandlers } from './clock/timers.ts';
import { viewClock } from './clock/view.ts';

export function dayAndPart({ records }: Reading): { day: number; part: string } {
  const campaign = campaignIn(records);
  const { day, part } = readClock(campaign.day, campaign.time);
  return { day, part };
}

function clockStep(context: Reading, from: number, to: number): Step {
  const { shape, calendar } = reckoningOf(context);
  return { kind: 'changed', label: 'Clock', from: wordTime(shape, from, calendar), to: wordTime(shape, to, calendar) };
}

/** Moves the clock, and tells so on the open log line. Going back undoes nothing. */
function setTime(context: Changing, to: number): void {
  const { time } = campaignIn(context.records);
  context.ask.step(clockStep(context, time, to));
  if (to >= time) return passTimeTo(context, to);
  updateCampaign(context.records, { time: to });
  keepEvents(context);
  rewindDiary(context);
  rewindProgress(context, time);
  rewindCases(context, time);
}

/** The GM has taken the clock to a time, and every party with it. After a mere length, each is as far behind as it was. */
function bringAbreast({ records }: Changing): void {
  records.lags.delete({});
}

function wait(context: Changing, seconds: number): void {
  context.ask.line('time', `Time passes: ${duration(seconds)}`);
  setTime(context, campaignIn(context.records).time + seconds);
}

function waitUntilDue(context: Changing, until: number): void {
  const { records } = context;
  const { time } = campaignIn(records);
  // The line stands before what falls due, but how long the wait was is known only after.
  context.ask.line('time', 'Time passes');
  context.flushLog();
  const line = records.log.last();
  passTimeUntilDue(context, until);
  const reached = campaignIn(records).time;
  const steps = [clockStep(context, time, reached)];
  if (line) records.log.update(line.id, { text: `Time passes: ${duration(reached - time)}`, steps });
}

function endOfJump(context: Reading, to: ParsedInputOf<'clock.jump'>['to']): number {
  const { records } = context;
  const { day, time } = campaignIn(records);
  if (to === 'dawn') return nextDawn(day, time);
  if (to === 'dusk') return nextDusk(day, time);
  if (to === 'event') {
    // Not the first, as a rule's timer may pass without a word.
    const [last] = records.timers.all({}, { by: 'due', falling: true, limit: 1 });
    if (!last) throw new Refusal('forbidden', 'Nothing is due: there is no timer or event to wait for.');
    return last.due;
  }
  const until = 'seconds' in to ? time + to.seconds : timeAt(day, to);
  if (until <= time)
    throw new Refusal('invalid', `${wordTime(day, until, reckoningOf(context).calendar)} has already come.`, {
      field: 'to',
    });
  return until;
}

function startScene({ records }: Changing, sessionId: number): void {
  records.scenes.insert({ sessionId, startedAt: campaignIn(records).time, setting: {} });
}

export const clockHandlers: Handlers<typeof clockCommands> = {
  ...calendarHandlers,
  ...progressHandlers,
  ...timerHandlers,

  'clock.view': (_input, context) => viewClock(context),

  'clock.advance'({ parts }, context) {
    const { day, time } = campaignIn(context.records);
    bringAbreast(context);
    wait(context, afterParts(day, time, parts) - time);
    return { label: `Wait ${counted(parts, 'part')} of the day`, result: dayAndPart(context) };
  },

  'clock.spend'({ seconds }, context) {
    wait(context, seconds);
    return { label: `Wait ${duration(seconds)}` };
  },

  'clock.jump'({ to, stop }, context) {
    const { day, time } = campaignIn(context.records);
    const until = endOfJump(context, to);
    if (typeof to === 'string' || !('seconds' in to)) bringAbreast(context);
    if (stop || to === 'event') waitUntilDue(context, until);
    else wait(context, until - time);
    const reached = campaignIn(context.records).time;
    const stoppedShortOf = to !== 'event' && reached < until ? momentOf(day, until) : null;
    return { label: `Wait ${duration(reached - time)}`, result: { reached: momentOf(day, reached), stoppedShortOf } };
  },

  'clock.set'(to, context) {
    const shape = campaignIn(context.records).day;
    if ('partIndex' in to && to.partIndex >= shape.parts.length) {
      throw new Refusal('invalid', `The day has only ${shape.parts.length} parts.`, { field: 'partIndex' });
    }
    context.ask.line('edit', 'The clock, changed by hand');
    bringAbreast(context);
    setTime(context, 'at' in to ? timeAt(shape, to) : startOfPart(shape, to.day, to.partIndex));
    return { label: 'Set the clock' };
  },

  'scene.start'(_input, context) {
    const { sessionId } = sceneIn(context.records);
    startScene(context, sessionId);
    const name = `Scene ${context.records.scenes.count({ sessionId })}`;
    context.ask.line('heading', name);
    refreshEveryone(context, 'scene');
    return { label: `Start ${name.toLowerCase()}` };
  },

  'session.start': (_input, context) => startSession(context),
};
