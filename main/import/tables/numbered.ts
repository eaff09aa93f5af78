import { quoted } from '../wording.ts';
import { draftOf, rowName, type Draft, type Found } from './draft.ts';
import { couldBeTitle, headerOf } from './heading.ts';
import { pageFurniture } from './page-furniture.ts';
import { leadingRanges } from './range.ts';
import { readsAsAmount, rowStartsOf, type RowStart } from './row-starts.ts';
import { splitRunOn, unstacked, type Stretch } from './side-by-side.ts';

/** Tables from running text whose rows start with ranges. */
export function readNumbered(text: string[]): Found {
  const rowPerLine = text.flatMap((line, at) => splitRunOn(line, text[at + 1] ?? ''));
  const asPrinted = stretchesOf(rowPerLine);
  const lines = [...asPrinted.stretches.flatMap(unstacked), ...asPrinted.rest];
  const { stretches, rest } = stretchesOf(lines);
  return { drafts: stretches.map(draftFrom), rest };
}

function stretchesOf(lines: string[]): { stretches: Stretch[]; rest: string[] } {
  const tables = rowStartsOf(lines);
  let end = 0;
  const stretches = tables.flatMap((starts, at) => {
    const [first, last] = [starts[0], starts.at(-1)];
    if (!first || !last) return [];
    const above = lines.slice(end, first.line);
    const next = tables[at + 1]?.[0]?.line;
    end = last.line + 1 + tailLength(last, lines.slice(last.line + 1, next), next !== undefined);
    return {
      above,
      body: lines.slice(first.line, end),
      starts: starts.map((start) => ({ ...start, line: start.line - first.line })),
    };
  });
  return { stretches, rest: lines.slice(end) };
}

/** How many of the lines after a table's last row still belong to it. */
function tailLength(last: RowStart, after: string[], tableFollows: boolean): number {
  const wordsEnd = last.words === '' ? after.findIndex((line) => line.trim() !== '') + 1 : 0;
  const blank = after.findIndex((line, at) => at >= wordsEnd && line.trim() === '');
  if (blank >= 0) return blank;
  if (!tableFollows) return after.length;

  const isTitle = (at: number): boolean =>
    at >= wordsEnd && couldBeTitle(after[at] ?? '') && /^\p{Lu}/u.test(after[at] ?? '');
  const header = after.findLastIndex((line, at) => at >= wordsEnd && headerOf(line) !== null);
  if (header >= 0) return isTitle(header - 1) ? header - 1 : header;
  return isTitle(after.length - 1) ? after.length - 1 : after.length;
}

function draftFrom({ above, body, starts }: Stretch): Draft {
  const draft = draftOf(above, []);
  const isFurniture = pageFurniture(above, body);
  starts.forEach(({ range, words, line }, at) => {
    const following = body
      .slice(line + 1, starts[at + 1]?.line)
      .map((text, offset) => ({ text, furniture: isFurniture(line + 1 + offset) }))
      .filter(({ text }) => text.trim() !== '');
    // A row's only words are no page number, even if they are a number.
    const keepsAll = words === '' && following.length === 1;
    const kept = following.filter(({ furniture }) => keepsAll || !furniture).map(({ text }) => text.trim());
    draft.dropped.push(...following.filter(({ furniture }) => furniture && !keepsAll).map(({ text }) => text));
    draft.rows.push({ range, text: [words, ...kept].join(' ') });
    for (const text of kept.slice(words === '' ? 1 : 0).filter(looksLikeRow)) {
      draft.warnings.push(`${quoted(text)} does not fit the numbering, and was read as more of row ${rowName(range)}.`);
    }
  });
  return draft;
}

function looksLikeRow(line: string): boolean {
  const [reading] = leadingRanges(line);
  return reading !== undefined && reading.words !== '' && !readsAsAmount(reading.words);
}
