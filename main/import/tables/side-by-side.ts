import { follows, leadingRanges, type LeadingRange, type Range } from './range.ts';
import { readsAsAmount, type RowStart } from './row-starts.ts';

/** One table's lines. The `line` of each start counts within `body`. */
export type Stretch = { above: string[]; body: string[]; starts: RowStart[] };

/** Where a later row starts within a line. `wide` is true after a tab or several spaces. */
type Cut = LeadingRange & { at: number; wide: boolean };

const WIDE_GAP = /\t| {2}/;
const MOST_COLUMNS = 10;
/** How far a wrapped line may stand from its column's edge. */
const DRIFT = 10;

/** Gives each row of `Weather: 1 fog, 2 hail, 3 sun` a line of its own. */
export function splitRunOn(line: string, nextLine: string): string[] {
  const titleEnd =
    leadingRanges(line).length > 0
      ? 0
      : (/^[^:]{1,80}: +(?=\(?\d)|^\d?d[\d%]+ +(?=\(?\d)/i.exec(line)?.[0].length ?? 0);
  let rest = line.slice(titleEnd);
  const [first] = leadingRanges(rest);
  const [below] = leadingRanges(nextLine);
  if (!first || (below && follows(first.range, below.range))) return [line];

  const rows: string[] = [];
  const cuts: Cut[] = [];
  for (let cut = cutAfter(rest, first, first.range); cut; cut = cutAfter(rest, cut, cut.range)) {
    rows.push(rest.slice(0, cut.at).trimEnd());
    cuts.push(cut);
    rest = rest.slice(cut.at);
  }
  // In `1 a band of 2 ogres and 3 trolls` nothing parts one amount from the next.
  const isParted = ({ words }: Cut, at: number): boolean => !readsAsAmount(words) || /[,;.]$/.test(rows[at] ?? '');
  const isList =
    (cuts.length > 1 && cuts.every(isParted)) ||
    cuts.some((cut) => cut.wide || (cut.mark !== '' && cut.mark === first.mark));
  return isList
    ? [...(titleEnd > 0 ? [line.slice(0, titleEnd)] : []), ...rows.map((row) => row.replace(/[,;]$/, '')), rest]
    : [line];
}

/** A table's lines, with any columns that were printed beside the first moved below it. */
export function unstacked({ above, body, starts }: Stretch): string[] {
  const columns: string[][] = [];
  let column = { above, body, starts };
  while (columns.length < MOST_COLUMNS) {
    const parts = cutColumn(column);
    if (!parts) break;
    columns.push(parts.left);
    column = parts.right;
  }
  return [...columns.flat(), ...column.above, ...column.body];
}

function cutColumn({ above, body, starts }: Stretch): { left: string[]; right: Stretch } | null {
  const [first, last] = [starts[0], starts.at(-1)];
  if (!first || !last) return null;
  const continues = cutAfter(body[0] ?? '', first, last.range);
  const restarts = continues ? null : cutAfter(body[0] ?? '', first, { low: 0, high: first.range.low - 1 });
  const opening = continues ?? restarts;
  if (!opening || (restarts && !restarts.wide)) return null;

  const left: string[] = [];
  const right: Stretch = { above: [], body: [], starts: [] };
  body.forEach((line, at) => {
    const before = right.starts.at(-1)?.range;
    const cut = before ? cutAfter(line, first, before, opening.wide) : opening;
    const edge = cut?.at ?? (opening.wide ? wrappedAt(line, opening) : null) ?? line.length;
    if (cut) right.starts.push({ ...cut, line: right.body.length });
    if (edge < line.length) right.body.push(line.slice(edge));
    if (at === 0 || edge === line.length || line.slice(0, edge).trim() !== '') left.push(line.slice(0, edge).trimEnd());
  });
  // Amounts in the results may run in sequence for a row or two, but not for most of a table.
  if (right.starts.length < 2 || right.starts.length * (opening.wide ? 3 : 2) <= starts.length) return null;

  const header = above.at(-1) ?? '';
  const headerEdge = wrappedAt(header, opening) ?? repeatAt(header);
  if (restarts) right.above = ['', header.slice(headerEdge ?? header.length)];
  return {
    left: [...above.slice(0, -1), ...above.slice(-1).map((line) => line.slice(0, headerEdge ?? undefined)), ...left],
    right,
  };
}

/** Finds the row that follows `before` within a line, past the line's own range and words. */
function cutAfter(line: string, style: LeadingRange, before: Range, onlyWide = false): Cut | null {
  for (const gap of line.matchAll(/\s+/g)) {
    const at = gap.index + gap[0].length;
    const wide = WIDE_GAP.test(gap[0]);
    const leftIsFull = /\p{L}/u.test(line.slice(0, at)) || (onlyWide && gap.index === 0 && at > DRIFT);
    if (!/[(\d]/.test(line.charAt(at)) || !leftIsFull || (onlyWide && !wide)) continue;
    const reading = leadingRanges(line.slice(at)).find(({ range }) => follows(before, range));
    if (!reading || reading.words === '') continue;
    const isAmount = reading.mark === '' && readsAsAmount(reading.words) && !readsAsAmount(style.words);
    const lacksMark = style.mark !== '' && style.mark !== '\t' && reading.mark === '';
    if (!isAmount && !lacksMark) return { ...reading, at, wide };
  }
  return null;
}

/** Where the right column's words resume on a line that starts no row of it. */
function wrappedAt(line: string, column: Cut): number | null {
  const edges = [...line.matchAll(/ {2,}/g)].map((gap) => gap.index + gap[0].length);
  return edges.find((edge) => Math.abs(edge - column.at) <= DRIFT && edge > column.at / 2) ?? null;
}

/** Where a header such as `d100 Weather d100 Weather` starts again. */
function repeatAt(header: string): number | null {
  const [first = ''] = header.trim().split(/\s/, 1);
  const again = [...header.matchAll(/\S+/g)].filter(([word]) => word === first)[1];
  return again?.index ?? null;
}
