import type { caseCommands } from '../../../shared/commands/cases.ts';
import { Refusal } from '../../../shared/failure.ts';
import { folded } from '../../../shared/words.ts';
import type { CaseEventRow, CaseRow } from '../../campaign/between/cases.ts';
import { freshId, type Records } from '../../campaign/records.ts';
import { takeOutOfRecap } from '../awards/deeds.ts';
import type { Changing, Handlers } from '../context.ts';
import { oneOf } from '../named.ts';
import { requireTable } from '../play/tables.ts';
import { eventsOf, nextInOrder, saveCase } from './count.ts';
import { setOff } from './happening.ts';
import { requireCase } from './view.ts';

/** The commands that write a case's clues and events. */

type Name = Extract<keyof typeof caseCommands, `clue.${string}` | `caseEvent.${string}`>;

/** Scripts and rules go by names, so no two may be alike. */
export function refuseTwin(
  others: { id: number; name: string }[],
  id: number | null,
  name: string,
  noun: string,
): void {
  if (others.some((other) => other.id !== id && folded(other.name) === folded(name)))
    throw new Refusal('invalid', `There is already a ${noun} “${name}”.`, { field: 'name' });
}

function requireEvent(records: Records, id: number): { event: CaseEventRow; row: CaseRow } {
  const event = records.caseEvents.get(id);
  if (!event) throw new Refusal('not-found', 'That event is no longer in the case.', { field: 'id' });
  return { event, row: requireCase(records, event.caseId) };
}

/** Sets the case's timer afresh, and logs the change for the GM alone. */
function amended({ records, ask }: Changing, row: CaseRow, what: string, subject: string): void {
  saveCase(records, row);
  ask.line('edit', `${what} in ${row.name}: ${subject}`).secret = true;
}

export const partHandlers: Handlers<Pick<typeof caseCommands, Name>> = {
  'clue.add'({ caseId, name, text }, context) {
    const { records } = context;
    const row = requireCase(records, caseId);
    refuseTwin(records.clues.all({ caseId }), null, name, 'clue');
    records.clues.insert({ id: freshId(records), caseId, name, text, state: 'unfound', changedIn: null });
    amended(context, row, 'Clue added', name);
    return { label: `Add the clue ${name}` };
  },

  'clue.edit'({ id, ...change }, { records }) {
    const clue = oneOf(records.clues.all(), id, 'clue');
    if (change.name !== undefined) refuseTwin(records.clues.all({ caseId: clue.caseId }), id, change.name, 'clue');
    records.clues.update(id, change);
    return { label: `Edit the clue ${clue.name}` };
  },

  'clue.remove'({ id }, context) {
    const { records } = context;
    const { caseId, name } = oneOf(records.clues.all(), id, 'clue');
    for (const event of records.caseEvents.all({ caseId, loses: id }))
      records.caseEvents.update(event.id, { loses: null });
    records.clues.delete({ id });
    takeOutOfRecap(records, `clue ${id}`);
    amended(context, requireCase(records, caseId), 'Clue deleted', name);
    return { label: `Delete the clue ${name}` };
  },

  'caseEvent.add'({ caseId, text, at }, context) {
    const { records } = context;
    const row = requireCase(records, caseId);
    const position = (eventsOf(records, caseId).at(-1)?.position ?? -1) + 1;
    records.caseEvents.insert({
      id: freshId(records),
      caseId,
      position,
      text,
      at,
      loses: null,
      tableId: null,
      times: 0,
    });
    amended(context, row, 'Event added', text);
    return { label: `Add an event to ${row.name}` };
  },

  'caseEvent.edit'({ id, ...change }, context) {
    const { records } = context;
    const { event, row } = requireEvent(records, id);
    if (typeof change.loses === 'number') oneOf(records.clues.all({ caseId: row.id }), change.loses, 'clue');
    if (typeof change.tableId === 'number') requireTable(context, change.tableId);
    // With a new count, an event that has happened is to come once more.
    const isArmed = typeof change.at === 'number' && change.at !== event.at;
    records.caseEvents.update(id, isArmed ? { ...change, times: 0 } : change);
    saveCase(records, row);
    return { label: `Edit an event of ${row.name}` };
  },

  'caseEvent.move'({ id, by }, { records }) {
    const { event, row } = requireEvent(records, id);
    const events = eventsOf(records, row.id);
    const other = events[events.findIndex((one) => one.id === id) + by];
    if (!other) throw new Refusal('invalid', `That event is already the ${by < 0 ? 'first' : 'last'}.`);
    records.caseEvents.update(id, { position: other.position });
    records.caseEvents.update(other.id, { position: event.position });
    // The same event stays next, unless the order has yet to begin: then it begins at the top.
    const hasBegun = row.turn > 0 || events.some(({ at, times }) => at === null && times > 0);
    const moved = eventsOf(records, row.id);
    const nextId = nextInOrder(row, events)?.id;
    const next = moved.find((one) => one.id === nextId);
    if (hasBegun && next && next !== nextInOrder(row, moved)) records.cases.update(row.id, { turn: next.position });
    return { label: `Reorder the events of ${row.name}` };
  },

  'caseEvent.makeNext'({ id }, { records }) {
    const { event, row } = requireEvent(records, id);
    if (event.at !== null)
      throw new Refusal('invalid', `That event comes at a count of ${event.at}, and takes no turn.`);
    records.cases.update(row.id, { turn: event.position });
    return { label: `Choose the next event of ${row.name}` };
  },

  'caseEvent.setOff'({ id }, context) {
    const { event, row } = requireEvent(context.records, id);
    setOff(context, row, [event]);
    // The timer may have been waiting for this one.
    if (event.at !== null) saveCase(context.records, requireCase(context.records, row.id));
    return { label: `Set off an event of ${row.name}` };
  },

  'caseEvent.remove'({ id }, context) {
    const { event, row } = requireEvent(context.records, id);
    context.records.caseEvents.delete({ id });
    amended(context, row, 'Event deleted', event.text);
    return { label: `Delete an event of ${row.name}` };
  },
};
