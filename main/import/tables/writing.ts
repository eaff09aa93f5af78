import { findDice } from '../../dice/index.ts';
import type { Link, Piece } from './reading.ts';

/** What a link has come to. Null leaves only its words. */
export type Aim = (link: Link) => { name: string; column?: string } | null;

export function markupOf(pieces: Piece[], aim: Aim, inner = false): string {
  const written = pieces.map((piece) => {
    if (typeof piece === 'string') return escaped(piece, inner);
    switch (piece.kind) {
      case 'plain':
        return withStillDice(escaped(piece.text, inner));
      case 'dice':
        return piece.dice;
      case 'pick':
        return `{${piece.options.map((option) => markupOf(option, aim, true)).join('|')}}`;
      case 'made-link':
        return `[[${markupOf(piece.name, aim, true)}]]`;
      case 'link':
        return linkMarkup(piece, aim, inner);
    }
  });
  return written.join('');
}

export function wordsOf(pieces: Piece[], aim: Aim = () => null): string {
  const words = pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    switch (piece.kind) {
      case 'plain':
        return piece.text;
      case 'dice':
        return piece.written;
      case 'pick':
        return piece.options.map((option) => wordsOf(option, aim)).join(' / ');
      case 'made-link':
        return wordsOf(piece.name, aim);
      case 'link': {
        const { name, column } = aim(piece) ?? piece;
        return piece.shown ?? (column ? `${name} (${column})` : name);
      }
    }
  });
  return words.join('');
}

function linkMarkup(link: Link, aim: Aim, inner: boolean): string {
  const target = aim(link);
  if (!target) return escaped(link.shown ?? link.name, inner);
  const part = (mark: string, text?: string): string => (text ? mark + escaped(text, true).replaceAll('#', '\\#') : '');
  return `[[${part('', target.name)}${part('#', target.column)}${part('|', link.shown)}]]`;
}

/** Outside a link or a pick, a bar means nothing, and nor does a square bracket with plain words on both sides. */
function escaped(text: string, inner: boolean): string {
  return text.replace(inner ? /[\\{}[\]|]/g : /[\\{}]|\[(?=\[|$)|(?<=\[)\[|(?<=^|\])\]|\](?=\])/g, '\\$&');
}

function withStillDice(text: string): string {
  return findDice(text).reduceRight(
    (still, { offset, length }) =>
      still.slice(0, offset) +
      still.slice(offset, offset + length).replace(/d(?=[\d%f])/gi, '\\$&') +
      still.slice(offset + length),
    text,
  );
}
