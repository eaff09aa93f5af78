import type { Refusal } from '../../shared/failure.ts';
import { fromDecimal } from './exact.ts';
import { type Literal, refusal, type Sign, type Span } from './tree.ts';

const LOOKALIKES: Record<string, string> = { '×': '*', '÷': '/', '−': '-', '–': '-' };

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}

export function isLetter(character: string): boolean {
  return character >= 'a' && character <= 'z';
}

/** A cursor over the input. It passes over spaces only to take a token, so `at` is always the end of the last one. */
export class Scanner {
  at = 0;
  readonly input: string;
  /** In lower case and with plain operators, character for character, so that offsets hold for both. */
  private readonly folded: string;

  constructor(input: string) {
    this.input = input;
    this.folded = input.replace(/[A-Z×÷−–]/g, (character) => LOOKALIKES[character] ?? character.toLowerCase());
  }

  /** Where the next token starts. */
  next(): number {
    let index = this.at;
    for (; index < this.folded.length; index++) {
      const code = this.folded.charCodeAt(index);
      if ((code > 32 && code < 127) || !/\s/.test(this.folded.charAt(index))) break;
    }
    return index;
  }

  /** The next token's first character, or one that follows it. Empty at the end. */
  peek(ahead = 0): string {
    return this.folded.charAt(this.next() + ahead);
  }

  sees(word: string): boolean {
    return this.folded.startsWith(word, this.next());
  }

  take(word: string): boolean {
    if (!this.sees(word)) return false;
    this.at = this.next() + word.length;
    return true;
  }

  number(): Literal | null {
    const start = this.next();
    let end = this.afterDigits(start);
    if (this.folded.charAt(end) === '.' && isDigit(this.folded.charAt(end + 1))) end = this.afterDigits(end + 1);
    if (end === start) return null;
    this.at = end;
    return { kind: 'number', value: fromDecimal(this.folded.slice(start, end)), start, end };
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
    while (isDigit(this.folded.charAt(end))) end++;
    return end;
  }
}
