import { counted, listed } from '../../../shared/words.ts';
import { choicesOf, kindOf } from './declared.ts';
import { labelFrom } from './ids.ts';
import { isPlain, listOf, mapOf, textOf, type Data } from './text/data.ts';
import { optionLabel } from './wording.ts';

/** An entry in a line, for while it is closed. `under` is the key that holds it. */
export function summaryOf(under: string, entry: Data): string {
  const keys = mapOf(entry);
  const word = (key: string, before = ''): string => textOf(keys.get(key)) && before + textOf(keys.get(key));
  const pairs = (data: Data | undefined, joint: string): string =>
    [...mapOf(data)].flatMap(([key, held]) => (isPlain(held) ? [`${key}${joint}${held}`] : [])).join(' · ');
  const names = (key: string): string => listed([...mapOf(keys.get(key)).keys()].map(labelFrom));
  const parts = (...all: string[]): string => all.filter(Boolean).join(' · ');

  switch (under) {
    case 'values':
      return word('formula');
    case 'tables':
      return pairs(entry, ' → ');
    case 'tracks':
      return parts(word('max', 'up to '), word('refresh', 'afresh each '));
    case 'conditions':
      return word('text') || parts(pairs(keys.get('changes'), ' '), word('lasts'));
    case 'gear':
      return parts(word('kind'), pairs(new Map([...keys].filter(([key]) => key !== 'kind')), ' '));
    case 'currencies':
      return parts(word('short'), word('worth', 'worth '));
    case 'uses':
      return parts(labelFrom(word('action')), word('burns', 'burns for '));
    case 'items':
      return names('fields');
    case 'actions':
    case 'rests':
    case 'routines':
      return word('text') || (keys.has('do') ? counted(listOf(keys.get('do')).length, 'step') : '');
    default: {
      const choices = choicesOf(keys.get('choices')).map(({ label }) => label);
      const kind = optionLabel('kind', kindOf(entry));
      return (
        word('from', 'One of ') || choices.join(', ') || names('columns') || parts(kind, word('roll', 'rolled as '))
      );
    }
  }
}
