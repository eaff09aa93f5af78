/** An open end is kept at its written number. */
export type Range = {
  low: number;
  high: number;
  open?: 'below' | 'above';
  /** The numbers of a list with gaps, such as `1, 3, 5`. */
  only?: number[];
  /** For `0` or `00` alone, the 10 or 100 that it means at the end of a table. */
  zeroAs?: number;
  backward?: true;
};

/** `mark` is what parts the range from its words: punctuation, a tab (or wide gap), `''` for a space, or `alone`. */
export type LeadingRange = { range: Range; mark: string; words: string };

const DASH = '[-–—−‑‒]';
const NUMBER = `([-+−–]?\\d{1,5})`;

/** Where several fit a line, the likeliest comes first. */
const FORMS: [pattern: RegExp, read: (first: string, second: string) => Range | null][] = [
  [form(`${NUMBER} *(?:${DASH}{1,2}?|to|\\.\\.) *${NUMBER}\\+`), (first) => open('above', numberOf(first))],
  [form(`${NUMBER} *(?:${DASH}{1,2}?|to|\\.\\.) *${NUMBER}`), span],
  [form(`(\\d{1,5}(?:(?:, ?| or | & |/)\\d{1,5})+)`), list],
  [
    form(`${NUMBER}(?: ?\\+| (?:or|and|&) (?:more|higher|greater|above|over|up))`),
    (first) => open('above', numberOf(first)),
  ],
  [form(`${NUMBER} (?:or|and|&) (?:less|lower|fewer|below|under)`), (first) => open('below', numberOf(first))],
  [form(`(?:≥|>=) ?${NUMBER}`), (first) => open('above', numberOf(first))],
  [form(`(?:≤|<=|up to) ?${NUMBER}`), (first) => open('below', numberOf(first))],
  [form(`> ?${NUMBER}`), (first) => open('above', numberOf(first) + 1)],
  [form(`< ?${NUMBER}`), (first) => open('below', numberOf(first) - 1)],
  [form(NUMBER), single],
  [form(`${NUMBER}${DASH}`), (first) => open('below', numberOf(first))],
];

const SEPARATOR = new RegExp(
  `^%?(?:(?<mark> *\\.{2,}|[.):\\]]+(?!\\d)|[,;](?!\\d)| *(?:${DASH}|[:=|→])+>?(?=[\\s\\p{L}]|$)| *\\t| {2,}(?![ =:|→]|${DASH}\\s))|\\s|$|(?=\\p{Lu}\\p{Ll}))`,
  'u',
);

/** Every way to read the start of a line as a range: `3 - 5 wolves` may be rolls 3 to 5, or five wolves on a 3. */
export function leadingRanges(line: string): LeadingRange[] {
  const text = line.trim().replace(/^[([#](?=\d)/, '');
  return FORMS.flatMap(([pattern, read]) => {
    const found = pattern.exec(text);
    const range = found && read(found[1] ?? '', found[2] ?? '');
    if (!range) return [];
    const rest = text.slice(found[0].length);
    const separator = SEPARATOR.exec(rest);
    if (!separator) return [];
    const words = rest.slice(separator[0].length).trim();
    const mark = separator.groups?.mark?.replace(/^ +$/, '\t').replaceAll(' ', '').slice(0, 2) ?? '';
    return { range, mark: words === '' ? 'alone' : mark, words };
  });
}

/** The range that is all of a cell. */
export function wholeRange(cell: string): Range | null {
  const readings = leadingRanges(cell.normalize('NFKC')).filter(({ words }) => words === '');
  // With no words after it, the dash of `6-` parts nothing, so it is an open end.
  return (readings.find(({ range }) => range.open) ?? readings[0])?.range ?? null;
}

/** A range as it reads after another: `00` is then 100, and `0` after 9 is 10. */
export function rangeAfter(before: Range | undefined, range: Range): Range {
  if (!before || !range.zeroAs) return range;
  const isTop = range.zeroAs === 10 ? before.high === 9 : before.high > range.zeroAs / 10;
  return isTop ? { low: range.zeroAs, high: range.zeroAs } : range;
}

/** Whether a range starts where the one before it ends. On a d66, 21 follows 16. */
export function follows(before: Range, range: Range): boolean {
  const { low } = rangeAfter(before, range);
  return low === before.high + 1 || (/^[1-5]6$/.test(String(before.high)) && low === before.high + 5);
}

function form(source: string): RegExp {
  return new RegExp(`^${source}(?!\\d)`, 'i');
}

function numberOf(written: string): number {
  // Adding 0 turns −0 into 0.
  return Number(written.replace(/[−–]/, '-')) + 0;
}

/** The 10, 100 or 1000 that a die's zeros stand for. */
function zerosOf(written: string): number | undefined {
  return /^0+$/.test(written) ? 10 ** written.length : undefined;
}

function single(written: string): Range {
  const zeroAs = zerosOf(written);
  return { low: numberOf(written), high: numberOf(written), ...(zeroAs ? { zeroAs } : {}) };
}

function open(end: 'below' | 'above', at: number): Range {
  return { low: at, high: at, open: end };
}

function span(first: string, second: string): Range {
  const low = numberOf(first);
  // After a number that is not negative, the two hyphens of `1--3` are one dash.
  const written = low >= 0 ? Math.abs(numberOf(second)) : numberOf(second);
  const high = (low > 0 ? zerosOf(second) : undefined) ?? written;
  return high < low ? { low: high, high: low, backward: true } : { low, high };
}

function list(written: string): Range | null {
  const numbers = written
    .split(/\D+/)
    .map((part, at) => (at > 0 && part.length < 3 ? zerosOf(part) : undefined) ?? Number(part));
  const rises = numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  // `1,500` is an amount.
  if (!rises || (/^\d\d?,\d{3}$/.test(written) && !written.startsWith('99'))) return null;
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return high - low + 1 === numbers.length ? { low, high } : { low, high, only: numbers };
}
