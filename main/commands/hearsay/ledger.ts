import { isDeepStrictEqual } from 'node:util';
import { parseMarkup, type Part } from '../../../shared/markup/tree.ts';
import { TRUTH_WORDS, type HearsayView } from '../../../shared/views/hearsay.ts';
import type { LedgerPage, LedgerSection } from '../../../shared/views/ledger.ts';
import { listed } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { viewHearsay } from './reading.ts';

const truthOf = (word: string, secret: string): string => (secret ? `${word}. ${secret}` : word);

function wordsOf(part: Part): string {
  if (!('parts' in part)) return 'text' in part ? part.text : ' ';
  const isInline = part.kind === 'address' || (part.kind === 'element' && ['em', 'strong', 's'].includes(part.tag));
  return part.parts.map(wordsOf).join('') + (isInline ? '' : ' ');
}

/** A text as it was typed, unless it has passages for the GM alone. */
function openPartOf(text: string): string {
  const open = parseMarkup(text, 'players');
  return isDeepStrictEqual(open, parseMarkup(text)) ? text : open.map(wordsOf).join('').trim();
}

/** What the players have yet to be given is a secret as a whole. */
function sections(title: string, head: string[], given: string[][], waiting: string[][]): LedgerSection[] {
  const table = (rows: string[][]): LedgerSection['table'] => ({ head, rows, secretColumns: [head.length - 1] });
  return [
    ...(given.length > 0 ? [{ title, table: table(given) }] : []),
    ...(waiting.length > 0 ? [{ title: `${title} held back`, secret: true as const, table: table(waiting) }] : []),
  ];
}

export function hearsayPages(context: Reading): LedgerPage[] {
  const { items, marks } = viewHearsay(context);
  const rows = (wanted: HearsayView['kind'], isOut: boolean): string[][] =>
    items
      .filter(({ kind, hearers }) => kind === wanted && hearers.length > 0 === isOut)
      .map(({ kind, title, text, hearers, truth, secret }) => {
        const told = openPartOf(text);
        return [
          ...(kind === 'handout' ? [title] : []),
          told,
          listed(hearers.map(({ name }) => name)),
          truthOf(TRUTH_WORDS[truth], told === text ? secret : `${secret}\nIn full: ${text}`.trim()),
        ];
      });
  const markRows = (isOut: boolean): string[][] =>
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
