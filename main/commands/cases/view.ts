import { isHourly } from '../../../shared/days.ts';
import { Refusal } from '../../../shared/failure.ts';
import { isEmpty } from '../../../shared/things.ts';
import { isClosed, type CaseStatus, type CaseView } from '../../../shared/views/cases.ts';
import { folded, listed } from '../../../shared/words.ts';
import type { CaseRow } from '../../campaign/between/cases.ts';
import { campaignIn, type Records } from '../../campaign/records.ts';
import type { Ruled } from '../context.ts';
import { wordGoods } from '../things/money.ts';
import { caughtUp, eventsOf, nextInOrder, untilEvent } from './count.ts';

const MOST_SUGGESTED = 8;

/** By id, or by a name in which case and accents do not matter. */
export function oneOf<Row extends { id: number; name: string }>(
  rows: Row[],
  wanted: number | string,
  noun: string,
): Row {
  const found = rows.find(({ id, name }) =>
    typeof wanted === 'number' ? id === wanted : folded(name) === folded(wanted),
  );
  if (found) return found;
  const names = rows.slice(0, MOST_SUGGESTED).map(({ name }) => `“${name}”`);
  const hint = names.length === 0 ? '' : ` Try ${listed(names, 'or')}.`;
  const message =
    typeof wanted === 'number' ? `That ${noun} is no longer there.` : `There is no ${noun} “${wanted}”.${hint}`;
  throw new Refusal('not-found', message, { field: noun });
}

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
