import type { Calendar, Sun } from '../../../../shared/calendar.ts';
import type { clockCommands } from '../../../../shared/commands/clock.ts';
import { daysInMonth, wordFullDate } from '../../../../shared/dates.ts';
import { dayOfWatches, isSameDay, momentOf, type Watch } from '../../../../shared/days.ts';
import { Refusal } from '../../../../shared/failure.ts';
import type { Day } from '../../../../shared/ruleset.ts';
import { counted, folded, hourAndMinute } from '../../../../shared/words.ts';
import { campaignIn, updateCampaign } from '../../../campaign/records.ts';
import { startOfPart, sunOf } from '../../../world/clock.ts';
import { placeAmong } from '../../../world/schedule.ts';
import type { Changing, Handlers } from '../../context.ts';
import { fitDiaryToCalendar, reckoningOf } from '../../play/diary.ts';
import { changeDay } from '../../play/rules.ts';
import { dayRuledBy, viewDays } from './view.ts';

function refuseTwins(field: string, words: string[], share = 'are called'): void {
  const twin = words.find((word, index) => words.findIndex((other) => folded(other) === folded(word)) < index);
  if (twin !== undefined) throw new Refusal('invalid', `Two ${field} ${share} “${twin}”.`, { field });
}

const namesOf = (list: { name: string }[]): string[] => list.map(({ name }) => name);

/** An encounter rule or a table's row that is for one part of the day follows it to its new name. */
function renameParts({ records: { encounterRules, tableRows } }: Changing, shape: Day, former: Day): void {
  for (const [index, { name }] of former.parts.entries()) {
    const part = shape.parts[placeAmong(shape.parts, former.parts, index) ?? -1]?.name ?? name;
    if (part === name) continue;
    for (const { id, mapId, kind, target } of encounterRules.all({ part: name })) {
      if (encounterRules.count({ mapId, kind, target, part }) === 0) encounterRules.update(id, { part });
    }
    for (const { id, parts } of tableRows.where("parts <> '[]'")) {
      tableRows.update(id, { parts: [...new Set(parts.map((one) => (folded(one) === folded(name) ? part : one)))] });
    }
  }
}

function setWatches(context: Changing, watches: Watch[]): void {
  const { day: former, time, timekeeping } = campaignIn(context.records);
  const game = dayRuledBy(context);
  if (game !== null) throw new Refusal('forbidden', `${game} has a day of its own, which only its rules can change.`);
  refuseTwins('watches', namesOf(watches));
  refuseTwins(
    'watches',
    watches.map(({ at }) => hourAndMinute(at)),
    'begin at',
  );
  const shape = dayOfWatches(watches);
  updateCampaign(context.records, { timekeeping: { ...timekeeping, day: shape } });
  if (isSameDay(shape, former)) return;
  renameParts(context, shape, former);
  // The hour stays, unless it would now belong to yesterday.
  changeDay(context, shape, Math.max(time, startOfPart(shape, momentOf(former, time).day, 0)));
}

function setSun({ records, ask }: Changing, sun: Sun): void {
  if (sun.rises === sun.sets) throw new Refusal('invalid', 'The sun cannot set as it rises.', { field: 'sun' });
  const day = { ...campaignIn(records).day, sun };
  const former = sunOf(campaignIn(records).day);
  if (former.rises === sun.rises && former.sets === sun.sets) return;
  updateCampaign(records, { day });
  ask.line('time', `The sun now rises at ${hourAndMinute(sun.rises)} and sets at ${hourAndMinute(sun.sets)}`);
}

function checkCalendar(calendar: Calendar): void {
  const { months, weekdays, moons, anchor } = calendar;
  refuseTwins('months', namesOf(months));
  refuseTwins('weekdays', weekdays);
  refuseTwins('moons', namesOf(moons));
  const refusal = (message: string): Refusal => new Refusal('invalid', message, { field: 'today' });
  if (weekdays.length > 0 && anchor.weekday >= weekdays.length) throw refusal('Choose today’s weekday.');
  if (months.length === 0) return;
  const { year, month, day } = anchor.date;
  const [name, days] = [months[month]?.name, daysInMonth(calendar, year, month)];
  if (name === undefined) throw refusal('Choose today’s month.');
  if (day > days) throw refusal(`Today cannot be ${day} ${name}, as that month has ${counted(days, 'day')}.`);
}

type Commands = Pick<typeof clockCommands, 'clock.setDay' | 'calendar.set' | 'calendar.days'>;

export const calendarHandlers: Handlers<Commands> = {
  'clock.setDay'({ watches, sun }, context) {
    if (sun) setSun(context, sun);
    if (watches) setWatches(context, watches);
    return { label: 'Change the day' };
  },

  'calendar.set'({ today: { weekday, ...date }, ...lists }, context) {
    const { day: shape, time, timekeeping } = campaignIn(context.records);
    const former = reckoningOf(context).calendar;
    const { day } = momentOf(shape, time);
    const calendar = { ...lists, anchor: { day, date, weekday } };
    checkCalendar(calendar);
    updateCampaign(context.records, { timekeeping: { ...timekeeping, calendar } });
    context.ask.line('time', `The calendar is set: today is ${wordFullDate(calendar, day)}`);
    fitDiaryToCalendar(context, former);
    return { label: 'Change the calendar' };
  },

  'calendar.days': ({ from, days }, context) => viewDays(context, from, days),
};
