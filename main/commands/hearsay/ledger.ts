import { TRUTH_WORDS, type HearsayView } from '../../../shared/views/hearsay.ts';
import type { LedgerPage, LedgerSection, LedgerText } from '../../../shared/views/ledger.ts';
import { listed } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { viewHearsay } from './reading.ts';

const truthOf = (word: string, secret: string): LedgerText => (secret ? [`${word}. `, { markup: secret }] : word);

/** What the players have yet to be given is a secret as a whole. */
function sections(title: string, head: string[], given: LedgerText[][], waiting: LedgerText[][]): LedgerSection[] {
  const table = (rows: LedgerText[][]): LedgerSection['table'] => ({ head, rows, secretColumns: [head.length - 1] });
  return [
    ...(given.length > 0 ? [{ title, table: table(given) }] : []),
    ...(waiting.length > 0 ? [{ title: `${title} held back`, secret: true as const, table: table(waiting) }] : []),
  ];
}

export function hearsayPages(context: Reading): LedgerPage[] {
  const { items, marks } = viewHearsay(context);
  const rows = (wanted: HearsayView['kind'], isOut: boolean): LedgerText[][] =>
    items
      .filter(({ kind, hearers }) => kind === wanted && hearers.length > 0 === isOut)
      .map(({ kind, title, text, hearers, truth, secret }) => [
        ...(kind === 'handout' ? [title] : []),
        [{ markup: text }],
        listed(hearers.map(({ name }) => name)),
        truthOf(TRUTH_WORDS[truth], secret),
      ]);
  const markRows = (isOut: boolean): LedgerText[][] =>
    marks
      .filter(({ shown }) => shown === isOut)
      .map(({ label, cell, isTrue, secret }) => [
        label,
        cell ? `${cell.name}, ${cell.mapName}` : 'On no map',
        truthOf(TRUTH_WORDS[isTrue ? 'true' : 'false'], secret),
      ]);
  const all = [
    ...sections('Rumours', ['Rumour', 'Heard by', 'The truth'], rows('rumour', true), rows('rumour', false)),
    ...sections('Handouts', ['Handout', 'Text', 'Had by', 'The truth'], rows('handout', true), rows('handout', false)),
    ...sections('Map marks', ['Mark', 'Where', 'The truth'], markRows(true), markRows(false)),
  ];
  return all.length > 0 ? [{ key: 'hearsay', title: 'Rumours and handouts', sections: all }] : [];
}
