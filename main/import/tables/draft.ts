import { rangeWords } from '../../../shared/tables.ts';
import { quoted } from '../wording.ts';
import { readHeading, type Header } from './heading.ts';
import { follows, type Range } from './range.ts';

/** Tabs part the columns of `text`. `label` is what stood in the roll column. */
export type DraftRow = { range: Range | null; text: string; label?: string };

/** A table as it was found, before its name and die are settled. If no row has a range, the rows are counted. */
export type Draft = {
  /** The lines between the table before and this one. */
  above: string[];
  /** Null leaves it to be found in `above`. */
  header: Header | null;
  /** The headings of the result columns, where the source has cells. */
  columns?: string[];
  /** A name that goes before any title. */
  name?: string;
  /** The heading of its section. */
  caption?: string;
  /** Obsidian's block ids. */
  ids: string[];
  inNote?: boolean;
  weighted?: true;
  rows: DraftRow[];
  dropped: string[];
  warnings: string[];
};

/** `rest` is the lines after the last table. */
export type Found = { drafts: Draft[]; rest: string[] };

export function draftOf(above: string[], rows: DraftRow[]): Draft {
  return { above, header: null, ids: [], rows, dropped: [], warnings: [] };
}

/** Mends a table that a subheading or a page's end has cut in two. */
export function joinContinued(drafts: Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const before = joined.at(-1);
    const [end, start] = [before?.rows.at(-1)?.range, draft.rows[0]?.range];
    const isAlike = before?.ids.length === 0 && (before.columns?.length ?? 1) === (draft.columns?.length ?? 1);
    if (isAlike && end && start && !end.zeroAs && follows(end, start) && sharesDice(before, draft)) {
      before.rows.push(...draft.rows);
      before.ids.push(...draft.ids);
      before.dropped.push(...draft.above, ...draft.dropped);
      before.warnings.push(...draft.warnings);
    } else {
      joined.push(draft);
    }
  }
  return joined;
}

export function rangelessWarning(text: string): string {
  return `A row has no range, so it is kept in the description: ${quoted(text)}.`;
}

export function backwardWarnings(ranges: Range[]): string[] {
  return ranges
    .filter(({ backward }) => backward)
    .map((range) => `The range ${range.high}–${range.low} runs backward, and was read as ${rowName(range)}.`);
}

export function rowName(range: Range): string {
  return endsOf(range).map(rangeWords).join(', ');
}

function sharesDice(before: Draft, draft: Draft): boolean {
  const [first, second] = [before, draft].map(({ above, header }) => readHeading(above, header).dice?.notation);
  const isD66 = draft.rows[0]?.range?.low === 11 && draft.rows.at(-1)?.range?.high === 66;
  return second === undefined ? !isD66 : second === first;
}

export function endsOf({ low, high, open, only }: Range): { min: number | null; max: number | null }[] {
  if (only) return only.map((number) => ({ min: number, max: number }));
  return [{ min: open === 'below' ? null : low, max: open === 'above' ? null : high }];
}
