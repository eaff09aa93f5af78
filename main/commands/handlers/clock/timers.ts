import type { When } from '../../../../shared/calendar.ts';
import type { clockCommands } from '../../../../shared/commands/clock.ts';
import type { ParsedInputOf } from '../../../../shared/commands/index.ts';
import { wordFullDate, wordWhen } from '../../../../shared/dates.ts';
import { momentOf } from '../../../../shared/days.ts';
import { Refusal } from '../../../../shared/failure.ts';
import { hourAndMinute } from '../../../../shared/words.ts';
import { campaignIn, type TimerRow } from '../../../campaign/records.ts';
import { dueAfter, lacking } from '../../../world/schedule.ts';
import { caseOf, countAfresh } from '../../cases/count.ts';
import type { Changing, Handlers, Reading } from '../../context.ts';
import { takeOffTheClock } from '../../lasting/clock.ts';
import { reckoningOf } from '../../play/diary.ts';
import { keepEvents } from '../../play/events.ts';
import { progressOf, saveProgress, settled } from '../../play/progress.ts';
import { requireTable } from '../../play/tables.ts';
import { ownEventOf } from './view.ts';

function requireTimer({ records }: Reading, id: number): TimerRow {
  const timer = records.timers.get(id);
  if (!timer) throw new Refusal('not-found', 'That timer is no longer running.', { field: 'id' });
  return timer;
}

function schedule(context: Reading, when: When | undefined): { when: When; due: number } {
  const refusal = (message: string): Refusal => new Refusal('invalid', message, { field: 'when' });
  if (!when) throw refusal('Say when it is due.');
  const { time } = campaignIn(context.records);
  const reckoning = reckoningOf(context);
  const lack = lacking(reckoning.calendar, when);
  if (lack) throw refusal(`The calendar has no such ${lack}.`);
  const due = dueAfter(reckoning, when, time);
  const first = momentOf(reckoning.shape, due);
  if (due <= time) {
    throw refusal(`${wordFullDate(reckoning.calendar, first.day)} at ${hourAndMinute(first.at)} has already come.`);
  }
  return { when: when.kind === 'every' ? { ...when, first } : when, due };
}

function saveTimer(input: ParsedInputOf<'timer.save'>, context: Changing): { label: string } {
  const { id, label, note, tableId, hidden } = input;
  const { records, ask } = context;
  const timer = id === undefined ? null : requireTimer(context, id);
  const former = timer && ownEventOf(timer, campaignIn(records).time);
  if (timer && !former)
    throw new Refusal('forbidden', `“${timer.label}” is not a timer of your own, and can only be stopped.`);
  if (tableId !== null) requireTable(context, tableId);

  const { when, due } =
    timer && former && !input.when ? { when: former.when, due: timer.due } : schedule(context, input.when);
  const row = { due, label, hidden, event: { when, note, tableId } };
  if (timer) records.timers.update(timer.id, row);
  else records.timers.insert({ ...row, tag: null, characterId: null, move: null, span: null });

  const text = input.when ? `${label}, ${wordWhen(reckoningOf(context).calendar, when)}` : label;
  const line = timer ? ask.line('edit', `Changed: ${text}`) : ask.line('time', text);
  if (hidden) line.secret = true;
  return { label: `${timer ? 'Change' : when.kind === 'after' ? 'Start the timer' : 'Add the event'} ${label}` };
}

export const timerHandlers: Handlers<Pick<typeof clockCommands, 'timer.add' | 'timer.save' | 'timer.cancel'>> = {
  'timer.add': ({ label, seconds }, context) =>
    saveTimer({ label, when: { kind: 'after', seconds }, note: '', tableId: null, hidden: false }, context),

  'timer.save': saveTimer,

  'timer.cancel'({ id }, context) {
    const { records, ask } = context;
    const timer = requireTimer(context, id);
    const progress = progressOf(context, timer);
    const ofCase = caseOf(context, timer);
    if (progress) saveProgress(context, { ...settled(progress, campaignIn(records).time), ticking: null });
    else if (ofCase) countAfresh(records, ofCase);
    else records.timers.delete({ id });
    takeOffTheClock(context, timer);
    keepEvents(context);
    const line = ask.line('edit', `${timer.span ? 'Counted afresh' : 'Timer stopped'}: ${timer.label}`);
    if (timer.hidden) line.secret = true;
    return { label: `${timer.span ? 'Restart' : 'Stop'} the timer ${timer.label}` };
  },
};
