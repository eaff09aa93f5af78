import { rangeWords } from '../../../shared/tables.ts';
import { counted, listed, quoted } from '../wording.ts';
import { readHeading, type Header } from './heading.ts';
import { follows, rangeAfter, type Range } from './range.ts';
import { diceForCount, diceForRanges } from './table-dice.ts';

export type ImportedTable = {
  /** Empty if there is none. */
  name: string;
  dice: string;
  /** An open end is null. */
  rows: { min: number | null; max: number | null; text: string }[];
  warnings: string[];
};

export type DraftRow = { range: Range | null; text: string };

/** A table as it was found, before its name and die are settled. If no row has a range, the rows are counted. */
export type Draft = {
  /** The lines between the table before and this one. */
  above: string[];
  /** Null leaves it to be found in `above`. */
  header: Header | null;
  rows: DraftRow[];
  dropped: string[];
  warnings: string[];
};

/** `rest` is the lines after the last table. */
export type Found = { drafts: Draft[]; rest: string[] };

type Row = { range: Range; text: string };

export function draftOf(above: string[], rows: DraftRow[]): Draft {
  return { above, header: null, rows, dropped: [], warnings: [] };
}

/** Mends a table that a subheading or a page's end has cut in two. */
export function joinContinued(drafts: Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const before = joined.at(-1);
    const [end, start] = [before?.rows.at(-1)?.range, draft.rows[0]?.range];
    if (before && end && start && !end.zeroAs && follows(end, start) && sharesDice(before, draft)) {
      before.rows.push(...draft.rows);
      before.dropped.push(...draft.above, ...draft.dropped);
      before.warnings.push(...draft.warnings);
    } else {
      joined.push(draft);
    }
  }
  return joined;
}

export function finish(draft: Draft): ImportedTable {
  const heading = readHeading(draft.above, draft.header);
  const cleaned = draft.rows.map(({ range, text }) => ({ range, text: plainWords(text) }));
  const written = rangedRows(cleaned);
  const isCounted = written.length === 0 || isAllOnes(written);

  const counting = isCounted ? diceForCount(heading.dice, cleaned.length) : null;
  const rows = counting ? cleaned.map(({ text }, at) => ({ range: counting.rangeAt(at), text })) : written;
  const { dice, warnings } =
    counting ??
    diceForRanges(
      heading.dice,
      rows.map(({ range }) => range),
      heading.unused,
    );
  const rangeless = isCounted ? [] : cleaned.filter(({ range }) => range === null);
  return {
    name: heading.name,
    dice,
    rows: rows.flatMap(({ range, text }) => endsOf(range).map((ends) => ({ ...ends, text }))),
    warnings: [
      ...(heading.faulty ? [`The dice in ${quoted(heading.faulty)} cannot be read.`] : []),
      ...warnings,
      ...new Set(draft.warnings),
      ...rowWarnings(rows),
      ...rangeless.map(({ text }) => `A row has no range, so no roll gives it: “${text}”.`),
      ...droppedWarnings([...heading.unused, ...draft.dropped]),
    ],
  };
}

export function rowName(range: Range): string {
  return endsOf(range).map(rangeWords).join(', ');
}

function sharesDice(before: Draft, draft: Draft): boolean {
  const [first, second] = [before, draft].map(({ above, header }) => readHeading(above, header).dice?.notation);
  const isD66 = draft.rows[0]?.range?.low === 11 && draft.rows.at(-1)?.range?.high === 66;
  return second === undefined ? !isD66 : second === first;
}

/** Tabs part result columns. */
function plainWords(text: string): string {
  return text
    .split('\t')
    .map((column) => column.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('; ');
}

function rangedRows(rows: DraftRow[]): Row[] {
  const ranged: Row[] = [];
  for (const { range, text } of rows) {
    if (range) ranged.push({ range: rangeAfter(ranged.at(-1)?.range, range), text });
  }
  // A table printed from the top down opens with its `00`.
  const [first, second] = ranged;
  if (first && second && follows(second.range, first.range)) first.range = rangeAfter(second.range, first.range);
  return ranged;
}

/** Markdown numbers such a list itself. */
function isAllOnes(rows: Row[]): boolean {
  return rows.length > 1 && rows.every(({ range }) => range.low === 1 && range.high === 1);
}

function endsOf({ low, high, open, only }: Range): { min: number | null; max: number | null }[] {
  if (only) return only.map((number) => ({ min: number, max: number }));
  return [{ min: open === 'below' ? null : low, max: open === 'above' ? null : high }];
}

function rowWarnings(rows: Row[]): string[] {
  const empty = rows.filter(({ text }) => text === '').map(({ range }) => rowName(range));
  const linking = rows.filter(({ text }) => /dice: *\[\[/.test(text)).map(({ range }) => rowName(range));
  return [
    ...rows
      .filter(({ range }) => range.backward)
      .map(({ range }) => `The range ${range.high}–${range.low} runs backward, and was read as ${rowName(range)}.`),
    ...(empty.length > 0 ? [`There is no text for ${listed(empty)}.`] : []),
    ...(linking.length > 0 ? [`Links to other tables are not followed, and stay as text in ${listed(linking)}.`] : []),
  ];
}

function droppedWarnings(lines: string[]): string[] {
  const shown = lines.filter((line) => line.trim() !== '').map((line) => quoted(line.replace(/^# /, '')));
  return shown.length === 0 ? [] : [`Left out ${counted(shown.length, 'line')} that no row holds: ${listed(shown)}.`];
}
