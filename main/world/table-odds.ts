import { rangeWords, type TableRow } from '../../shared/tables.ts';
import { listed } from '../../shared/words.ts';
import { diceOdds, parseDice } from '../dice/index.ts';

type Range = Pick<TableRow, 'min' | 'max'>;

const MOST_NAMED = 6;

export function covers({ min, max }: Range, total: number): boolean {
  return (min === null || min <= total) && (max === null || total <= max);
}

/** Each row's chance, and what is amiss between the rows and the dice. */
export function tableOdds(dice: string, rows: Range[]): { chances: number[]; exact: boolean; warnings: string[] } {
  const { exact, outcomes } = diceOdds(parseDice(dice));
  const totals = outcomes.map((outcome) => outcome.total);
  const hits = new Array<number>(totals.length).fill(0);
  const chances = rows.map((row) => {
    let p = 0;
    const first = row.min === null ? 0 : firstAtLeast(totals, row.min);
    for (let at = first; at < totals.length && covers(row, totals[at] ?? 0); at++) {
      p += outcomes[at]?.p ?? 0;
      hits[at] = (hits[at] ?? 0) + 1;
    }
    return Math.min(1, p);
  });

  const gaps = spans(totals, (at) => hits[at] === 0);
  const overlaps = spans(totals, (at) => (hits[at] ?? 0) > 1);
  const unreachable = exact ? rows.filter((_row, at) => chances[at] === 0) : [];
  const warnings = [
    gaps.length > 0 && `No row covers ${wordRanges(gaps)}.`,
    overlaps.length > 0 && `Rows overlap on ${wordRanges(overlaps)}; such a roll gives them all.`,
    unreachable.length > 0 && `${dice} cannot reach ${wordRanges(unreachable)}.`,
  ].filter((warning) => warning !== false);
  return { chances, exact, warnings };
}

function firstAtLeast(rising: number[], wanted: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

function spans(totals: number[], holds: (at: number) => boolean): Range[] {
  const found: Range[] = [];
  totals.forEach((total, at) => {
    if (!holds(at)) return;
    const open = at > 0 && holds(at - 1) ? found.at(-1) : undefined;
    if (open) open.max = total;
    else found.push({ min: total, max: total });
  });
  return found;
}

function wordRanges(ranges: Range[]): string {
  const named = ranges.slice(0, MOST_NAMED).map(rangeWords);
  return listed(ranges.length > MOST_NAMED ? [...named, `${ranges.length - MOST_NAMED} more`] : named);
}
