import { type Exact, negated } from './exact.ts';
import { MOST_MODIFIERS } from './limits.ts';
import { bottomFace, topFace } from './rules.ts';
import { isLetter, type Scanner } from './scanner.ts';
import type { Clamp, Condition, Count, Keep, Modifier, Shape, Span, Trigger } from './tree.ts';
import { refusal } from './tree.ts';

type Meaning =
  | Pick<Keep, 'kind' | 'which'>
  | Pick<Clamp, 'kind'>
  | Pick<Trigger, 'kind'>
  | { kind: 'cs' | 'cf' }
  | { kind: 'minus' };

const SPELLINGS: [words: string[], meaning: Meaning][] = [
  [['kh', 'k'], { kind: 'keep', which: 'highest' }],
  [['kl'], { kind: 'keep', which: 'lowest' }],
  [['dl', 'd', 'pl'], { kind: 'drop', which: 'lowest' }],
  [['dh', 'ph'], { kind: 'drop', which: 'highest' }],
  [['!', 'x', 'e'], { kind: 'explode' }],
  [['xo'], { kind: 'explode-once' }],
  [['!!'], { kind: 'compound' }],
  [['r', 'ro'], { kind: 'reroll' }],
  [['rr'], { kind: 'reroll-until' }],
  [['min', 'mi'], { kind: 'min' }],
  [['max', 'ma'], { kind: 'max' }],
  [['cs'], { kind: 'cs' }],
  [['cf'], { kind: 'cf' }],
  [['f', 'df'], { kind: 'minus' }],
];

const WORDS_BY_INITIAL = Map.groupBy(
  SPELLINGS.flatMap(([words, meaning]) => words.map((word) => ({ word, meaning }))).sort(
    (a, b) => b.word.length - a.word.length,
  ),
  ({ word }) => word.charAt(0),
);

/** What the modifiers stand after. A `rolled` die is one whose sides are worked out at the time. */
export type Subject = Shape | 'rolled' | 'group';

export type Suffix = { modifiers: Modifier[]; count: Count | null; label?: string };

/** Reads the modifiers, the count and the labels after a dice term or a group. */
export function parseSuffix(scanner: Scanner, subject: Subject): Suffix {
  const suffix: Suffix = { modifiers: [], count: null };
  const minus: Condition[] = [];
  let minusWord: Span | null = null;

  for (;;) {
    const lastEnd = scanner.at;
    scanner.labels(suffix);
    const start = scanner.next();
    const comparison = signedCondition(scanner);
    if (comparison) {
      setCount(scanner, suffix, { word: 'bare', on: comparison, minus, start, end: scanner.at });
      continue;
    }

    const meaning = modifierWord(scanner, subject, start === lastEnd);
    if (!meaning) break;
    const word = { start, end: scanner.at };
    switch (meaning.kind) {
      case 'keep':
      case 'drop': {
        const count = wholeNumber(scanner, scanner.number()?.value ?? 1, start);
        suffix.modifiers.push({ kind: meaning.kind, which: meaning.which, count, start, end: scanner.at });
        break;
      }
      case 'min':
      case 'max': {
        const value = wholeNumber(scanner, signedNumber(scanner, `a number after ${scanner.quote(word)}`), start);
        suffix.modifiers.push({ kind: meaning.kind, value, start, end: scanner.at });
        break;
      }
      case 'cs':
      case 'cf': {
        const on = condition(scanner, subject, meaning.kind === 'cs' ? 'top' : 'bottom', word);
        setCount(scanner, suffix, { word: meaning.kind, on, minus, start, end: scanner.at });
        break;
      }
      case 'minus':
        minus.push(condition(scanner, subject, 'bottom', word));
        minusWord = word;
        break;
      default:
        addTrigger(scanner, suffix.modifiers, meaning.kind, subject, word);
    }
    if (suffix.modifiers.length > MOST_MODIFIERS) {
      throw refusal(`A term can have at most ${MOST_MODIFIERS} modifiers.`, word);
    }
  }

  if (minusWord && (!suffix.count || suffix.count.word === 'cf')) {
    const cause = `${scanner.quote(minusWord)} subtracts failures from a count of successes, and there is none`;
    throw refusal(`${cause}: add one, as in 6d10>=8f1.`, minusWord);
  }
  return suffix;
}

function modifierWord(scanner: Scanner, subject: Subject, touching: boolean): Meaning | null {
  const initial = scanner.peek();
  const found = WORDS_BY_INITIAL.get(initial)?.find(({ word }) => scanner.sees(word));
  if (!found) {
    if (touching && isLetter(initial)) throw unknownModifier(scanner);
    return null;
  }
  if (!touching && (found.word === 'd' || initial === 'x')) return null;
  if (found.word === 'x' && multiplies(scanner, subject)) return null;
  scanner.take(found.word);
  return found.meaning;
}

function unknownModifier(scanner: Scanner): Error {
  const { start, end } = scanner.upcoming();
  // The "a" of "ra" is where reading stopped, but the whole word is what the GM meant.
  const before = /[!a-z]*$/i.exec(scanner.input.slice(0, start))?.[0].replace(/^d?f/i, '') ?? '';
  const span = { start: start - before.length, end };
  return refusal(`${scanner.quote(span)} is not a modifier that Sixwatch knows.`, span);
}

/** Whether an `x` that touches its subject is a times sign, as in `3d6x10`. */
function multiplies(scanner: Scanner, subject: Subject): boolean {
  if (subject === 'group') return true;
  const before = scanner.at;
  scanner.take('x');
  const value = scanner.number()?.value;
  scanner.at = before;
  if (value === undefined) return false;
  if (typeof value !== 'number' || subject === 'rolled') return true;
  if (subject === 'd66' && (value % 10 < 1 || value % 10 > 6)) return true;
  return value < bottomFace(subject) || value > topFace(subject);
}

function addTrigger(scanner: Scanner, list: Modifier[], kind: Trigger['kind'], subject: Subject, word: Span): void {
  if (subject === 'group') throw notForGroups(scanner, word);
  const on = condition(scanner, subject, kind === 'reroll' || kind === 'reroll-until' ? 'bottom' : 'top', word);
  const last = list.at(-1);
  if (last && 'on' in last && last.kind === kind) {
    last.on.push(on);
    last.end = scanner.at;
  } else {
    list.push({ kind, on: [on], start: word.start, end: scanner.at });
  }
}

export function notForGroups(scanner: Scanner, span: Span): Error {
  return refusal(`A group can only keep, drop and count: put ${scanner.quote(span)} on the dice inside it.`, span);
}

function setCount(scanner: Scanner, suffix: Suffix, count: Count): void {
  if (suffix.count) {
    const both = `${scanner.quote(suffix.count)} and ${scanner.quote(count)}`;
    const advice =
      count.word === 'cf'
        ? 'To subtract failures, use f, as in 6d10>=8f1.'
        : 'To test a count, put it in brackets, as in (8d6>=5)>=3.';
    throw refusal(`Dice can be counted only once, but here are both ${both}. ${advice}`, count);
  }
  suffix.count = count;
}

function condition(scanner: Scanner, subject: Subject, omitted: 'top' | 'bottom', word: Span): Condition {
  const signed = signedCondition(scanner);
  if (signed) return signed;
  const bare = scanner.number();
  if (bare) return { sign: '=', value: bare.value, written: 'bare', start: bare.start, end: bare.end };

  const { start, end } = word;
  if (subject === 'group') {
    // The group's reader fills in the face, if its dice have one in common.
    return { sign: '=', value: 'top', written: 'omitted', start, end };
  }
  const ofRolled = omitted === 'top' ? 'top' : 1;
  const face = omitted === 'top' ? topFace : bottomFace;
  return { sign: '=', value: subject === 'rolled' ? ofRolled : face(subject), written: 'omitted', start, end };
}

function signedCondition(scanner: Scanner): Condition | null {
  const start = scanner.next();
  const sign = scanner.sign();
  if (!sign) return null;
  const value = signedNumber(scanner, `a number for each die to be tested against (to test a total, bracket it)`);
  return { sign, value, written: 'signed', start, end: scanner.at };
}

function signedNumber(scanner: Scanner, wanted: string): Exact {
  const negative = scanner.take('-');
  if (!negative) scanner.take('+');
  const number = scanner.number();
  if (!number) throw scanner.missing(wanted);
  return negative ? negated(number.value) : number.value;
}

function wholeNumber(scanner: Scanner, value: Exact, start: number): number {
  if (typeof value === 'number') return value;
  const span = { start, end: scanner.at };
  throw refusal(`${scanner.quote(span)} needs a whole number of at most 15 digits.`, span);
}
