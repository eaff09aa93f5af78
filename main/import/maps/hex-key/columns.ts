import { isKnownWord } from '../terrain-words.ts';
import { hexNumberReader, wholeNumber } from './numbers.ts';

const HEADINGS = {
  hex: /^(?:hex(?:es|agon)?|cell|grid)(?: ?(?:key|id|no|nr|num|number|code|ref|reference|coords?|coordinates?))?$|^(?:coords?|coordinates?|xxyy|ccrr)$/,
  col: /^(?:hex )?(?:[xq]|xx|col|column)(?: (?:index|coord|coordinate))?$/,
  row: /^(?:hex )?(?:[yr]|yy|row)(?: (?:index|coord|coordinate))?$/,
  terrain: /^(?:(?:hex|main|primary|base) )?(?:terrain|biome|landscape)(?: type)?$/,
  label:
    /^(?:(?:hex|place|location|site) )?(?:name|label|title)$|^(?:settlement|town|feature|landmark|location|place|site|poi|point of interest)s?(?: name)?$/,
  notes: /^(?:hex )?(?:description|desc|note|detail|content|text|summary)s?$/,
  secret: /^(?:secrets?|hidden|(?:gm|dm|referee)(?: s)? (?:only|notes?|secrets?|info))$/,
  region: /^(?:region|area|zone|realm|province|territory)$/,
  credit: /^(?:author|contributor|dm|gm|by|credit)s?$|\b(?:url|link)\b/,
};
/** Headings that stand over hex numbers in some keys, and over anything else in other sheets. */
const PERHAPS_HEX = /^(?:key|id|no|number|ref|location|)$/;

export type Role = keyof typeof HEADINGS | 'other';

/** `heading` is empty in a sheet without any. */
export type Column = { role: Role; heading: string };

/** Null unless the row heads a key. `below` are a few of the rows that follow it. */
export function columnsHeaded(row: string[], below: string[][]): Column[] | null {
  const columns = row.map((heading) => ({ heading, role: roleOf(heading) }));
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  if (row.length < 2) return null;
  if (has('hex') || (has('col') && has('row'))) return columns;
  if (!has('terrain') && !has('notes') && !has('label')) return null;
  const numbered = columns.find(
    ({ heading }, at) => PERHAPS_HEX.test(plain(heading)) && holdsHexNumbers(valuesOf(below, at)),
  );
  if (!numbered || !(has('terrain') || isUnmistakable(valuesOf(below, columns.indexOf(numbered))))) return null;
  numbered.role = 'hex';
  return columns;
}

/** For a sheet without headings, from what its first rows hold. Null unless it is a key. */
export function columnsGuessed(rows: string[][]): Column[] | null {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const values = Array.from({ length: Math.min(width, 100) }, (_, at) => valuesOf(rows, at));
  const columns = values.map((): Column => ({ role: 'other', heading: '' }));
  const assign = (role: Role, test: (texts: string[], at: number) => boolean): number => {
    const at = values.findIndex((texts, at) => columns[at]?.role === 'other' && texts.length > 0 && test(texts, at));
    if (at >= 0) columns[at] = { role, heading: '' };
    return at;
  };
  const isFull = (texts: string[]): boolean => texts.length * 2 > rows.length;
  const areNumbers = (texts: string[]): boolean => isFull(texts) && mostly(texts, (text) => wholeNumber(text) !== null);
  const hasWords = (texts: string[]): boolean =>
    mostly(texts, (text) => /\p{L}/u.test(text) && !text.startsWith('http'));

  const hex = assign('hex', (texts) => isFull(texts) && holdsHexNumbers(texts));
  const isSplit = assign('col', areNumbers) >= 0 && assign('row', areNumbers) >= 0;
  const terrain = assign('terrain', (texts) => mostly(texts, isTerrain));
  if (width < 2 || (hex < 0 && !isSplit) || (terrain < 0 && !isUnmistakable(values[hex] ?? []))) return null;

  const lengths = values.map((texts, at) => (columns[at]?.role === 'other' && hasWords(texts) ? meanLength(texts) : 0));
  const notes = assign('notes', (_, at) => lengths[at] === Math.max(...lengths, 20));
  assign('label', (texts, at) => hasWords(texts) && (notes < 0 || at < notes));
  return columns;
}

export function valuesOf(rows: string[][], column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter(Boolean);
}

function roleOf(heading: string): Role {
  const words = plain(heading);
  return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((role) => HEADINGS[role].test(words)) ?? 'other';
}

function plain(heading: string): string {
  if (heading.length > 60) return '…';
  return heading
    .replace(/\(.*\)/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();
}

function holdsHexNumbers(texts: string[]): boolean {
  const read = hexNumberReader(texts);
  // A table's `01-05` is no hex.
  return mostly(texts, (text) => read(text) !== null && !/^\d+ ?[-–] ?\d+$/.test(text));
}

/** Years, prices and counts do not start with a zero or a letter. */
function isUnmistakable(numbers: string[]): boolean {
  return numbers.some((text) => /^0\d\.?\d\d$|^[A-Z]\d+$/.test(text));
}

function isTerrain(text: string): boolean {
  return text.length < 30 && !/[.!"]/.test(text) && isKnownWord(text);
}

function meanLength(texts: string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
}

function mostly(texts: string[], test: (text: string) => boolean): boolean {
  return texts.filter(test).length * 2 > texts.length;
}
