import { rangeWords, type TableRow } from '../../shared/tables.ts';
import { listed } from '../../shared/words.ts';
import { diceOdds, parseDice } from '../dice/index.ts';

type Range = Pick<TableRow, 'min' | 'max'>;

const MOST_NAMED = 6;

export function covers({ min, max }: Range, total: number): boolean {
  return (min === null || min <= total) && (max === null || total <= max);
}

const MOST_KEPT = 50;
const kept = new Map<string, ReturnType<typeof diceOdds>>();

/** Hundreds of tables share a few kinds of dice. */
function oddsOf(dice: string): ReturnType<typeof diceOdds> {
  const odds = kept.get(dice) ?? diceOdds(parseDice(dice));
  if (kept.size >= MOST_KEPT) kept.clear();
  if (odds.outcomes.length <= 10_000) kept.set(dice, odds);
  return odds;
}

/** Where a row's totals lie among these. */
function placesOf({ min, max }: Range, rising: number[]): [from: number, to: number] {
  return [min === null ? 0 : firstAtLeast(rising, min), max === null ? rising.length : firstAtLeast(rising, max + 1)];
}

/** How many of the rows cover each total. */
function coverage(rows: Range[], rising: number[]): number[] {
  const changes = new Array<number>(rising.length + 1).fill(0);
  for (const row of rows) {
    const [from, to] = placesOf(row, rising);
    if (to <= from) continue;
    changes[from] = (changes[from] ?? 0) + 1;
    changes[to] = (changes[to] ?? 0) - 1;
  }
  let count = 0;
  return rising.map((_total, at) => (count += changes[at] ?? 0));
}

/** Where rising rolls land. A modified roll that no row covers counts as the nearest number that one does. */
export function landings(rows: Range[], rolls: number[], modifier: number): number[] {
  if (modifier === 0) return rolls;
  const totals = rolls.map((roll) => roll + modifier);
  const covered = coverage(rows, totals);
  const ends = rows.flatMap(({ min, max }) => [min, max].filter((end) => end !== null)).sort((a, b) => a - b);
  return totals.map((total, at) => {
    if (covered[at] !== 0) return total;
    const next = firstAtLeast(ends, total);
    const [below, above] = [ends[next - 1], ends[next]];
    if (below === undefined || above === undefined) return below ?? above ?? total;
    return above - total < total - below + (modifier > 0 ? 0.5 : 0) ? above : below;
  });
}

export type Standing = {
  chances: number[];
  exact: boolean;
  /** The totals that stand, with their chances. Empty where no row can come up. */
  left: { total: number; p: number }[];
};

/** Each row's chance, given that a roll is made again if all the rows that it lands on are out of play. */
export function standingOdds<Row extends Range>(
  dice: string,
  rows: Row[],
  modifier = 0,
  inPlay: (row: Row) => boolean = () => true,
): Standing {
  const { exact, outcomes } = oddsOf(dice);
  const rolls = outcomes.map(({ total }) => total);
  const totals = landings(rows, rolls, modifier);
  const [all, live] = [coverage(rows, totals), coverage(rows.filter(inPlay), totals)];
  if (!live.some((count) => count > 0)) return { exact, chances: rows.map(() => 0), left: [] };

  const stands = totals
    .map((total, at) => ({ total, p: outcomes[at]?.p ?? 0 }))
    .filter((_outcome, at) => all[at] === 0 || live[at] !== 0);
  const whole = stands.length === totals.length ? 1 : stands.reduce((sum, { p }) => sum + p, 0);
  const chances = rows.map((row) => {
    if (!inPlay(row)) return 0;
    const [from, to] = placesOf(row, totals);
    return Math.min(1, outcomes.slice(from, to).reduce((sum, { p }) => sum + p, 0) / whole);
  });
  return { exact, chances, left: stands.map(({ total, p }) => ({ total, p: p / whole })) };
}

/** Each row's chance with all of them in play, and what is amiss between the rows and the dice. */
export function tableOdds(
  dice: string,
  rows: (Range & { parts?: string[] })[],
): { chances: number[]; exact: boolean; warnings: string[] } {
  const { chances, exact } = standingOdds(dice, rows);
  const totals = oddsOf(dice).outcomes.map(({ total }) => total);
  const hits = coverage(rows, totals);
  // Rows for different times of day may share their numbers.
  const together = ['', ...new Set(rows.flatMap(({ parts = [] }) => parts))].map((part) =>
    coverage(
      rows.filter(({ parts = [] }) => parts.length === 0 || parts.includes(part)),
      totals,
    ),
  );

  const gaps = spans(totals, (at) => hits[at] === 0);
  const overlaps = spans(totals, (at) => together.some((counts) => (counts[at] ?? 0) > 1));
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
