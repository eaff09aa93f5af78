import type { Range } from './range.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** The range that a spreadsheet made into `2-Jan`, `Nov-20`, `1/2/2024` or `2024-01-02`. */
export function dateAsRange(cell: string): Range | null {
  const parts =
    /^(\d\d?)[-. /]+([a-z]{3})[a-z]?(?:[-. /]+\d{2,4})?$/i.exec(cell) ??
    /^([a-z]{3})[a-z]?[-. /]+(\d\d?)$/i.exec(cell) ??
    /^(\d\d?)[/.-](\d\d?)[/.-](?:\d\d|\d{4})$/.exec(cell) ??
    /^\d{4}-(\d\d)-(\d\d)(?: [\d:]+)?$/.exec(cell);
  const numbers = parts?.slice(1).map((part) => Number(part) || MONTHS.indexOf(part.toLowerCase()) + 1);
  // Whichever of day and month came first, the range ran upward.
  return numbers?.every(Boolean) ? { low: Math.min(...numbers), high: Math.max(...numbers) } : null;
}
