import type { Refusal } from '../../shared/failure.ts';
import { fromDecimal } from './exact.ts';
import { type Literal, refusal, type Sign, type Span } from './tree.ts';

const LOOKALIKES: Record<string, string> = { '×': '*', '÷': '/', '−': '-', '–': '-' };

const ZERO = 48;
const POINT = 46;
/** Any number of so many digits is a safe integer. */
const SAFE_DIGITS = 15;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

export function isLetter(character: string): boolean {
  if (character === '') return false;
  const code = character.charCodeAt(0);
  return code >= 97 && code <= 122;
}

/** Whether it has no capital, space or foreign character, as most rolls have not. */
function isBare(input: string): boolean {
  for (let index = 0; index < input.length; index++) {
    const code = input.charCodeAt(index);
    if (code <= 32 || code >= 127 || (code >= 65 && code <= 90)) return false;
  }
  return true;
}

/** A cursor over the input. It passes over spaces only to take a token, so `at` is always the end of the last one. */
export class Scanner {
  at = 0;
  readonly input: string;
  /** In lower case and with plain operators, character for character, so that offsets hold for both. */
  private readonly folded: string;
  private readonly bare: boolean;

  constructor(input: string) {
    this.input = input;
    this.bare = isBare(input);
    this.folded = this.bare
      ? input
      : input.replace(/[A-Z×÷−–]/g, (character) => LOOKALIKES[character] ?? character.toLowerCase());
  }

  /** Where the next token starts. */
  next(): number {
    return this.bare ? this.at : this.afterSpaces();
  }

  private afterSpaces(): number {
    let index = this.at;
    for (; index < this.folded.length; index++) {
      const code = this.folded.charCodeAt(index);
      if ((code > 32 && code < 127) || !/\s/.test(this.folded.charAt(index))) break;
    }
    return index;
  }

  /** The next token's first character, or one that follows it. Empty at the end. */
  peek(ahead = 0): string {
    const index = this.next() + ahead;
    return index < this.folded.length ? this.folded.charAt(index) : '';
  }

  sees(word: string): boolean {
    const start = this.next();
    for (let index = 0; index < word.length; index++) {
      if (this.codeAt(start + index) !== word.charCodeAt(index)) return false;
    }
    return true;
  }

  take(word: string): boolean {
    if (!this.sees(word)) return false;
    this.at = this.next() + word.length;
    return true;
  }

  number(): Literal | null {
    const start = this.next();
    let whole = 0;
    let end = start;
    for (; isDigit(this.codeAt(end)); end++) whole = whole * 10 + this.codeAt(end) - ZERO;
    const hasFraction = this.codeAt(end) === POINT && isDigit(this.codeAt(end + 1));
    if (hasFraction) end = this.afterDigits(end + 1);
    if (end === start) return null;
    this.at = end;
    const value = hasFraction || end - start > SAFE_DIGITS ? fromDecimal(this.folded.slice(start, end)) : whole;
    return { kind: 'number', value, start, end };
  }

  sign(): Sign | null {
    switch (this.peek()) {
      case '>':
        return this.take('>=') ? '>=' : this.taken('>');
      case '<':
        return this.take('<=') ? '<=' : this.taken('<');
      case '=':
        return this.taken('=');
      case '≥':
        return this.taken('>=');
      case '≤':
        return this.taken('<=');
      default:
        return null;
    }
  }

  /** Reads any `[labels]` that come next onto the node. */
  labels(node: { label?: string }): void {
    while (this.peek() === '[') {
      const start = this.next();
      let end = start + 1;
      for (let depth = 1; depth > 0; end++) {
        const character = this.input.charAt(end);
        if (character === '') throw refusal('This label has no closing "]".', { start, end });
        if (character === '[') depth++;
        if (character === ']') depth--;
      }
      this.at = end;
      const label = this.input.slice(start + 1, end - 1).trim();
      if (label) node.label = node.label ? `${node.label}, ${label}` : label;
    }
  }

  quote({ start, end }: Span): string {
    return `"${this.input.slice(start, end)}"`;
  }

  /** The next word, number or character, to point at. */
  upcoming(): Span {
    const start = this.next();
    const token = /^(?:\p{L}+|\d+|.)/su.exec(this.input.slice(start));
    return { start, end: start + (token?.[0].length ?? 0) };
  }

  missing(what: string): Refusal {
    const span = this.upcoming();
    if (span.end > span.start) return refusal(`Expected ${what}, but found ${this.quote(span)}.`, span);
    return refusal(`Expected ${what}, but the roll ends here.`, { start: this.at - 1, end: this.at });
  }

  private taken(sign: Sign): Sign {
    this.at = this.next() + 1;
    return sign;
  }

  private afterDigits(start: number): number {
    let end = start;
    while (isDigit(this.codeAt(end))) end++;
    return end;
  }

  /** Reading past the end would take the slow path. */
  private codeAt(index: number): number {
    return index < this.folded.length ? this.folded.charCodeAt(index) : 0;
  }
}
