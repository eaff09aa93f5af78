import { wordSpent, wordState, type CaseEventView, type CaseView } from '../../../shared/views/cases.ts';
import type { LedgerPage, LedgerSection, LedgerText } from '../../../shared/views/ledger.ts';
import { capitalised, counted } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { viewCases } from './view.ts';

const marked = (markup: string): LedgerText => markup && [{ markup }];

function eventRow({ records }: Reading, view: CaseView, event: CaseEventView): LedgerText[] {
  const { text, at, loses, tableId, times, isNext } = event;
  const turn = view.order === 'rolled' ? 'by a die' : isNext ? 'next in order' : 'in order';
  const clue = loses === 'any' ? 'an unfound clue' : view.clues.find(({ id }) => id === loses)?.name;
  const table = records.rollTables.get(tableId ?? 0)?.name;
  return [
    at === null ? `Every ${counted(view.every, view.noun)}, ${turn}` : `At ${counted(at, view.noun)}`,
    [{ markup: text }, clue ? ` (loses ${clue})` : '', table ? ` (rolls ${table})` : ''],
    times === 0 ? '' : counted(times, 'time'),
  ];
}

function sectionsOf(context: Reading, view: CaseView): LedgerSection[] {
  const { name, text, secret, clues, events } = view;
  const pay = view.pay && `${view.pay}${view.paid ? ' (paid)' : ''}`;
  const reward = ['Reward: ', { markup: view.reward }, view.reward && pay ? ' · ' : '', pay];
  const standing = `${wordState(view)}, ${wordSpent(view)}.`;
  const found = clues.filter(({ state }) => state === 'found').map((clue) => [clue.name, marked(clue.text)]);
  const rest = clues
    .filter(({ state }) => state !== 'found')
    .map((clue) => [clue.name, marked(clue.text), capitalised(clue.state)]);
  const coming = events.map((event) => eventRow(context, view, event));
  const sections: LedgerSection[] = [
    { title: name, text: standing },
    { title: '', text: marked(text) },
    { title: '', text: (view.reward || pay) && reward },
    { title: `${name}: clues found`, table: { head: ['Clue', 'What it tells'], rows: found } },
    { title: `${name}: the truth`, secret: true, text: marked(secret) },
    { title: `${name}: other clues`, secret: true, table: { head: ['Clue', 'What it tells', 'State'], rows: rest } },
    { title: `${name}: events`, secret: true, table: { head: ['When', 'What happens', 'So far'], rows: coming } },
  ];
  return sections.filter((section) => (section.table ? section.table.rows.length > 0 : section.text));
}

export function casePages(context: Reading): LedgerPage[] {
  const sections = viewCases(context).flatMap((view) => sectionsOf(context, view));
  return sections.length === 0 ? [] : [{ key: 'cases', title: 'Cases', sections }];
}
