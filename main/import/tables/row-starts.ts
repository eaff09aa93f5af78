import { couldBeTitle, headerOf } from './heading.ts';
import { follows, leadingRanges, rangeAfter, wholeRange, type LeadingRange, type Range } from './range.ts';
import { diceIn, type WrittenDice } from './table-dice.ts';

export type RowStart = LeadingRange & { line: number };

/** A line that may start a row. `above` is the nearest line with words, and `bias` what the line says for itself. */
type Candidate = RowStart & { above: number; bias: number; nextLow?: number };

/** The best reading of the text that ends with this candidate as a row. */
type Link = Candidate & {
  score: number;
  /** The score if the table ends here: a lone row is no table unless it fills its die. */
  final: number;
  before: Link | null;
  opensTable: boolean;
  table: { first: Range; top: number | null; falling: boolean; capitalised: boolean };
};

/** Points for a row, by how it fits the row before. A reading may pass over a line for nothing. */
const FIT = {
  nextAndMarked: 5,
  next: 4,
  nearAndMarked: 3.5,
  nearSpan: 1.5,
  possible: 1,
  doubtful: -0.5,
  unlikely: -1,
  stray: -3,
};
/** Points for the first row of a table. */
const OPENING = { underDie: 5, underTitle: 3, atOne: -1, atUsualLow: -2, elsewhere: -3.5, likeAnAmount: -9 };
const BIAS = { secondReading: -0.5, afterUnfinished: -2.5, afterSentence: 0.25 };
/** How many numbered lines may be passed over between two rows. */
const REACH = 40;

const UNFINISHED = /(?:\b(?:an?|the|of|and|or|to|for|with|within|by|at|than|about|takes?|deals?|DC|page)|,)$/;

/**
 * The lines that start rows, table by table. A wrapped line may start with a number and a row may have a typo, so no
 * line can be judged alone: this finds the choice of lines that reads best as a whole.
 */
export function rowStartsOf(lines: string[]): RowStart[][] {
  const links: Link[] = [];
  let best: Link | null = null;
  for (const readings of candidatesOf(lines)) {
    const recent = links.slice(-REACH);
    const added: Link[] = readings.map((candidate) =>
      recent.reduce(
        (chosen, before) => better(chosen, continuing(lines, before, candidate)),
        opening(lines, best, candidate),
      ),
    );
    links.push(...added);
    for (const link of added) if (link.final > (best?.final ?? 0)) best = link;
  }

  const tables: RowStart[][] = [[]];
  for (let link: Link | null = best; link; link = link.before) {
    tables.at(-1)?.push(link);
    if (link.opensTable) tables.push([]);
  }
  return tables
    .slice(0, -1)
    .map((rows) => rows.reverse())
    .reverse();
}

/** Whether words read as the rest of an amount, like the “feet” of “30 feet”. */
export function readsAsAmount(words: string): boolean {
  return /^(?:\p{Ll}|(?:HP|HD|XP|[GSCP]P)\b)/u.test(words);
}

function candidatesOf(lines: string[]): Candidate[][] {
  const unbulleted = withoutRangeBullets(lines);
  const candidates: Candidate[][] = [];
  let above = -1;
  let outer: { wordsAt: number; range: Range; nests: boolean } | null = null;
  unbulleted.forEach((text, line) => {
    const closesBracket = /\([^()]*$/.test(lines[line - 1] ?? '') && /^[^()]*\)\W*$/.test(text);
    const readings = closesBracket ? [] : leadingRanges(text);
    const [first] = readings;
    if (first) {
      const indent = text.replaceAll('\t', '    ').search(/\S/);
      // What stands under a row's words belongs to it. A paste may lose the indent of its first line, though.
      const lostIndent = candidates.length === 1 && outer?.nests === false && follows(outer.range, first.range);
      if (outer && indent >= outer.wordsAt && !lostIndent) {
        outer.nests = true;
      } else {
        const wordsAt = first.mark === 'alone' ? Infinity : indent + text.trim().length - first.words.length;
        outer = { wordsAt, range: first.range, nests: false };
        const bias = biasAfter(above === line - 1 ? (lines[above] ?? '') : '');
        candidates.push(
          readings.map((reading, at) => ({ ...reading, line, above, bias: bias + (at > 0 ? BIAS.secondReading : 0) })),
        );
      }
    }
    if (text.trim() !== '') above = line;
  });
  return candidates.map((readings, at) =>
    readings.map((reading) => ({ ...reading, nextLow: candidates[at + 1]?.[0]?.range.low })),
  );
}

/** In a list where every bullet has a range, the bullets say nothing. */
function withoutRangeBullets(lines: string[]): string[] {
  const bullets = lines.filter((line) => line.startsWith('- '));
  const allRanged = bullets.every((line) => leadingRanges(line.slice(2)).length > 0);
  return allRanged ? lines.map((line) => line.replace(/^- /, '')) : lines;
}

function biasAfter(line: string): number {
  if (UNFINISHED.test(line.trim())) return BIAS.afterUnfinished;
  return /[.!?]["”’)]?$/.test(line.trim()) ? BIAS.afterSentence : 0;
}

function better(chosen: Link, other: Link | null): Link {
  return other && other.score > chosen.score ? other : chosen;
}

function opening(lines: string[], best: Link | null, candidate: Candidate): Link {
  const titles = titlesAbove(lines, candidate.line);
  const dice = titles.map(diceIn).find(Boolean);
  const titled = titles.length > 0 && !(best && follows(best.range, candidate.range));
  const points = openingPoints(candidate, titled, dice ?? null);
  const table = {
    first: candidate.range,
    top: dice?.highest ?? null,
    falling: false,
    capitalised: isCapitalised(candidate),
  };
  const soFar = best?.final ?? 0;
  const score = soFar + points + candidate.bias;
  const final = candidate.range.high === dice?.highest ? score : Math.min(score, soFar + FIT.doubtful);
  return { ...candidate, score, final, before: best, opensTable: true, table };
}

function openingPoints({ range, mark, words }: Candidate, titled: boolean, dice: WrittenDice | null): number {
  const atOne = range.low <= 1 || range.open === 'below';
  const atUsualLow = [2, 3, 11].includes(range.low);
  const fitsDie = dice !== null && (range.low === dice.lowest || range.open === 'below');
  if (mark === '' && readsAsAmount(words) && range.low === range.high) {
    if (fitsDie) return OPENING.atOne;
    return atOne ? OPENING.atUsualLow : OPENING.likeAnAmount;
  }
  if (fitsDie) return OPENING.underDie;
  if (titled && (atOne || atUsualLow)) return OPENING.underTitle;
  if (atOne) return OPENING.atOne;
  return atUsualLow ? OPENING.atUsualLow : OPENING.elsewhere;
}

/** The headers and titles just above a line, nearest first. */
function titlesAbove(lines: string[], line: number): string[] {
  const above = lines.slice(Math.max(0, line - 6), line);
  const lastRow = above.findLastIndex((text) => leadingRanges(text).length > 0);
  const awaitsWords = wholeRange(above[lastRow] ?? '') !== null;
  const rowEnd = awaitsWords ? above.findIndex((text, at) => at > lastRow && text.trim() !== '') : lastRow;
  const isTitle = (text: string, at: number): boolean => {
    const opensParagraph = (lines[line - above.length + at - 1] ?? '').trim() === '';
    const header = headerOf(text);
    // Within a paragraph, `1d4 wasps` is a wrapped line.
    const fits = opensParagraph
      ? header !== null || couldBeTitle(text)
      : header !== null && !readsAsAmount(header.result);
    return at > Math.max(lastRow, rowEnd) && fits;
  };
  return above.filter(isTitle).reverse();
}

function continuing(lines: string[], before: Link, candidate: Candidate): Link | null {
  const falling = before.table.falling || (before.opensTable && follows(candidate.range, before.range));
  const range = falling ? candidate.range : rangeAfter(before.range, candidate.range);
  const isPastTop = before.table.top !== null && before.range.high >= before.table.top && !falling;
  const isSetOff = (row: Candidate): boolean => row.above < row.line - 1;
  if (isPastTop && isSetOff(candidate) && !isSetOff(before)) return null;
  // Where ranges have lines of their own, the next line is their words, whatever it starts with.
  const awaitsWords = before.mark === 'alone' && (before.opensTable || before.before?.mark === 'alone');
  if (awaitsWords && candidate.above === before.line && candidate.mark !== 'alone') return null;

  const hasBreak =
    candidate.above > before.line + (before.mark === 'alone' ? 2 : 0) || (isSetOff(candidate) && !isSetOff(before));
  // Numbers that go back after a title or a gap start another table; straight after a row, they are a slip.
  const goesBack = range.low < before.range.low || (range.low === before.range.low && range.high !== before.range.high);
  if (!falling && hasBreak && goesBack) return null;

  const points = falling ? fallingPoints(before, candidate) : risingPoints(before, { ...candidate, range }, isPastTop);
  if (points === null) return null;
  const table = { ...before.table, falling, capitalised: before.table.capitalised || isCapitalised(candidate) };
  const score = before.score + points + candidate.bias;
  return { ...candidate, range, score, final: score, before, opensTable: false, table };
}

function fallingPoints(before: Link, candidate: Candidate): number | null {
  if (!follows(candidate.range, before.range)) return null;
  if (isOutOfStyle(before, candidate)) return FIT.doubtful;
  return candidate.range.open === 'below' || isMarkedAlike(before, candidate) ? FIT.nextAndMarked : FIT.next;
}

function risingPoints(before: Link, candidate: Candidate, isPastTop: boolean): number | null {
  const { range } = candidate;
  const [marked, outOfStyle] = [isMarkedAlike(before, candidate), isOutOfStyle(before, candidate)];
  if (range.open === 'below') return null;
  if (follows(before.range, range)) {
    if (outOfStyle) return isPastTop ? FIT.unlikely : FIT.possible;
    return marked ? FIT.nextAndMarked : FIT.next;
  }
  // In 1, 2, 2, 4 the second 2 is a typo for the 3.
  if (range.low === before.range.low && candidate.nextLow === range.high + 2 && !outOfStyle && !marked)
    return FIT.possible;
  const restarts =
    range.low <= before.table.first.low && range.high <= before.range.high && range.low < before.range.low;
  if (restarts) return null;

  const isSpan = range.high > range.low;
  const widest = Math.max(range.high - range.low, before.range.high - before.range.low) + 1;
  const isNear = Math.abs(range.low - before.range.high - 1) <= 2 * widest + 1;
  const rises = range.high > before.range.high;
  if (!isNear && !rises) return null;
  if (candidate.mark === 'alone' && !isSpan && !(isNear && marked)) return FIT.stray;
  if (outOfStyle && candidate.mark !== 'alone') return FIT.unlikely;
  if (isNear && marked) return FIT.nearAndMarked;
  if (isNear && isSpan) return FIT.nearSpan;
  if (!rises) return FIT.doubtful;
  const isOnDie = before.table.top !== null && range.high <= before.table.top;
  return isNear || marked || isSpan || isOnDie ? FIT.possible : FIT.unlikely;
}

function isMarkedAlike(before: Link, { mark }: Candidate): boolean {
  return mark !== '' && mark === before.mark;
}

function isOutOfStyle(before: Link, { mark, words, range }: Candidate): boolean {
  if ((mark === 'alone') !== (before.mark === 'alone')) return true;
  if (mark !== '') return mark !== before.mark && (readsAsAmount(words) || /^\d+ /.test(words));
  const lacksMark = before.mark !== '' && before.mark !== '\t' && !range.open && before.range.high === before.range.low;
  return readsAsAmount(words) ? before.table.capitalised || before.mark !== '' : lacksMark;
}

function isCapitalised({ words }: Candidate): boolean {
  return /^["“]?\p{Lu}/u.test(words);
}
