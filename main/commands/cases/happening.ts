import { plainDie } from '../../../shared/dice.ts';
import { wordsFor } from '../../../shared/markup/words.ts';
import type { CaseEventRow, CaseRow } from '../../campaign/between/cases.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Changing } from '../context.ts';
import { rollIfAble } from '../play/tables.ts';
import { markClue } from './clues.ts';
import { caughtUp, eventsOf, nextInOrder, saveCase } from './count.ts';

function rollAmong<Thing>({ ask }: Changing, label: string, things: Thing[]): Thing | undefined {
  if (things.length < 2) return things[0];
  return things[ask.roll(label, { label, caption: label, owner: GM, dice: plainDie(things.length), read: total }) - 1];
}

/** A clue that has been found is safe. */
function loseClue(context: Changing, { caseId, loses }: CaseEventRow): void {
  const { records, ask } = context;
  const atRisk = records.clues
    .all({ caseId })
    .filter(({ id, state }) => state === 'unfound' && (loses === 'any' || id === loses));
  const clue = rollAmong(context, 'Which clue', atRisk);
  if (clue) markClue(context, clue, 'lost');
  else ask.line('event', 'There is no such clue left to lose').secret = true;
}

/** Sets off one of the events, by a die if there are several. It never refuses, so that it cannot stop the clock. */
export function setOff(context: Changing, row: CaseRow, among: CaseEventRow[]): void {
  const { records, ask } = context;
  const told = ask.lines.length;
  const line = ask.line('event', row.name);
  const event = rollAmong(context, 'Which event', among);
  if (!event) return;
  const [open, whole] = [row.hidden ? '' : wordsFor('players', event.text), wordsFor('gm', event.text)];
  line.text = `${row.name}: ${open || whole}`;
  if (open !== whole) (open ? ask.line('event', `${row.name}: ${whole}`) : line).secret = true;
  records.caseEvents.update(event.id, { times: event.times + 1 });
  if (event.at === null) records.cases.update(row.id, { turn: event.position + 1 });
  if (event.loses !== null) loseClue(context, event);
  const whyNot = event.tableId !== null && rollIfAble(context, event.tableId);
  if (whyNot) line.steps.push(whyNot);
  if (row.hidden) for (const written of ask.lines.slice(told)) written.secret = true;
}

/** Its timer has run out, and is gone. */
export function caseFallsDue(context: Changing, stored: CaseRow): void {
  const { records } = context;
  const row = caughtUp(records, stored);
  const spent = row[row.unit];
  const events = eventsOf(records, row.id);
  saveCase(records, row);
  for (const event of events.filter(({ at, times }) => at === spent && times === 0)) setOff(context, row, [event]);
  const next = nextInOrder(row, events);
  if (next && (spent - row.afresh) % row.every === 0)
    setOff(context, row, row.order === 'rolled' ? events.filter(({ at }) => at === null) : [next]);
}
