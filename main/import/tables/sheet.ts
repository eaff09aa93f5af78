import Papa from 'papaparse';
import { Refusal } from '../../../shared/failure.ts';
import { isNamedSheet } from '../file-names.ts';
import { listed } from '../wording.ts';
import { restarts } from './blocks.ts';
import { isRange as isPlainRange } from './columns.ts';
import { isRollHeading, isWeightHeading } from './heading.ts';
import { leadingRanges } from './range.ts';

/** `above` is the titles over the first row of cells. `stacked` is true where titles part several tables. */
export type Sheet = { above: string[]; rows: string[][]; stacked: boolean; warnings: string[] };

type Cut = { separator: string; rows: string[][]; start: number; steadiness: number; badQuote: number | null };

const SEPARATORS = ['\t', ';', ',', '|'];
const STEADY = 0.6;

/** Null unless the text is CSV or TSV. The file's ending only settles what could as well be lines of prose. */
export function sheetOf(written: string, file = ''): Sheet | null {
  const [hint = '', stated] = /^"?sep=(.)"?\n/i.exec(written) ?? [];
  const text = written.slice(hint.length);
  const isNamed = isNamedSheet(file) || stated !== undefined;
  const cuts = (stated ? [stated] : SEPARATORS)
    .filter((separator) => text.includes(separator))
    .map((separator) => cutAt(text, separator))
    .filter((cut) => isSheet(cut, text, isNamed))
    .sort((a, b) => Number(hasRolls(b.rows)) - Number(hasRolls(a.rows)) || b.steadiness - a.steadiness);
  const cut = cuts[0] ?? (isNamed && /^"/m.test(text) ? cutAt(text, '\0') : null);
  if (!cut) return null;
  if (cut.badQuote !== null) {
    if (cut.separator === '\t') return null;
    const line = cut.badQuote + (hint ? 1 : 0);
    throw new Refusal('unreadable', `A quote mark on line ${line} is never closed, or has text after it.`, { line });
  }

  const { rows, warnings } = withoutSpills(cut.rows.slice(cut.start), cut.separator);
  const body = rows.slice(
    Math.max(
      0,
      rows.findIndex(([cell = '']) => isRange(cell)),
    ),
  );
  const stacked = restarts(rows) && body.some(([cell = '']) => cell !== '' && !isRange(cell));
  return {
    above: cut.rows.slice(0, cut.start).map((cells) => cells.filter(Boolean).join(' ')),
    rows: rows.map((cells) => cells.map(plainCell)),
    stacked,
    warnings,
  };
}

function cutAt(text: string, separator: string): Cut {
  // Papa Parse takes a quote for text if a space stands before it.
  const tight =
    separator === ',' || separator === ';' ? text.replace(/([,;]) +(?="(?:[^"\n]|"")*"(?:\1|$))/gm, '$1') : text;
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter: separator, newline: '\n' });
  const rows = data.filter((cells) => cells.some((cell) => cell.trim() !== ''));
  const filled = (cells: string[]): number => cells.filter((cell) => cell.trim() !== '').length;
  const firstRange = rows.findIndex(([cell = '']) => isRange(cell));
  const firstWide = rows.findIndex((cells) => filled(cells) > 1);
  const isHeadedByOne =
    firstWide === firstRange && isRollHeading(rows[firstWide - 1]?.[0] ?? '') && rows[firstWide - 1]?.length !== 1;
  const start = Math.max(0, firstWide - Number(isHeadedByOne));
  const widths = [...Map.groupBy(rows.slice(start), ({ length }) => length)].filter(([width]) => width > 1);
  const commonest = Math.max(0, ...widths.map(([, same]) => same.length));
  const index = errors.find(({ type }) => type === 'Quotes')?.index;
  return {
    separator,
    rows,
    start,
    steadiness: commonest / Math.max(1, rows.length - start),
    badQuote: index === undefined ? null : tight.slice(0, index).split('\n').length,
  };
}

function isSheet({ separator, rows: all, start, steadiness }: Cut, text: string, isNamed: boolean): boolean {
  const rows = all.slice(start);
  const wide = rows.filter(({ length }) => length > 1);
  const isMost = (some: unknown[]): boolean => some.length * 2 > rows.length;
  if (!isMost(wide) || (!isNamed && (rows.length < 2 || start > rows.length))) return false;
  if (separator === '\t' && !isNamed) return wide.length === rows.length && !restarts(rows);
  if (separator === '|' && /^\s*\|/m.test(text)) return false;
  if (separator === ',' && isListOfPairs(rows)) return false;
  const startAsRows = rows.filter(([cell = '']) => !isRange(cell) && leadingRanges(cell).length > 0);
  if (hasRolls(rows)) return isNamed || !isMost(startAsRows);
  if (steadiness < STEADY) return false;
  // Prose has a space after its commas.
  const spaced = wide.filter(([, cell]) => cell?.startsWith(' ')).length;
  if (isNamed) return spaced < wide.length || wide.length === all.length;
  return steadiness === 1 && !isMost(startAsRows) && spaced === 0;
}

/** In `1,2 Fog` over `3,4 Sun`, the commas are within the ranges. */
function isListOfPairs(rows: string[][]): boolean {
  const lines = rows.flatMap((cells) => leadingRanges(cells.join(',')).slice(0, 1));
  const pairs = lines.filter(
    ({ range, mark }, at) =>
      range.high > range.low && mark !== ',' && range.high + 1 === (lines[at + 1]?.range.low ?? range.high + 1),
  );
  return pairs.length > 1 && pairs.length * 2 > lines.length;
}

function hasRolls(rows: string[][]): boolean {
  const ranged = rows.filter(([cell = '', ...rest]) => rest.length > 0 && isRange(cell));
  const isHeaded = rows[0]?.some((cell) => isWeightHeading(cell.trim()) || /^(?:roll|\d?d[\d%]+)$/i.test(cell.trim()));
  return ranged.length * 2 >= rows.length || (isHeaded === true && rows[0]?.length !== 1);
}

function isRange(cell: string): boolean {
  return isPlainRange(plainCell(cell));
}

/** A separator that should have been in quotes gives a row more cells than there are headings. */
function withoutSpills(rows: string[][], separator: string): Pick<Sheet, 'rows' | 'warnings'> {
  const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  const firstRange = rows.findIndex(([cell = '']) => isRange(cell));
  const narrowest = rows.reduce((least, { length }) => (length > 1 ? Math.min(least, length) : least), Infinity);
  const width = firstRange === 0 ? narrowest : (rows[Math.max(0, firstRange - 1)]?.length ?? 0);
  const spilt = rows.filter((cells) => widthOf(cells) > width);
  if (spilt.length === 0 || separator === '\t' || width < 2) return { rows, warnings: [] };
  const names = listed(spilt.map(([cell = '']) => cell.trim()));
  return {
    rows: rows.map((cells) => [...cells.slice(0, width - 1), cells.slice(width - 1, widthOf(cells)).join(separator)]),
    warnings: [
      `Row ${names} has more cells than the table has columns, so its last ones were joined. Put quotes round a cell that holds “${separator}”.`,
    ],
  };
}

/** Without what keeps a spreadsheet from taking it for a formula or a date, and without emphasis round a range. */
export function plainCell(cell: string): string {
  return cell
    .trim()
    .replaceAll('\t', ' ')
    .replace(/^'(?='*[-=+@]|\d+[-–]\d+$)/, '')
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^([*_]{1,2})([-+−–\d ]+)\1$/, '$2')
    .replace(/^\d+\.0$|^\d(?:\.\d+)?e\+\d\d$/i, (number) => String(Number(number)));
}
