import { columnName, rangeWords, type Entry, type Table, type TableRow } from '../../shared/tables.ts';
import type { RowView, TableView } from '../../shared/views/tables.ts';
import { wholeNumber } from '../ui/typed.ts';
import { readRange } from './typed.ts';

/** A row as the editor holds it. One that is not saved yet lacks what only the campaign knows. */
export type SheetRow = TableRow & { weight: number } & Partial<RowView>;
export type Sheet = Omit<Table, 'rows'> & { rows: SheetRow[] };
export type Change = (sheet: Sheet) => Sheet;

/** A column of the grid: the range or weight, a result column by its place, or the first-time entry. */
export type Field = 'roll' | number | 'first';

export const BLANK: Entry = { text: '', creatures: [] };
const HEAVIEST = 1_000_000;

export function widthOf({ columns }: Pick<Sheet, 'columns'>): number {
  return Math.max(1, columns.length);
}

export function fieldsOf(sheet: Sheet, withFirst: boolean): Field[] {
  return ['roll', ...Array.from({ length: widthOf(sheet) }, (_, at) => at), ...(withFirst ? ['first' as const] : [])];
}

export function fieldName(sheet: Sheet, field: Field): string {
  if (field === 'roll') return sheet.weighted ? 'Weight' : 'Range';
  if (field === 'first') return 'First time';
  return widthOf(sheet) === 1 && !sheet.columns[0] ? 'Entry' : columnName(sheet, field);
}

export function entryIn(row: TableRow, field: Exclude<Field, 'roll'>): Entry {
  if (field === 'first') return row.first ?? BLANK;
  return field === 0 ? row.entry : (row.more[field - 1] ?? BLANK);
}

export function withEntry(row: SheetRow, field: Exclude<Field, 'roll'>, entry: Entry): SheetRow {
  if (field === 'first') return { ...row, first: entry.text === '' ? null : entry };
  if (field === 0) return { ...row, entry };
  const length = Math.max(row.more.length, field);
  return { ...row, more: Array.from({ length }, (_, at) => (at === field - 1 ? entry : (row.more[at] ?? BLANK))) };
}

export function textIn(row: SheetRow | undefined, field: Field, weighted: boolean): string {
  if (!row) return '';
  if (field === 'roll') return weighted ? String(row.weight) : rangeWords(row);
  return entryIn(row, field).text;
}

function readRoll(text: string, weighted: boolean): Partial<SheetRow> | null {
  if (!weighted) return readRange(text);
  const weight = wholeNumber(text);
  return weight !== null && weight >= 1 && weight <= HEAVIEST ? { weight } : null;
}

/** Why the text is no range or weight, or null if it is one. */
export function rollProblem(text: string, weighted: boolean): string | null {
  if (readRoll(text, weighted)) return null;
  return weighted
    ? `“${text.slice(0, 60)}” is not a weight. Write a whole number from 1 to a million.`
    : `“${text.slice(0, 60)}” is not a range. Write one as 3, 3-4, 11+ or 2 or less.`;
}

export function withText(row: SheetRow, field: Field, text: string, weighted: boolean): SheetRow {
  if (field === 'roll') return { ...row, ...readRoll(text, weighted) };
  return withEntry(row, field, { ...entryIn(row, field), text });
}

export function changingRows(from: number, to: number, change: (row: SheetRow) => SheetRow): Change {
  return (sheet) => ({ ...sheet, rows: sheet.rows.map((row, at) => (at >= from && at <= to ? change(row) : row)) });
}

export function withWidth(sheet: Sheet, width: number): Sheet {
  if (width <= widthOf(sheet)) return sheet;
  return { ...sheet, columns: Array.from({ length: width }, (_, at) => sheet.columns[at] ?? '') };
}

export function namingColumn(column: number, name: string): Change {
  return (sheet) => ({
    ...sheet,
    columns: Array.from({ length: widthOf(sheet) }, (_, at) => (at === column ? name : (sheet.columns[at] ?? ''))),
  });
}

export function removingColumn(column: number): Change {
  return (sheet) => ({
    ...sheet,
    columns: sheet.columns.toSpliced(column, 1),
    rows: sheet.rows.map((row) => {
      const [entry = BLANK, ...more] = [row.entry, ...row.more].toSpliced(column, 1);
      return { ...row, entry, more };
    }),
  });
}

/** The weights keep each row's chance: those of 2d6 are 1, 2, 3… and not all alike. */
export function weighing(sheet: Sheet): Sheet {
  const chances = sheet.rows.map(({ fullP = 0 }) => fullP);
  const fits = (total: number): boolean => chances.every((p) => Math.abs(p * total - Math.round(p * total)) < 1e-7);
  let total = 1;
  while (total < 10_000 && !fits(total)) total += 1;
  const sides = Number(/^1?d(\d+)$/.exec(sheet.dice)?.[1] ?? 0);
  if (sides <= 10_000 && sides > 0 && sides !== 66 && fits(sides)) total = sides;
  const rows = sheet.rows.map((row, at) => ({ ...row, weight: Math.max(1, Math.round((chances[at] ?? 0) * total)) }));
  return { ...sheet, weighted: true, rows };
}

export function sheetOf({ name, dice, description, columns, weighted, replacement, rows }: TableView): Sheet {
  return { name, dice, description, columns, weighted, replacement, rows };
}
