import type { Snippet } from '../views/notes.ts';
import { folded } from '../words.ts';

/** Scripts that put no spaces between words are searched character by character. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const NOT_ASCII = /\P{ASCII}/u;

/** Letters whose accent is no separate mark, and so outlasts `folded`. */
const SPELLED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ς: 'σ' };

function termOf(word: string): string {
  if (!NOT_ASCII.test(word)) return word.toLowerCase();
  return folded(word.normalize('NFKC'))
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => SPELLED[letter] ?? letter);
}

/** A text's words as a search compares them: letters and digits only, with no case and no accents. */
export function termsOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return (text.match(WORD) ?? []).map(termOf).filter(Boolean);
}

const BEFORE = 40;
const LENGTH = 170;

/** The stretch of a text round the first of these spans. */
export function snippetOf(text: string, spans: { from: number; to: number }[]): Snippet {
  const first = spans[0]?.from ?? 0;
  const space = text.indexOf(' ', first - BEFORE);
  const start = first <= BEFORE ? 0 : space >= 0 && space < first ? space + 1 : first;
  const end = Math.min(text.length, start + LENGTH);
  const snippet: Snippet = start > 0 ? [{ text: '…', marked: false }] : [];
  let read = start;
  for (const { from, to } of spans.filter((span) => span.from < end)) {
    snippet.push({ text: text.slice(read, from), marked: false }, { text: text.slice(from, to), marked: true });
    read = to;
  }
  snippet.push({ text: text.slice(read, end) + (end < text.length ? '…' : ''), marked: false });
  return snippet.filter((piece) => piece.text !== '');
}

/** Marks the words that begin with any of the terms, starting from the longest term that is there. */
export function snippetFor(text: string, terms: string[]): Snippet {
  const hits = [...text.matchAll(WORD)].flatMap(({ 0: word, index: from }) => {
    const term = termOf(word);
    const length = Math.max(0, ...terms.filter((typed) => term.startsWith(typed)).map((typed) => typed.length));
    return length > 0 ? { from, to: from + word.length, length } : [];
  });
  const best = hits.reduce((found, hit) => (hit.length > (found?.length ?? 0) ? hit : found), hits[0]);
  return snippetOf(
    text,
    hits.filter(({ from }) => from >= (best?.from ?? 0) - BEFORE),
  );
}
