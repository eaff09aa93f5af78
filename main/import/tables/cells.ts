import { Refusal } from '../../../shared/failure.ts';
import { quoted } from '../wording.ts';
import type { CellBlock } from './blocks.ts';
import { draftOf, rowName, type Draft, type DraftRow, type Found } from './draft.ts';
import { isResultHeading, isRollHeading, isWeightHeading } from './heading.ts';
import { follows, wholeRange, type Range } from './range.ts';
import { dateAsRange } from './spreadsheet-dates.ts';

const MOST_COLUMNS = 200;

type Column = { heading: string; cells: string[] };

/** Tables from rows of cells: a Markdown pipe table, or a copy from a spreadsheet or a web page. */
export function readCells({ rows, headed }: CellBlock, above: string[]): Found {
  if (rows.some((cells) => cells.length > MOST_COLUMNS)) {
    throw new Refusal('unreadable', `This table is too wide: paste ${MOST_COLUMNS} columns at most.`);
  }
  const filled = rows.filter((cells) => cells.some(Boolean));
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
  const weights = columns.find((column) => isWeightHeading(column.heading) && holdsRanges(column));
  if (weights && (!roll || roll === weights))
    return [
      weighted(
        weights,
        columns.filter((column) => column !== weights),
        above,
      ),
    ];
  if (!roll || columns.length === 1) return [draftFrom(null, columns, above)];

  const groups = sideBySide([roll, ...columns.toSpliced(rollAt, 1)]);
  const drafts: Draft[] = [];
  for (const { ranges, results } of groups) {
    const draft = draftFrom(ranges, results, above);
    const before = drafts.at(-1);
    if (before && lowOf(draft.rows[0]) > lowOf(before.rows[0])) {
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
  const warnings =
    results.length > 1 ? [`The ${results.length} result columns were joined, and are rolled together.`] : [];
  const cells = roll?.cells ?? [];
  const rows = transposed(results.map((column) => column.cells)).flatMap((texts, at) => {
    const [cell = '', text] = [cells[at], texts.join('\t')];
    const range = dateAsRange(cell) ? restoredDate(cells, at, warnings) : wholeRange(cell);
    if (cell === '' && text.trim() === '') return [];
    return { range, text: range ? text : `${cell}\t${text}` };
  });
  const [only] = results.length === 1 ? results : [];
  const isHeaded = [roll, ...results].some((column) => column?.heading);
  const header = { roll: (roll ?? only)?.heading ?? '', result: only?.heading ?? '' };
  return { ...draftOf(above, rows), header: isHeaded ? header : null, warnings };
}

function weighted(weights: Column, results: Column[], above: string[]): Draft {
  const draft = draftFrom(weights, results, above);
  let total = 0;
  const rows = draft.rows.map(({ range, text }): DraftRow => {
    if (!range || range.low < 1) return { range: null, text };
    total += range.low;
    return { range: { low: total - range.low + 1, high: total }, text };
  });
  return { ...draft, rows, warnings: [...draft.warnings, 'The weights were laid out as ranges, in order.'] };
}

/** Spreadsheets turn `1-2` into a date. It is restored only where it fits between its neighbours. */
function restoredDate(cells: string[], at: number, warnings: string[]): Range | null {
  const cell = cells[at] ?? '';
  const range = dateAsRange(cell);
  if (!range) return null;
  const [before, after] = [cells[at - 1], cells[at + 1]].map((other = '') => dateAsRange(other) ?? wholeRange(other));
  const fits = (!before || follows(before, range)) && (!after || follows(range, after));
  const outcome = fits ? `It was read as ${rowName(range)}.` : 'No range fits there, so type it in again.';
  warnings.push(`${quoted(cell)} looks like a range that a spreadsheet made into a date. ${outcome}`);
  return fits ? range : null;
}

/** The columns in groups, each of a roll column and its results. */
function sideBySide(columns: Column[]): { ranges: Column; results: Column[] }[] {
  const groups: { ranges: Column; results: Column[] }[] = [];
  columns.forEach((column, at) => {
    const group = groups.at(-1);
    const hasRoom = group?.results.length !== 0 && at < columns.length - 1;
    if (!group || (hasRoom && isAnotherRoll(group.ranges, column))) groups.push({ ranges: column, results: [] });
    else group.results.push(column);
  });
  return groups;
}

/** Tells a second roll column from a column of amounts. */
function isAnotherRoll(roll: Column, column: Column): boolean {
  if (!holdsRanges(column)) return false;
  if (column.heading !== '' && roll.heading !== '') {
    return column.heading === roll.heading || (isRollHeading(column.heading) && isUnbroken(rangesOf(column)));
  }
  const [left, right] = [rangesOf(roll), rangesOf(column)];
  const restarts = right[0]?.low === left[0]?.low && right.length > 1 && isUnbroken(right);
  const runsAcross = !isUnbroken(left) && right.every((range, at) => isUnbroken([...left.slice(at, at + 1), range]));
  return restarts || runsAcross || isUnbroken([...left.slice(-1), ...right.slice(0, 2)]);
}

/** Makes one column of a `min` and a `max`. */
function withOneRangeColumn(columns: Column[]): Column[] {
  const [min, max, ...results] = columns;
  if (!min || !max || results.length === 0 || !holdsRanges(min) || !holdsRanges(max)) return columns;
  const spans = {
    heading: min.heading,
    cells: min.cells.map((low, at) => (max.cells[at] ? `${low}-${max.cells[at]}` : low)),
  };
  const ranges = rangesOf(spans);
  const isNamed = /^(?:max|maximum|to|high)$/i.test(max.heading);
  const fits = ranges.length === spans.cells.length && isUnbroken(ranges) && !ranges.some(({ backward }) => backward);
  return isNamed || fits ? [spans, ...results] : columns;
}

/** One row of ranges above the results, perhaps with headings down the left. */
function isSideways([top = [], ...below]: string[][]): boolean {
  const ranges = rangesOf({ cells: top });
  const isAllRanges = ranges.length > 1 && top.slice(1).every((cell) => wholeRange(cell));
  return isAllRanges && below.length > 0 && !below.some(([cell = '']) => wholeRange(cell));
}

function headingRows(grid: string[][], headed: boolean): number {
  const [top = []] = grid;
  const firstRange = grid.findIndex(([cell = '']) => isRange(cell));
  if (holdsRanges({ cells: grid.slice(Math.max(0, firstRange)).map(([cell = '']) => cell) })) {
    return headed ? Math.min(firstRange, 1) : firstRange;
  }
  const isHeading = (cell: string): boolean =>
    isWeightHeading(cell) || isResultHeading(cell) || /^(?:roll|\d?d[\d%]+)$/i.test(cell);
  return headed || (top.some(isHeading) && !grid[1]?.some(isHeading)) ? 1 : 0;
}

function holdsRanges({ cells }: Pick<Column, 'cells'>): boolean {
  return cells.filter(isRange).length * 2 > cells.filter(Boolean).length;
}

/** Ranges that run on from 1 without a gap are rolls, wherever their column stands. */
function coversDie(column: Column): boolean {
  const ranges = rangesOf(column);
  return ranges[0]?.low === 1 && isUnbroken(ranges) && ranges.some(({ low, high }) => high > low);
}

function isRange(cell: string): boolean {
  return (wholeRange(cell) ?? dateAsRange(cell)) !== null;
}

function rangesOf({ cells }: Pick<Column, 'cells'>): Range[] {
  return cells.flatMap((cell) => wholeRange(cell) ?? []);
}

function isUnbroken(ranges: Range[]): boolean {
  return ranges.every((range, at) => {
    const before = ranges[at - 1];
    return !before || follows(before, range);
  });
}

function lowOf(row: DraftRow | undefined): number {
  return row?.range?.low ?? 0;
}

function transposed(rows: string[][]): string[][] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return Array.from({ length: width }, (_, at) => rows.map((cells) => cells[at] ?? ''));
}

function lined(rows: string[][]): string[] {
  return rows.map((cells) => cells.join(' ').trim());
}
