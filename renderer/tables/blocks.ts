import Papa from 'papaparse';
import { MOST_COLUMNS } from '../../shared/tables.ts';
import { dieOf, withLength } from './rows.ts';
import { rollProblem, textIn, widthOf, withText, withWidth, type Change, type Field, type Sheet } from './sheet.ts';

/** Blocks of cells, to and from the clipboard, as spreadsheets write them. */

const MOST_ROWS = 10_000;

export function blockText(sheet: Sheet, from: number, to: number, fields: Field[]): string {
  const rows = sheet.rows.slice(from, to + 1).map((row) => fields.map((field) => textIn(row, field, sheet.weighted)));
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
}

function cellsOf(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  // A line that only begins with a quotation is not a quoted cell.
  const rows = errors.length > 0 ? lines.split('\n').map((line) => line.split('\t')) : data;
  return rows.map((row) => row.map((cell) => cell.trim()));
}

/** "1-3 Wolves" is two cells. */
function splitNumbered(line: string): string[] {
  return /^(\d+(?:\s*[-–—]\s*\d+|\+)?)[.:)]?\s+(.*)$/s.exec(line)?.slice(1) ?? [line];
}

export type Pasting = { change: Change; rowCount: number } | { problem: string };

/** Pastes with the block's corner at `row` and `fields[column]`, adding whatever rows and columns it needs. */
export function pasting(text: string, sheet: Sheet, fields: Field[], row: number, column: number): Pasting {
  let block = cellsOf(text);
  if (column === 0 && block.every((cells) => cells.length === 1))
    block = block.map(([line = '']) => splitNumbered(line));
  const problems = block.map(([cell = '']) => (cell === '' ? null : rollProblem(cell, sheet.weighted)));
  const numbered = block.filter(([cell], at) => cell && !problems[at]).length;

  // Whole rows land on whole rows, and plain text beside the ranges, whichever of the two cells the GM was in.
  let start = column;
  if (column === 0 && numbered === 0) start = 1;
  if (column === 1 && numbered === block.length && block.every((cells) => cells.length > 1)) start = 0;
  const bad = start === 0 ? problems.findIndex(Boolean) : -1;
  if (bad >= 0) return { problem: `Nothing was pasted. Line ${bad + 1}: ${problems[bad]}` };

  const across = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  const width = widthOf(sheet) + Math.max(0, start + across - fields.length);
  if (width > MOST_COLUMNS || row + block.length > MOST_ROWS) {
    return { problem: `Nothing was pasted: a table has at most ${MOST_COLUMNS} columns and 10,000 rows.` };
  }
  const fieldAt = (at: number): Field => fields[start + at] ?? widthOf(sheet) + start + at - fields.length;

  const change: Change = (before) => {
    const grown = withLength(withWidth(before, width), row + block.length);
    const rows = grown.rows.map((old, at) =>
      (block[at - row] ?? []).reduce((next, cell, n) => withText(next, fieldAt(n), cell, grown.weighted), old),
    );
    // The die of a list follows its length, but here the pasted ranges say how far it must reach.
    const last = rows.at(-1)?.max;
    const whole = start === 0 && row === 0 && block.length === rows.length && /^1?d\d+$/.test(before.dice);
    const runsFromOne = rows.every(({ min }, at) => min === (at === 0 ? 1 : (rows[at - 1]?.max ?? NaN) + 1));
    return { ...grown, rows, dice: whole && runsFromOne && last ? dieOf(last) : grown.dice };
  };
  return { change, rowCount: block.length };
}
