import { draftOf, type Draft, type Found } from './draft.ts';
import { couldBeTitle, headerOf, isCaption } from './heading.ts';
import { diceIn } from './table-dice.ts';

/** A line this long that the next one finishes was wrapped by a page, not ended by its writer. */
const WRAP_WIDTH = 45;
const LONGEST_PLAIN_ROW = 300;

/** Each bulleted list of two items or more. Nested bullets and wrapped lines belong to their item. */
export function readBullets(lines: string[]): Found {
  const drafts: Draft[] = [];
  let above: string[] = [];
  let at = 0;
  while (at < lines.length) {
    const { items, end } = listAt(lines, at);
    if (items.length > 1) {
      drafts.push(unnumbered(above, items));
      above = [];
    } else {
      above.push(...lines.slice(at, end));
    }
    at = end;
  }
  return { drafts, rest: above };
}

/** Bare lines, one to a row. Paragraphs that each have a title are tables of their own. */
export function readPlainLines(lines: string[]): Found {
  const paragraphs = lines
    .map((line) => line.trim())
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split('\n').filter(Boolean))
    .filter((paragraph) => paragraph.length > 0);
  const isSpaced = paragraphs.every((paragraph) => paragraph.length === 1);

  const drafts: Draft[] = [];
  let above: string[] = [];
  for (const paragraph of isSpaced ? [paragraphs.flat()] : paragraphs) {
    const titles = titleCount(paragraph);
    const items = paragraph.slice(titles);
    if (items.length < 2 || isProse(items, isSpaced)) {
      above.push(...paragraph, '');
    } else {
      drafts.push(unnumbered([...above, ...paragraph.slice(0, titles)], items));
      above = [];
    }
  }
  return { drafts, rest: above };
}

function listAt(lines: string[], start: number): { items: string[]; end: number } {
  const indentOf = (line: string): number => line.search(/\S/);
  const isBullet = (line: string): boolean => line.trimStart().startsWith('- ');
  const first = lines[start] ?? '';
  const items: string[] = [];
  let end = start + 1;
  for (let at = start; isBullet(first) && at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.trim() === '') continue;
    const isNested = indentOf(line) > indentOf(first) + 1;
    if (isBullet(line) && !isNested) items.push(line.trim().slice(2));
    else if (isNested || (at === end && !isTitleLine(line))) items.push(`${items.pop()} ${line.trim()}`);
    else break;
    end = at + 1;
  }
  return { items, end };
}

function isTitleLine(line: string): boolean {
  return (
    isCaption(line) || (couldBeTitle(line) && (line.endsWith(':') || /^d[\d%]+\s+\p{Lu}|\(\d?d[\d%]+\)$/u.test(line)))
  );
}

function titleCount(paragraph: string[]): number {
  const isTitle = (line: string, at: number): boolean =>
    isTitleLine(line) || headerOf(line)?.result === '' || namesDieOf(line, paragraph.length - at - 1);
  return paragraph.slice(0, 2).findLastIndex(isTitle) + 1;
}

/** `1d6 Omens` over six lines is a title, but `1d6 wolves` is a row wherever it stands. */
function namesDieOf(line: string, rows: number): boolean {
  const dice = couldBeTitle(line) ? diceIn(line) : null;
  if (!dice || /^ \p{Ll}/u.test(line.slice(dice.end))) return false;
  return rows === (dice.notation === 'd66' ? 36 : dice.highest - dice.lowest + 1);
}

function isProse(lines: string[], isSpaced: boolean): boolean {
  const wraps = lines.filter((line, at) => {
    const before = lines[at - 1] ?? '';
    return (
      before.length > WRAP_WIDTH && !/[.!?]["”’)]?$/.test(before) && (/^\p{Ll}/u.test(line) || /[.!?]$/.test(line))
    );
  });
  const paragraphs = isSpaced ? lines.filter((line) => /[.!?] \p{Lu}/u.test(line)) : [];
  return (
    wraps.length * 3 >= lines.length ||
    paragraphs.length * 2 > lines.length ||
    lines.some((line) => line.length > LONGEST_PLAIN_ROW)
  );
}

function unnumbered(above: string[], items: string[]): Draft {
  return draftOf(
    above,
    items.map((text) => ({ range: null, text })),
  );
}
