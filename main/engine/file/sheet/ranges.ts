import type { Path } from '../../../../shared/rulefile/findings.ts';
import { numeral } from '../../../../shared/words.ts';
import type { Findings } from '../text/findings.ts';

export type Range<Entry> = { low: number; high: number; written: string; entry: Entry };

const FIGURE = String.raw`([-+]?\d{1,9})`;
const FORMS: [RegExp, (first: number, second: number) => [number, number]][] = [
  [new RegExp(`^${FIGURE}$`), (only) => [only, only]],
  [new RegExp(String.raw`^${FIGURE} ?(?:-|\.\.|to) ?${FIGURE}$`), (low, high) => [low, high]],
  [new RegExp(String.raw`^${FIGURE} ?(?:\+|or (?:more|higher|above|over))$`), (low) => [low, Infinity]],
  [new RegExp(`^${FIGURE} ?(?:-|or (?:less|lower|below|under|fewer))$`), (high) => [-Infinity, high]],
];

export function boundsOf(written: string): [number, number] | null {
  const text = written.trim().toLowerCase().replace(/[−–—]/g, '-').replace(/\s+/g, ' ');
  // Percentile tables write 100 as 00, unless they count from it.
  const spelled = text.replace(/(?<=\d ?(?:-|to) ?)00$|^00$/, '100');
  for (const [form, bounds] of FORMS) {
    const [found, first, second] = form.exec(spelled) ?? [];
    if (found !== undefined) return bounds(Number(first), Number(second));
  }
  return null;
}

export function wordRange(low: number, high: number): string {
  if (low === -Infinity) return `${high} or less`;
  if (high === Infinity) return `${low}+`;
  return low === high ? String(low) : `${low}${low < 0 ? ' to ' : '-'}${high}`;
}

/** In rising order. Gaps and overlaps are reported, each with the range that would mend it. */
export function rangesOf<Entry>(entries: [string, Entry][], path: Path, findings: Findings): Range<Entry>[] {
  const report = (written: string, message: string, mend?: string): void =>
    findings.report({ path: [...path, written], key: true }, message, mend);
  const ranges = entries.flatMap(([written, entry]): Range<Entry>[] => {
    const bounds = boundsOf(written);
    if (!bounds) report(written, `“${written}” is no range. Write it as 3, 4-5, 18+ or 2 or less.`);
    if (!bounds) return [];
    const [low, high] = [Math.min(...bounds), Math.max(...bounds)];
    if (low !== bounds[0]) report(written, 'A range runs from its lower number to its higher.', wordRange(low, high));
    return [{ low, high, written, entry }];
  });
  ranges.sort((a, b) => (a.low === b.low ? 0 : a.low < b.low ? -1 : 1));
  for (const [at, { low, high, written }] of ranges.entries()) {
    const next = (ranges[at - 1]?.high ?? low - 1) + 1;
    if (at === 0 || low === next) continue;
    const mend = next <= high && next !== Infinity ? wordRange(next, high) : undefined;
    const fault =
      low > next
        ? `Nothing covers ${numeral(next)}${low - 1 > next ? ` to ${numeral(low - 1)}` : ''}`
        : `This overlaps ${ranges[at - 1]?.written}`;
    report(written, `${fault}.${mend ? ` Should this be ${mend}?` : ''}`, mend);
  }
  return ranges;
}

/** The outer ranges also serve beyond themselves. */
export function rangeFor<Entry>(ranges: Range<Entry>[], figure: number): Range<Entry> | undefined {
  return ranges.find(({ high }) => figure <= high) ?? ranges.at(-1);
}
