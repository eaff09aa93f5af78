import { counted, listed, numeral, signed } from '../../../../shared/words.ts';
import { approximate, compare, floored, negated, plus, type Exact } from '../../../dice/index.ts';
import { rememberedByText } from '../../remembered.ts';

const LARGEST = 1_000_000_000;
const LONGEST_TEXT = 10_000;
const MOST_TERMS = 200;

/** Something that went wrong in working a formula out. Whoever knows the formula's line turns it into a Refusal. */
export class Fault extends Error {}

/** One term of a sum, as the log tells it. Text is dice notation that binds tighter than + and −. */
export type Term = { of: Exact | string; minus: boolean; label: string; sources: string[] };

/** Notation with more dice added, or taken off. */
export function withDice(notation: string, dice: string, minus: boolean): string {
  return minus ? `${notation}-${dice}` : notation === '' ? dice : `${notation}+${dice}`;
}

/** A sum that has dice in it. */
export class Unrolled {
  readonly terms: Term[];
  readonly text: string;

  constructor(terms: Term[]) {
    if (terms.length > MOST_TERMS) throw new Fault(`this sum has more than ${MOST_TERMS} terms.`);
    this.terms = terms;
    let figure: Exact = 0;
    let dice = '';
    for (const term of terms) {
      if (typeof term.of === 'string') dice = withDice(dice, term.of, term.minus);
      else figure = addTerm(figure, term);
    }
    const rest =
      figure === 0 ? '' : compare(figure, 0) < 0 ? `-${notationOf(negated(figure))}` : `+${notationOf(figure)}`;
    this.text = boundedText(dice + rest);
  }

  static of(dice: string): Unrolled {
    return new Unrolled([{ of: dice, minus: false, label: '', sources: [] }]);
  }
}

/** A fighter, an item or a row. */
export abstract class Thing {
  abstract readonly name: string;
  /** Undefined where it has no such member. */
  abstract read(key: string): Value | undefined;
  abstract is(other: Thing): boolean;

  /** What makes up a member, for the log. */
  sources(_key: string): string[] {
    return [];
  }
}

export type Value = Exact | string | null | Unrolled | Thing | Value[];

/** Names are alike in any case, and a coded game's hyphens and spaces are written as `_`. */
export const keyOf = rememberedByText((name): string => name.toLowerCase().replace(/[-\s]/g, '_'));

/** The name of a track's maximum. */
export const maximumKey = rememberedByText((track): string => `${keyOf(track)}.max`);

export function isExact(value: Value): value is Exact {
  return typeof value === 'number' || (typeof value === 'object' && value !== null && 'over' in value);
}

export function exactOf(value: Value): Exact {
  if (isExact(value)) return value;
  if (value === null || value === '') return 0;
  throw new Fault(`“${wordsOf(value)}” is not a number.`);
}

/** Rounded down, and within bounds. */
export function wholeOf(value: Value): number {
  const whole = typeof value === 'number' ? value : floored(exactOf(value));
  if (typeof whole !== 'number') return compare(whole, 0) * LARGEST;
  return Math.max(-LARGEST, Math.min(LARGEST, whole));
}

export function boundedText(text: string): string {
  if (text.length > LONGEST_TEXT)
    throw new Fault(`this text grows too long: over ${counted(LONGEST_TEXT, 'character')}.`);
  return text;
}

export function addTerm(sum: Exact, { of, minus }: Term): Exact {
  return typeof of === 'string' ? sum : plus(sum, minus ? negated(of) : of);
}

export function sumOf(terms: Term[]): Exact | Unrolled {
  return terms.some(({ of }) => typeof of === 'string') ? new Unrolled(terms) : terms.reduce<Exact>(addTerm, 0);
}

/** A plain number among some dice stays unlabelled, as a part of them. */
export function termsOf(value: Value, label: string, sources: string[] = []): Term[] {
  if (value instanceof Unrolled)
    return value.terms.map((term) =>
      term.label === '' && typeof term.of === 'string'
        ? { of: term.of, minus: term.minus, label, sources: term.sources }
        : term,
    );
  return [{ of: exactOf(value), minus: false, label, sources }];
}

/** "Shield +1". */
export function wordTerm(term: Term): string {
  const size = typeof term.of === 'string' ? term.of : signed(Math.round(approximate(addTerm(0, term)) * 100) / 100);
  return `${term.label} ${size}`.trim();
}

/** As an operand in dice notation. */
export function notationOf(value: Value): string {
  if (value instanceof Unrolled) return /^\d*d[\w%!]+$/.test(value.text) ? value.text : `(${value.text})`;
  const exact = exactOf(value);
  if (typeof exact !== 'number') return `(${exact.over}/${exact.under})`;
  return exact < 0 ? `(${exact})` : String(exact);
}

export function wordsOf(value: Value): string {
  if (value === null || typeof value === 'string') return value ?? '';
  if (Array.isArray(value)) return listed(value.map(wordsOf));
  if (value instanceof Thing) return value.name;
  return value instanceof Unrolled ? value.text : numeral(wholeOf(value));
}

export function areEqual(a: Value, b: Value): boolean {
  if (typeof a === 'string' && a === b) return true;
  if (a instanceof Thing && b instanceof Thing) return a.is(b);
  return isExact(a) && isExact(b) ? compare(a, b) === 0 : keyOf(wordsOf(a).trim()) === keyOf(wordsOf(b).trim());
}
