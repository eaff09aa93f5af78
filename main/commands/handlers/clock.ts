import type { clockCommands } from '../../../shared/commands/world.ts';
import { Refusal } from '../../../shared/failure.ts';
import { counted, duration } from '../../../shared/words.ts';
import { campaignIn, sceneIn, updateCampaign } from '../../campaign/records.ts';
import { afterParts, readClock, startOfPart, wordTime } from '../../world/clock.ts';
import type { Changing, Handlers, Reading } from '../context.ts';
import { passTimeTo, refreshEveryone } from '../play/rules.ts';

export function dayAndPart({ records }: Reading): { day: number; part: string } {
  const campaign = campaignIn(records);
  const { day, part } = readClock(campaign.day, campaign.time);
  return { day, part };
}

/** Moves the clock, and tells so on the open log line. Going back undoes nothing. */
export function setTime(context: Changing, to: number): void {
  const { day, time } = campaignIn(context.records);
  context.ask.step({ kind: 'changed', label: 'Clock', from: wordTime(day, time), to: wordTime(day, to) });
  if (to >= time) passTimeTo(context, to);
  else updateCampaign(context.records, { time: to });
}

function wait(context: Changing, seconds: number): void {
  context.ask.line('time', `Time passes: ${duration(seconds)}`);
  setTime(context, campaignIn(context.records).time + seconds);
}

function startScene({ records }: Changing, sessionId: number): void {
  records.scenes.insert({ sessionId, startedAt: campaignIn(records).time, setting: {} });
}

export const clockHandlers: Handlers<typeof clockCommands> = {
  'clock.view'(_input, { records }) {
    const campaign = campaignIn(records);
    const { day, partIndex, through, timeOfDay } = readClock(campaign.day, campaign.time);
    const { sessionId } = sceneIn(records);
    return {
      day,
      parts: campaign.day.parts.map((part) => part.name),
      partIndex,
      through,
      timeOfDay,
      session: sessionId,
      scene: records.scenes.count({ sessionId }),
      timers: records.timers
        .all({}, { by: 'due' })
        .map(({ id, label, hidden, due }) => ({ id, label, hidden, inSeconds: due - campaign.time })),
    };
  },

  'clock.advance'({ parts }, context) {
    const { day, time } = campaignIn(context.records);
    wait(context, afterParts(day, time, parts) - time);
    return { label: `Wait ${counted(parts, 'part')} of the day`, result: dayAndPart(context) };
  },

  'clock.spend'({ seconds }, context) {
    wait(context, seconds);
    return { label: `Wait ${duration(seconds)}` };
  },

  'clock.set'({ day, partIndex }, context) {
    const shape = campaignIn(context.records).day;
    if (partIndex >= shape.parts.length) {
      throw new Refusal('invalid', `The day has only ${shape.parts.length} parts.`, { field: 'partIndex' });
    }
    context.ask.line('edit', 'The clock, changed by hand');
    setTime(context, startOfPart(shape, day, partIndex));
    return { label: 'Set the clock' };
  },

  'timer.add'({ label, seconds }, { records, ask }) {
    const due = campaignIn(records).time + seconds;
    records.timers.insert({ due, label, hidden: false, tag: null, characterId: null, move: null });
    ask.line('time', `${label}, in ${duration(seconds)}`);
    return { label: `Start the timer ${label}` };
  },

  'timer.cancel'({ id }, { records, ask }) {
    const timer = records.timers.get(id);
    if (!timer) throw new Refusal('not-found', 'That timer is no longer running.', { field: 'id' });
    records.timers.delete({ id });
    const line = ask.line('edit', `Timer stopped: ${timer.label}`);
    if (timer.hidden) line.secret = true;
    return { label: `Stop the timer ${timer.label}` };
  },

  'scene.start'(_input, context) {
    const { sessionId } = sceneIn(context.records);
    startScene(context, sessionId);
    const name = `Scene ${context.records.scenes.count({ sessionId })}`;
    context.ask.line('heading', name);
    refreshEveryone(context, 'scene');
    return { label: `Start ${name.toLowerCase()}` };
  },

  'session.start'(_input, context) {
    const { records } = context;
    const sessionId = records.sessions.insert({ startedAt: campaignIn(records).time });
    startScene(context, sessionId);
    context.ask.line('heading', `Session ${sessionId}`);
    refreshEveryone(context, 'session');
    refreshEveryone(context, 'scene');
    return { label: `Start session ${sessionId}` };
  },
};
