import { parseCellName } from '../../../../shared/cell-names.ts';
import type { Cell, Naming } from '../../../../shared/map.ts';

export type HexNumber = Cell & { style: Naming['style'] };

const PAIR = /^(-?\d{1,5}) ?[.,:;/ _x-] ?(-?\d{1,5})$/;

/** Reads the hex numbers of one column, which together show what a spreadsheet has done to them. */
export function hexNumberReader(column: string[]): (written: string) => HexNumber | null {
  const values = column.map(bare).filter(Boolean);
  const count = (pattern: RegExp): number => values.filter((value) => pattern.test(value)).length;
  // Taken for a quantity, `1004` may come back as `1004.0` or `1,004`.
  const hasNoughts = count(/^\d{3,4}[.,]0+$/) * 2 > values.length;
  const hasThousands =
    count(/^\d[.,' ]\d{3}$/) > 0 &&
    count(/^\d[.,' ]\d{3}$|^\d{3,4}$/) * 2 > values.length &&
    count(/^\d[.,]\d\d?$/) === 0 &&
    count(/^\d\d+[.,]/) === 0;
  // Taken for a decimal, `01.10` comes back as `1.1`, beside `1.01`.
  const isDecimal = count(/^[1-9]\d*[.,]0\d$/) > 0;
  // `0012` comes back as `12`, but 1, 2, 3 only count the rows.
  const hasLostZeros = count(/^\d{3,4}$/) > count(/^\d\d?$/);
  const half = count(/^\d{5,6}$/) * 2 > values.length ? 3 : 2;

  return (written) => {
    let text = bare(written);
    if (hasNoughts) text = text.replace(/[.,]0+$/, '');
    if (hasThousands) text = text.replace(/^(\d)[.,' ](\d{3})$/, '$1$2');
    if (/^\d+$/.test(text)) {
      if (text.length > half * 2 || (text.length < 3 && !hasLostZeros)) return null;
      return { col: Number(text.slice(0, -half)), row: Number(text.slice(-half)), style: 'digits' };
    }
    const [, col, row] = /^(-?\d\d)(-?\d\d)$/.exec(text) ?? PAIR.exec(text) ?? [];
    if (col && row) {
      const isTens = isDecimal && /^\d+[.,]\d$/.test(text);
      // Adding 0 turns −0 into 0.
      return { col: Number(col) + 0, row: Number(row) * (isTens ? 10 : 1) + 0, style: 'digits' };
    }
    if (!/^(?:[a-z]{1,2}[ -]?\d{1,4}|\d{1,4}[ -]?[a-z]{1,2})$/i.test(text)) return null;
    const style = /^\d/.test(text) ? 'number-letter' : 'letter-number';
    const cell = parseCellName({ style }, text.replace('-', ''));
    return cell && { ...cell, style };
  };
}

export function wholeNumber(written: string): number | null {
  const text = bare(written).replace(/[.,]0+$/, '');
  return /^[+-]?\d{1,5}$/.test(text) ? Number(text) + 0 : null;
}

/** Without what people put around a number, or before it to keep its first zero. */
function bare(written: string): string {
  if (written.length > 24) return '';
  return written.replace(/^(?:hex\b)?[\s#'=["(]*|[\s\]")]*$/gi, '').replace(/[–−]/g, '-');
}
