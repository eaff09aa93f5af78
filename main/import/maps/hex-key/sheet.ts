import Papa from 'papaparse';
import { checkLineCount } from '../format.ts';
import { columnsGuessed, columnsHeaded, type Column } from './columns.ts';

/** `rows` are all of the sheet's, and those from `start` on hold hexes. `openQuote` is the row of one never closed. */
export type Sheet = { rows: string[][]; start: number; columns: Column[]; isHeaded: boolean; openQuote: number | null };

const DELIMITERS = [',', ';', '\t', '|'];
/** Instructions may stand above the headings. */
const FIRST_ROWS = 50;
const FIRST_CHARACTERS = 200_000;

/** Null unless the text is a sheet with hex numbers in it. */
export function readSheet(text: string): Sheet | null {
  checkLineCount(text);
  const starts = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) => ({
    delimiter,
    rows: parse(text.slice(0, FIRST_CHARACTERS), delimiter, FIRST_ROWS * 2).rows,
  }));
  for (const { delimiter, rows } of starts) {
    for (const [at, row] of rows.slice(0, FIRST_ROWS).entries()) {
      // A comment in a Text Mapper file may look like headings.
      const columns = /^#.|^\d{4} /.test(row[0] ?? '') ? null : columnsHeaded(row, rows.slice(at + 1));
      if (columns) return { ...parse(text, delimiter), start: at + 1, columns, isHeaded: true };
    }
  }
  for (const { delimiter, rows } of starts) {
    if (delimiter === '\t' && isTextMapperWithTabs(text, rows)) continue;
    const columns = columnsGuessed(rows.filter((row) => row.some(Boolean)));
    if (columns) return { ...parse(text, delimiter), start: 0, columns, isHeaded: false };
  }
  return null;
}

function parse(text: string, delimiter: string, preview = 0): Pick<Sheet, 'rows' | 'openQuote'> {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  return {
    rows: data.map((row) => row.map((field) => field.trim())),
    openQuote: errors.find(({ type }) => type === 'Quotes')?.row ?? null,
  };
}

/** Text Mapper's words are in lower case, and its labels in quotes. A key has names or sentences without them. */
function isTextMapperWithTabs(text: string, rows: string[][]): boolean {
  if (!/^-?\d\d\.?-?\d\d+\t/m.test(text)) return false;
  const hasBareWords = /^\d[\d.]*\t[^\n"]*\t\p{Lu}/mu.test(text);
  return (
    !hasBareWords && !rows.some(([, ...fields]) => fields.some((field) => /\w \w.*[.!?]$/.test(field.slice(-200))))
  );
}
