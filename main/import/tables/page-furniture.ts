import { headerOf } from './heading.ts';
import { wholeRange } from './range.ts';

const PAGE_NUMBER = /^(?:(?:page|p\.) ?\d{1,4}(?: of \d{1,4})?|[-–—] ?\d{1,4} ?[-–—]|\d{1,4})$/i;
const CHAPTER = /^(?:\d{1,4}[ |·•–—-]+)?(?:chapter|part|appendix|section) (?:\d+|[a-z]|[ivx]+)\b[^.]*$/i;
const MINOR_WORD = /^(?:an?|the|of|and|or|in|on|to|for|from|with|at)$/;

/** Tells, for a line of a table's body, whether a PDF's page put it there: a page number, a running head or a repeated header. */
export function pageFurniture(above: string[], body: string[]): (at: number) => boolean {
  const texts = body.map((line) => line.trim());
  const heads = new Set(above.map((line) => bare(line)).filter(Boolean));
  const repeats = Map.groupBy(texts, bare);
  const tableIsCapitals = !/\p{Ll}/u.test(texts.join(''));

  return (at) => {
    const text = texts[at] ?? '';
    const isContinued = /\((?:continued|cont\.?|cont['’]d)\)$/i.test(text);
    if (
      PAGE_NUMBER.test(text) ||
      isContinued ||
      (heads.has(bare(text)) && (isHeadline(text) || headerOf(text) !== null))
    )
      return true;
    if (!isHeadline(text)) return false;
    const nearby = [texts.slice(Math.max(0, at - 3), at).findLast(Boolean), texts.slice(at + 1, at + 4).find(Boolean)];
    const inCapitals = !/\p{Ll}/u.test(text) && !tableIsCapitals && text.length > 8;
    const hasFolio = /^\d{1,4} |\s\d{1,4}$/.test(text) && (inCapitals || /[|·•]/.test(text));
    const isRepeated = (repeats.get(bare(text))?.length ?? 0) > 1 && (inCapitals || texts[at - 1] === '');
    return (
      CHAPTER.test(text) ||
      hasFolio ||
      isRepeated ||
      nearby.some((line = '') => PAGE_NUMBER.test(line) && !isOwnLineTable(texts))
    );
  };
}

/** There a bare number starts a row, and what stands next to it is no running head. */
function isOwnLineTable([first = '']: string[]): boolean {
  return wholeRange(first) !== null;
}

/** Short, with capitals on its words and no full stop. */
function isHeadline(text: string): boolean {
  const words = text.match(/\p{L}[\p{L}'’]*/gu) ?? [];
  const isCapitalised =
    words.some((word) => /^\p{Lu}/u.test(word)) &&
    words.every((word) => /^\p{Lu}/u.test(word) || MINOR_WORD.test(word));
  return isCapitalised && text.length <= 80 && !/[.,;!?]$/.test(text);
}

/** A line without the page number at either end. */
function bare(line: string): string {
  return line
    .trim()
    .replace(/^# |^\d{1,4} | \d{1,4}$/g, '')
    .toLowerCase();
}
