import Papa from 'papaparse';
import { COLUMN_FIELDS, type ColumnField, type CreatureReading, RULESET_COLUMN } from '../../../shared/creatures.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellText } from '../markup.ts';
import { dateAsRange } from '../tables/spreadsheet-dates.ts';
import { listed, quoted } from '../wording.ts';
import { Draft, type Found } from './draft.ts';
import { type Field, fieldNamed, keyOf } from './fields.ts';
import { checkLimit } from './limits.ts';

export type FoundSheet = Found & { columns: NonNullable<CreatureReading['columns']> };
type Layout = { delimiter: string; headerRow: number };
type Mapping = Record<string, string>;

const DELIMITERS = [',', ';', '\t', '|'];
/** A title or instructions may stand above the header. */
const FIRST_ROWS = 50;
const STATS = new Set<Field | null>(['ac', 'hp', 'hitDice', 'attacks', 'damage']);

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

function layoutsOf(text: string): (Layout & { row: string[]; below: string[][] })[] {
  return DELIMITERS.filter((delimiter) => text.includes(delimiter)).flatMap((delimiter) => {
    const rows = parse(text.slice(0, 200_000), delimiter, FIRST_ROWS).data;
    return rows.map((row, headerRow) => ({ delimiter, headerRow, row, below: rows.slice(headerRow + 1) }));
  });
}

/** Null unless a row names a creature's values. */
export function readSheet(text: string, mapping: Mapping): FoundSheet | null {
  const layout = layoutsOf(text).find(({ row }) => {
    if (row.includes(RULESET_COLUMN)) return true;
    const fields = new Set(row.map(fieldNamed));
    const stats = [...fields].filter((field) => STATS.has(field)).length;
    // A table of weapons also has names and damage, and `Name | Goblin | AC | 6` is a block on its side.
    const isCreature = ['ac', 'hp', 'hitDice'].some((field) => fields.has(field as Field));
    return (
      isCreature &&
      stats >= (fields.has('name') ? 1 : 2) &&
      !row.slice(1).some((cell) => /^\s*\d+\s*$/.test(cell) && row.length < 5)
    );
  });
  return layout ? readRows(text, layout, mapping) : null;
}

/** A sheet whose headers mean nothing to us, so that the GM can say what its columns are. */
export function readUnknownSheet(text: string, mapping: Mapping): FoundSheet | null {
  const layout = layoutsOf(text).find(({ row, below }) => {
    const filled = below.filter((cells) => cells.some((cell) => cell.trim()));
    const headers = row.filter((cell) => /\p{L}/u.test(cell) && cell.length < 40);
    return headers.length >= 3 && filled.length > 0 && filled.every((cells) => cells.length === row.length);
  });
  if (!layout) return null;
  const sheet = readRows(text, layout, mapping);
  if (Object.keys(mapping).length > 0) return sheet;
  const warning = 'No column is headed AC, HP or HD. Say which column is which, or rename the headers.';
  return { ...sheet, drafts: [], warnings: [warning] };
}

function readRows(text: string, { delimiter, headerRow }: Layout, mapping: Mapping): FoundSheet {
  const { data, errors } = parse(text, delimiter);
  const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row >= headerRow);
  if (broken) {
    throw new Refusal(
      'unreadable',
      `A quotation mark in row ${(broken.row ?? 0) + 1} is out of place or never closed, so the rows run together.`,
    );
  }
  const written = (data[headerRow] ?? []).map(cellText);
  checkLimit('column', written.length);
  const isMarkdown = delimiter === '|' && written[0] === '';
  const headers = written.map(
    (header, at) => header.replace(/^\*\*(.*)\*\*$/, '$1') || `Column ${at + (isMarkdown ? 0 : 1)}`,
  );
  const rows = rowsBelow(data, headerRow, isMarkdown);
  checkLimit('creature', rows.length);
  const warnings: string[] = [];
  const fields = fieldsOf(headers, mapping);
  if (!fields.includes('name')) {
    const wordy = fields.findIndex(
      (field, at) =>
        field === null && !Object.hasOwn(mapping, headers[at] ?? '') && /\p{L}/u.test(rows[0]?.cells[at] ?? ''),
    );
    if (wordy >= 0) fields[wordy] = 'name';
    warnings.push(
      wordy < 0
        ? 'No column gives the name.'
        : `No column is headed Name, so ${quoted(headers[wordy] ?? '')} was taken for it.`,
    );
  }
  if (/^(?:(?:grand |sub)?totals?|sum|average):?$/i.test(rows.at(-1)?.cells[fields.indexOf('name')] ?? '')) {
    warnings.push(`Row ${rows.pop()?.number} sums up the others, and was left out.`);
  }
  const dated: string[] = [];
  const drafts = rows.map(({ cells, number }) => {
    const draft = new Draft();
    for (const [at, typed] of cells.entries()) {
      const field = fields[at] ?? null;
      const cell = field === null || field === 'name' || field === 'notes' ? typed : asNumber(typed);
      const range = field === 'damage' || field === 'hitDice' ? dateAsRange(cell) : null;
      const isDate = range !== null && (field === 'hitDice' || /[a-z]{3}|\d{4}/i.test(cell));
      if (isDate) dated.push(String(number));
      if (isDate && field === 'damage') draft.set(field, 'Damage', `${range.low}-${range.high}`);
      else
        draft.set(
          isDate ? null : field,
          headers[at] ?? `Column ${at + 1}`,
          isMarkdown ? cell.replace(/^\*\*(.*)\*\*$/, '$1') : cell,
        );
    }
    const ruleset = cells[headers.indexOf(RULESET_COLUMN)];
    if (ruleset) {
      draft.creature.exported = { ruleset, cells: cells.map((text, at) => ({ label: headers[at] ?? '', text })) };
      draft.hasLoneAc = false;
      draft.unread.length = 0;
    }
    return draft.finish();
  });
  const uneven = rows.filter(
    ({ cells }, at) =>
      cells.slice(headers.length).some(Boolean) ||
      (at === rows.length - 1 && cells.length < (rows[at - 1]?.cells.length ?? 0)),
  );
  if (uneven.length > 0) {
    warnings.push(
      `The cells do not line up with the header in row ${listed(uneven.map(({ number }) => String(number)))}. Check for a stray separator, or a file cut short.`,
    );
  }
  if (dated.length > 0) {
    warnings.push(
      `A spreadsheet turned dice into a date in row ${listed([...new Set(dated)])}. Damage was turned back; hit dice are kept as text.`,
    );
  }
  const columns = headers
    .map((header, at) => ({ header, field: columnField(fields[at] ?? null) }))
    .filter((_, at) => written[at] !== '' || rows.some(({ cells }) => cells[at]));
  return { format: isMarkdown ? 'Markdown table' : 'CSV', drafts, warnings, columns };
}

function rowsBelow(data: string[][], headerRow: number, isMarkdown: boolean): { cells: string[]; number: number }[] {
  const keysOf = (cells: string[] = []): string => cells.map(keyOf).join();
  const header = keysOf(data[headerRow]);
  return data
    .map((cells, at) => ({ cells: cells.map(cellText), number: at + 1 }))
    .slice(headerRow + 1)
    .filter(({ cells }) => cells.some((cell) => !/^(?:[:-]*|```\w*)$/.test(cell)) && keysOf(cells) !== header)
    .filter(({ cells }) => !isMarkdown || cells.length > 1);
}

/** A whole number in one of a spreadsheet's formats: `1 200`, `1-` or `1.2E+01`. Any other text is left alone. */
function asNumber(cell: string): string {
  if (/^\d{1,3}[ '’]\d{3}$/.test(cell)) return cell.replace(/\D/, '');
  if (/^\d+-$/.test(cell)) return `-${cell.slice(0, -1)}`;
  return /^-?\d+(?:[.,]\d+)?e[+-]?\d\d?$/i.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;
}

/** The GM's choice comes before a header's own meaning, and a field goes to one column only. */
function fieldsOf(headers: string[], mapping: Mapping): (Field | null)[] {
  const chosen = headers.map((header) =>
    Object.hasOwn(mapping, header) ? columnField(mapping[header] ?? '') : undefined,
  );
  const taken = new Set<Field | null | undefined>(chosen);
  const hasName = headers.some((header) => keyOf(header) === 'name');
  return headers.map((header, at) => {
    if (chosen[at] !== undefined) return chosen[at];
    const field = fieldNamed(header);
    if ((field === 'name' && hasName && keyOf(header) !== 'name') || (field !== 'notes' && taken.has(field)))
      return null;
    taken.add(field);
    return field;
  });
}

function columnField(field: string | null): ColumnField | null {
  return field !== null && Object.hasOwn(COLUMN_FIELDS, field) ? (field as ColumnField) : null;
}
