import { quoted } from '../wording.ts';
import type { CellBlock } from './blocks.ts';
import {
  coversDie,
  headingRows,
  holdsRanges,
  isSideways,
  sideBySide,
  transposed,
  withOneRangeColumn,
  type Column,
} from './columns.ts';
import { draftOf, rowName, type Draft, type DraftRow, type Found } from './draft.ts';
import { isRollHeading, isWeightHeading } from './heading.ts';
import { checkLimit, MOST } from './limits.ts';
import { follows, wholeRange, type Range } from './range.ts';
import { dateAsRange } from './spreadsheet-dates.ts';

/** Tables from rows of cells: a Markdown pipe table, or a copy from a spreadsheet or a web page. */
export function readCells({ rows, headed }: CellBlock, above: string[]): Found {
  for (const cells of rows) checkLimit('A row', cells.findLastIndex(Boolean) + 1, MOST.sourceColumns, 'column');
  const filled = rows.filter((cells) => cells.some(Boolean)).map((cells) => cells.slice(0, MOST.sourceColumns));
  const grid = transposed(transposed(filled).filter((cells) => cells.some(Boolean)));
  const upright = isSideways(grid) ? transposed(grid) : grid;
  const headings = headingRows(upright, headed);
  const body = upright.slice(headings);
  if (body.length === 0) return { drafts: [], rest: [...above, ...lined(grid)] };

  const columns = transposed(body).map((cells, at) => ({ heading: upright[headings - 1]?.[at] ?? '', cells }));
  const titles = [...above, ...lined(upright.slice(0, Math.max(0, headings - 1)))];
  return { drafts: draftsOf(withOneRangeColumn(columns), titles), rest: [] };
}

function draftsOf(columns: Column[], above: string[]): Draft[] {
  const rollAt = columns.findIndex(
    (column, at) => holdsRanges(column) && (at === 0 || isRollHeading(column.heading) || coversDie(column)),
  );
  const roll = columns[rollAt];
  const weightAt = columns.findIndex((column) => isWeightHeading(column.heading) && holdsRanges(inWholes(column)));
  const weights = columns[weightAt];
  if (weights && (!roll || roll === weights))
    return [weighted(inWholes(weights), columns.toSpliced(weightAt, 1), above)];
  if (!roll || columns.length === 1) return [unnumbered(columns, above)];

  const groups = sideBySide([roll, ...columns.toSpliced(rollAt, 1)]);
  const drafts: Draft[] = [];
  for (const { ranges, results } of groups) {
    const draft = draftFrom(ranges, results, above);
    const before = drafts.at(-1);
    if (before && lowOf(draft.rows[0]) > lowOf(before.rows[0]) && before.columns?.length === results.length) {
      // The numbers may run down each column or across the page.
      const runsDown = lowOf(draft.rows[0]) > lowOf(before.rows.at(-1));
      before.rows.push(...draft.rows);
      if (!runsDown) before.rows.sort((a, b) => lowOf(a) - lowOf(b));
      before.warnings.push(...draft.warnings);
    } else {
      drafts.push(draft);
    }
  }
  if (drafts.length === 1) return drafts;
  return drafts.map((draft) => ({ ...draft, header: draft.header && { ...draft.header, part: true } }));
}

function draftFrom(roll: Column | null, results: Column[], above: string[]): Draft {
  const warnings: string[] = [];
  const cells = roll?.cells ?? [];
  const rows = transposed(results.map((column) => column.cells)).flatMap((texts, at) => {
    const [cell = '', text] = [cells[at], texts.join('\t')];
    const range = dateAsRange(cell) ? restoredDate(cells, at, warnings) : wholeRange(cell);
    if (cell === '' && text.trim() === '') return [];
    return { range, text, label: cell };
  });
  const [only] = results.length === 1 ? results : [];
  const isHeaded = [roll, ...results].some((column) => column?.heading);
  const header = { roll: (roll ?? only)?.heading ?? '', result: only?.heading ?? '' };
  const columns = results.map(({ heading }) => heading);
  return { ...draftOf(above, rows), header: isHeaded ? header : null, columns, warnings };
}

/** A roll column may be left blank, for the rows to be counted. */
function unnumbered(columns: Column[], above: string[]): Draft {
  const [first, ...rest] = columns;
  if (!first || rest.length === 0 || !isRollHeading(first.heading)) return draftFrom(null, columns, above);
  if (!first.cells.some(Boolean)) return draftFrom(first, rest, above);
  const draft = draftFrom(null, columns, above);
  return {
    ...draft,
    warnings: [`The column ${quoted(first.heading)} holds few or no ranges, and was read as results.`],
  };
}

/** Weights of 0.5 and 0.25 are as 50 and 25. */
function inWholes({ heading, cells }: Column): Column {
  const numbers = cells.map((cell) => /^(\d*)(?:[.,](\d{1,4}))? ?%?$/.exec(cell));
  const places = numbers.reduce((most, number) => Math.max(most, number?.[2]?.length ?? 0), 0);
  const scaled = numbers.map((number, at) =>
    number && /\d/.test(number[0]) ? String(Number(`${number[1]}${(number[2] ?? '').padEnd(places, '0')}`)) : cells[at],
  );
  return { heading, cells: scaled.map((cell) => cell ?? '') };
}

function weighted(weights: Column, results: Column[], above: string[]): Draft {
  const draft = draftFrom(weights, results, above);
  let total = 0;
  const rows = draft.rows.map((row): DraftRow => {
    const { range, text } = row;
    if (!range || range.low < 1 || range.high > range.low) return { ...row, range: null };
    total += range.low;
    return { range: { low: total - range.low + 1, high: total }, text };
  });
  checkLimit('The table', total, MOST.totalWeight, 'weight point');
  return {
    ...draft,
    rows,
    weighted: true,
    warnings: [...draft.warnings, 'The weights were laid out as ranges, in order.'],
  };
}

/** Spreadsheets turn `1-2` into a date. It is restored only where it fits between its neighbours. */
export function restoredDate(cells: string[], at: number, warnings: string[]): Range | null {
  const cell = cells[at] ?? '';
  const range = dateAsRange(cell);
  if (!range) return null;
  const [before, after] = [cells[at - 1], cells[at + 1]].map((other = '') => dateAsRange(other) ?? wholeRange(other));
  const fits = (!before || follows(before, range)) && (!after || follows(range, after));
  const outcome = fits ? `It was read as ${rowName(range)}.` : 'No range fits there, so type it in again.';
  warnings.push(`${quoted(cell)} looks like a range that a spreadsheet made into a date. ${outcome}`);
  return fits ? range : null;
}

function lowOf(row: DraftRow | undefined): number {
  return row?.range?.low ?? 0;
}

function lined(rows: string[][]): string[] {
  return rows.map((cells) => cells.join(' ').trim());
}
