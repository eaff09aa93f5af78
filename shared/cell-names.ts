import type { Cell, Naming } from './map.ts';

export const DIGITS: Naming = { style: 'digits' };

const ZERO: Cell = { col: 0, row: 0 };

/** A line before A has no letter, so its cells are named in digits. */
export function cellName({ style, swapped, rowsUp, origin = ZERO }: Naming, cell: Cell): string {
  const [col, row] = [origin.col + cell.col, origin.row + (rowsUp ? -cell.row : cell.row)];
  if (style === 'rooms') return String(row);
  const [first, second] = swapped ? [row, col] : [col, row];
  if (style !== 'digits' && first >= 1) {
    return style === 'number-letter' ? `${second}${lettersOf(first)}` : `${lettersOf(first)}${second}`;
  }
  const separator = Math.abs(first) > 99 || Math.abs(second) > 99 ? '.' : '';
  return `${twoDigits(first)}${separator}${twoDigits(second)}`;
}

export function parseCellName({ style, swapped, rowsUp, origin = ZERO }: Naming, name: string): Cell | null {
  const text = name.trim().toUpperCase();
  if (style === 'rooms') return /^\d{1,9}$/.test(text) ? { col: 0, row: Number(text) - origin.row } : null;
  const printed = numbersIn(text, style);
  if (!printed) return null;
  const [col, row] = swapped ? [printed[1], printed[0]] : printed;
  // Adding 0 turns −0 into 0.
  return { col: col - origin.col + 0, row: (rowsUp ? origin.row - row : row - origin.row) + 0 };
}

/** A letter and a number may come in either order. */
function numbersIn(text: string, style: Naming['style']): [number, number] | null {
  const digits = /^(-?\d\d)(-?\d\d)$/.exec(text) ?? /^(-?\d{1,9})\.(-?\d{1,9})$/.exec(text);
  if (digits) return style === 'digits' || Number(digits[1]) < 1 ? [Number(digits[1]), Number(digits[2])] : null;
  if (style === 'digits') return null;
  const parts =
    /^(?<number>-?\d{1,9}) ?(?<letters>[A-Z]{1,6})$/.exec(text) ??
    /^(?<letters>[A-Z]{1,6}) ?(?<number>-?\d{1,9})$/.exec(text);
  const { letters, number } = parts?.groups ?? {};
  return letters && number ? [columnOf(letters), Number(number)] : null;
}

function twoDigits(value: number): string {
  return (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(2, '0');
}

function lettersOf(col: number): string {
  return col === 0 ? '' : lettersOf(Math.floor((col - 1) / 26)) + String.fromCharCode(65 + ((col - 1) % 26));
}

function columnOf(letters: string): number {
  return [...letters].reduce((col, letter) => col * 26 + letter.charCodeAt(0) - 64, 0);
}
