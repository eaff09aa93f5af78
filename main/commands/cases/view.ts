import { isHourly } from '../../../shared/days.ts';
import { isEmpty } from '../../../shared/things.ts';
import { isClosed, type CaseStatus, type CaseView } from '../../../shared/views/cases.ts';
import type { CaseRow } from '../../campaign/between/cases.ts';
import { campaignIn, type Records } from '../../campaign/records.ts';
import type { Ruled } from '../context.ts';
import { oneOf } from '../named.ts';
import { wordGoods } from '../things/money.ts';
import { caughtUp, eventsOf, nextInOrder, untilEvent } from './count.ts';

/** With all that it has spent by now. */
export function requireCase(records: Records, wanted: number | string): CaseRow {
  return caughtUp(records, oneOf(records.cases.all(), wanted, 'case'));
}

export function viewCase(context: Ruled, stored: CaseRow): CaseView {
  const { records } = context;
  const row = caughtUp(records, stored);
  const { id, name, text, secret, state, reward, goods, paid, unit, every, order, hidden } = row;
  const events = eventsOf(records, id);
  const next = order === 'listed' ? nextInOrder(row, events) : undefined;
  return {
    ...{ id, name, text, secret, state, reward, goods, paid, unit, every, order, hidden },
    pay: isEmpty(goods) ? '' : wordGoods(context, goods),
    spent: row[unit],
    noun: unit === 'days' ? 'day' : isHourly(campaignIn(records).day) ? 'hour' : 'part',
    nextIn: isClosed(row) ? null : untilEvent(row, events),
    clues: records.clues
      .all({ caseId: id })
      .map((clue) => ({ id: clue.id, name: clue.name, text: clue.text, state: clue.state })),
    events: events.map((event) => {
      const { at, loses, tableId, times } = event;
      return { id: event.id, text: event.text, at, loses, tableId, times, isNext: event === next };
    }),
  };
}

/** The closed ones come last. */
export function viewCases(context: Ruled): CaseView[] {
  const views = context.records.cases.all().map((row) => viewCase(context, row));
  return views.sort((one, other) => Number(isClosed(one)) - Number(isClosed(other)));
}

export function statusOf({ id, name, state, spent, unit, nextIn, paid, clues }: CaseView): CaseStatus {
  return {
    id,
    name,
    state,
    spent,
    unit,
    nextIn,
    paid,
    clues: clues.map((clue) => ({ id: clue.id, name: clue.name, state: clue.state })),
  };
}
