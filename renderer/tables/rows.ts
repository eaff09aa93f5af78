import { BLANK, type Change, type Sheet, type SheetRow } from './sheet.ts';

/** Inserting, deleting and moving rows, and what each does to their ranges. */

/** A plain d66 is two d6 read as digits. */
export function dieOf(sides: number): string {
  return sides === 66 ? 'd(66)' : `d${sides}`;
}

/** One row to each face of one die. The die of such a table follows its length. */
function isPlainList({ dice, rows }: Sheet): boolean {
  return (
    dice.replace(/^1d/, 'd') === dieOf(rows.length) && rows.every(({ min, max }, at) => min === at + 1 && max === min)
  );
}

function asPlainList(sheet: Sheet, rows: SheetRow[]): Sheet {
  return { ...sheet, dice: dieOf(rows.length), rows: rows.map((row, at) => ({ ...row, min: at + 1, max: at + 1 })) };
}

function blankRow(number: number): SheetRow {
  return { min: number, max: number, weight: 1, first: null, entry: BLANK, more: [], parts: [], once: false };
}

export function inserting(at: number, count = 1): Change {
  return (sheet) => {
    const before = sheet.rows[at - 1];
    const start = before ? (before.max ?? before.min ?? 0) + 1 : (sheet.rows[0]?.min ?? 1);
    const head = [...sheet.rows.slice(0, at), ...Array.from({ length: count }, (_, n) => blankRow(start + n))];
    if (isPlainList(sheet)) return asPlainList(sheet, [...head, ...sheet.rows.slice(at)]);

    // The rows below move up to make room, as far as the first gap that has it.
    let free = start + count;
    const tail = sheet.rows.slice(at).map((row) => {
      if (row.min === null || row.min >= free || row.min < start) return row;
      const by = Math.min(count, free - row.min);
      free = (row.max ?? row.min) + by + 1;
      return { ...row, min: row.min + by, max: row.max === null ? null : row.max + by };
    });
    return { ...sheet, rows: [...head, ...tail] };
  };
}

/** A table always keeps one row. */
export function deleting(from: number, to: number): Change {
  return (sheet) => {
    const left = sheet.rows.toSpliced(from, to - from + 1);
    const rows = left.length > 0 ? left : [blankRow(1)];
    return isPlainList(sheet) ? asPlainList(sheet, rows) : { ...sheet, rows };
  };
}

/** Where the ranges run on without a gap, each row keeps its width. Elsewhere the ranges stay where they were. */
export function moving(from: number, to: number, by: 1 | -1): Change {
  return (sheet) => {
    const [start, end] = by === 1 ? [from, to + 1] : [from - 1, to];
    if (start < 0 || end >= sheet.rows.length) return sheet;
    const old = sheet.rows.slice(start, end + 1);
    const turned = [...old.slice(-by), ...old.slice(0, -by)];
    const runsOn = old.every(
      ({ min, max }, at) => min !== null && max !== null && (at === 0 || old[at - 1]?.max === min - 1),
    );
    let next = old[0]?.min ?? 0;
    const moved = turned.map((row, at) => {
      if (!runsOn) return { ...row, min: old[at]?.min ?? null, max: old[at]?.max ?? null };
      const min = next;
      next += (row.max ?? 0) - (row.min ?? 0) + 1;
      return { ...row, min, max: next - 1 };
    });
    return { ...sheet, rows: [...sheet.rows.slice(0, start), ...moved, ...sheet.rows.slice(end + 1)] };
  };
}

export function withLength(sheet: Sheet, length: number): Sheet {
  return length > sheet.rows.length ? inserting(sheet.rows.length, length - sheet.rows.length)(sheet) : sheet;
}
