import Papa from 'papaparse';

/** An apostrophe keeps a spreadsheet from running the cell as a formula. Our importers take one off again. */
function asText(cell: string | number): string | number {
  return typeof cell === 'string' && /^\s*'*[=+@-]/.test(cell) ? `'${cell.trimStart()}` : cell;
}

/** With a byte-order mark, by which Excel knows UTF-8. Text is quoted, for where the separator is a semicolon. */
export function csvOf(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `\ufeff${Papa.unparse(
    rows.map((row) => row.map(asText)),
    { quotes },
  )}\r\n`;
}
