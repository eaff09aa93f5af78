import { isResultHeading, isRollHeading, isWeightHeading } from './heading.ts';
import { follows, wholeRange, type Range } from './range.ts';
import { dateAsRange } from './spreadsheet-dates.ts';

export type Column = { heading: string; cells: string[] };

/** The columns in groups, each of a roll column and its results. */
export function sideBySide(columns: Column[]): { ranges: Column; results: Column[] }[] {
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
export function withOneRangeColumn(columns: Column[]): Column[] {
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
export function isSideways([top = [], ...below]: string[][]): boolean {
  const ranges = rangesOf({ cells: top });
  const isAllRanges = ranges.length > 1 && top.slice(1).every((cell) => wholeRange(cell));
  return isAllRanges && below.length > 0 && !below.some(([cell = '']) => wholeRange(cell));
}

export function headingRows(grid: string[][], headed: boolean): number {
  const [top = []] = grid;
  const firstRange = grid.findIndex(([cell = '']) => isRange(cell));
  if (holdsRanges({ cells: grid.slice(Math.max(0, firstRange)).map(([cell = '']) => cell) })) {
    return headed ? Math.min(firstRange, 1) : headerAmong(grid.slice(0, firstRange)) + 1;
  }
  const isHeading = (cell: string): boolean =>
    isWeightHeading(cell) || isResultHeading(cell) || /^(?:roll|\d?d[\d%]+)$/i.test(cell);
  const isOverNumbers = (cell: string, at: number): boolean =>
    cell !== '' && !/\d/.test(cell) && grid.length > 2 && grid.slice(1).every((cells) => isRange(cells[at] ?? ''));
  return headed || top.some(isOverNumbers) || (top.some(isHeading) && !grid[1]?.some(isHeading)) ? 1 : 0;
}

/** Titles may stand above the header, and rows with no range below it. */
function headerAmong(rows: string[][]): number {
  const rank = (cells: string[]): number => cells.filter(Boolean).length + (isRollHeading(cells[0] ?? '') ? 1.5 : 0);
  const ranks = rows.map((cells) => (cells.filter(Boolean).length > 1 ? rank(cells) : 0));
  const best = ranks.reduce((most, one) => Math.max(most, one), 0);
  return best === 0 ? rows.length - 1 : ranks.indexOf(best);
}

export function holdsRanges({ cells }: Pick<Column, 'cells'>): boolean {
  return cells.filter(isRange).length * 2 > cells.filter(Boolean).length;
}

/** Ranges that run on from 1 without a gap are rolls, wherever their column stands. */
export function coversDie(column: Column): boolean {
  const ranges = rangesOf(column);
  return ranges[0]?.low === 1 && isUnbroken(ranges) && ranges.some(({ low, high }) => high > low);
}

export function isRange(cell: string): boolean {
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

export function transposed(rows: string[][]): string[][] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return Array.from({ length: width }, (_, at) => rows.map((cells) => cells[at] ?? ''));
}
