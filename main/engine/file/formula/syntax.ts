import { refusal, Scanner, type Exact, type Sign, type Span } from '../../../dice/index.ts';

const DEEPEST = 50;
const WORD = /^[\p{L}_][\p{L}\p{N}_]*/u;
const MEMBER = /^[\p{L}\p{N}_]+/u;
const MODIFIER = /^(?:k[hl]?|[dp][hl]|df|e|r[or]?|min?|max?|c[sf]|f)(?![a-z_(])/i;
const KEYWORDS = ['if', 'then', 'else', 'and', 'or', 'not'];
const FLAGS = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));

export type Word = Span & { text: string };
type Operator = '+' | '-' | '*' | '/' | Sign | 'and' | 'or';

/** A part of some dice that is worked out first. A `figure` is one in a modifier. */
export type Hole = { node: Node; as: 'count' | 'sides' | 'figure' | 'member' };

export type Node = Span & { label?: string } & (
    | { kind: 'number'; value: Exact }
    | { kind: 'text'; value: string }
    | { kind: 'none' }
    /** `bare`: written with no @. */
    | { kind: 'name'; words: [Word, ...Word[]]; bare: boolean }
    | { kind: 'call'; name: Word; of: Node[] }
    /** Notation, which is handed to the dice parser once its holes are filled. */
    | { kind: 'dice'; pieces: (string | Hole)[] }
    | { kind: 'if'; test: Node; then: Node; otherwise: Node | null }
    | { kind: 'not' | 'negate'; of: Node }
    | { kind: 'binary'; operator: Operator; left: Node; right: Node }
  );

/** Throws a Refusal whose place is in the text. With `from`, reads the `{formula}` that opens there. */
export function parseFormula(text: string, from?: number): Node {
  const parser = new Parser(text);
  parser.at = from === undefined ? 0 : from + 1;
  const node = parser.formula();
  if (from !== undefined && parser.take('}')) return { ...node, end: parser.at };
  if (from !== undefined) throw parser.missing('"}"');
  if (parser.peek() !== '') throw parser.leftover();
  return node;
}

class Parser extends Scanner {
  #depth = 0;

  formula(): Node {
    return this.#chain(() => this.#chain(() => this.#test(), 'and'), 'or');
  }

  override missing(what: string): ReturnType<typeof refusal> {
    if (this.peek() !== '') return super.missing(what);
    return refusal(`Expected ${what}, but the formula ends here.`, { start: 0, end: this.input.length });
  }

  leftover(): Error {
    const span = this.upcoming();
    if (this.sees('?')) return refusal('Write a conditional as: if A then B else C.', span);
    if (this.sees('!=')) return refusal('There is no "!=". Write: not A = B.', span);
    if (this.sees('&') || this.sees('|')) return refusal('Join tests with the words "and" and "or".', span);
    if (this.sees(')') || this.sees('}')) return refusal('This closes a bracket that is not open.', span);
    return refusal(`${this.quote(span)} is left over. Join it on with + or another operator.`, span);
  }

  #rest(): string {
    return this.input.slice(this.next());
  }

  #keyword(word: string): boolean {
    return WORD.exec(this.#rest())?.[0].toLowerCase() === word && this.take(word);
  }

  #word(pattern: RegExp): Word | null {
    const text = pattern.exec(this.input.slice(this.at))?.[0];
    return text === undefined ? null : { text, start: this.at, end: (this.at += text.length) };
  }

  #nested<Result>(read: () => Result): Result {
    if (++this.#depth > DEEPEST) throw refusal(`A formula can be nested at most ${DEEPEST} deep.`, this.upcoming());
    const result = read();
    this.#depth--;
    return result;
  }

  #chain(operand: () => Node, word: 'and' | 'or'): Node {
    let node = operand();
    while (this.#keyword(word)) node = binary(word, node, operand());
    return node;
  }

  #test(): Node {
    const start = this.next();
    if (this.#keyword('not')) return { kind: 'not', of: this.#nested(() => this.#test()), start, end: this.at };
    const left = this.#sum();
    const sign = this.sign();
    if (sign === '=') this.take('=');
    return sign ? binary(sign, left, this.#sum()) : left;
  }

  #sum(): Node {
    let node = this.#product();
    for (let next = this.peek(); next === '+' || next === '-'; next = this.peek()) {
      this.take(next);
      node = binary(next, node, this.#product());
    }
    return node;
  }

  #product(): Node {
    let node = this.#signed();
    for (let next = this.peek(); next === '*' || next === '/' || next === 'x'; next = this.peek()) {
      this.take(next);
      node = binary(next === '/' ? '/' : '*', node, this.#signed());
    }
    return node;
  }

  #signed(): Node {
    return this.#nested((): Node => {
      const start = this.next();
      if (this.take('+')) return this.#signed();
      if (this.take('-')) return { kind: 'negate', of: this.#signed(), start, end: this.at };
      const node = this.#operand();
      this.labels(node);
      return node;
    });
  }

  #operand(): Node {
    const start = this.next();
    if (/^d(\s*[\d%(@]|f(?![\p{L}_(])|f[kd!r])/iu.test(this.#rest())) return this.#dice([], start);
    if (this.sees('{')) return this.#group('{', this.#list('{', '}'), start);
    if (this.sees('(')) {
      const members = this.#list('(', ')');
      if (members.length > 1) return this.#group('(', members, start);
      return this.#perhapsCount({ ...members[0], start, end: this.at });
    }
    const figure = this.#figure();
    if (figure) return this.#perhapsCount(figure);

    this.at = start;
    const text = this.#word(/^(?:"[^"]*"|'[^']*'|“[^”]*”)/);
    if (text) return { kind: 'text', value: text.text.slice(1, -1), start, end: this.at };
    if (/^["'“]/.test(this.#rest())) throw refusal('This quote is never closed.', this.upcoming());
    if (this.#keyword('if')) return this.#conditional(start);
    const word = WORD.exec(this.#rest())?.[0].toLowerCase();
    if (word === undefined || KEYWORDS.includes(word)) throw this.missing('a number, dice or an @name');
    const flag = FLAGS.get(word);
    if (flag !== undefined && this.take(word)) return { kind: 'number', value: flag, start, end: this.at };
    if (this.#keyword('none')) return { kind: 'none', start, end: this.at };

    const words = this.#words();
    if (words.length > 1 || !this.sees('(')) return { kind: 'name', words, bare: true, start, end: this.at };
    return { kind: 'call', name: words[0], of: this.#list('(', ')'), start, end: this.at };
  }

  #conditional(start: number): Node {
    const test = this.formula();
    if (!this.#keyword('then')) throw refusal('Write a conditional as: if A then B else C.', { start, end: this.at });
    const then = this.formula();
    const otherwise = this.#keyword('else') ? this.formula() : null;
    return { kind: 'if', test, then, otherwise, start, end: this.at };
  }

  /** A number or an @name. */
  #figure(): Node | null {
    const start = this.next();
    if (!this.take('@')) return this.number();
    return { kind: 'name', words: this.#words(), bare: false, start, end: this.at };
  }

  #words(): [Word, ...Word[]] {
    const first = this.#word(WORD);
    if (!first) throw refusal('A name must follow the @ at once.', { start: this.at - 1, end: this.at });
    const words: [Word, ...Word[]] = [first];
    while (/^\.[\p{L}\p{N}_]/u.test(this.input.slice(this.at)) && this.take('.')) {
      words.push(this.#word(MEMBER) ?? first);
    }
    return words;
  }

  #list(open: string, close: string): [Node, ...Node[]] {
    const start = this.next();
    this.take(open);
    const members: [Node, ...Node[]] = [this.formula()];
    while (this.take(',')) members.push(this.formula());
    if (this.take(close)) return members;
    if (this.peek() === '') throw refusal(`This "${open}" has no closing "${close}".`, { start, end: start + 1 });
    throw this.leftover();
  }

  #perhapsCount(node: Node): Node {
    return /^d(\s*[\d%(@]|f)/i.test(this.#rest()) ? this.#dice([{ node, as: 'count' }], node.start) : node;
  }

  #dice(count: Hole[], start: number): Node {
    this.take('d');
    const letter = ['F', '%'].find((sides) => this.take(sides.toLowerCase()));
    const sides = letter ?? this.#hole('sides');
    if (sides === null) throw this.missing('the number of sides after "d"');
    return this.#withModifiers([...count, 'd', sides], start);
  }

  #group(open: '{' | '(', members: Node[], start: number): Node {
    const inside = members.flatMap((node, at): (string | Hole)[] => [at === 0 ? open : ',', { node, as: 'member' }]);
    return this.#withModifiers([...inside, open === '{' ? '}' : ')'], start);
  }

  /** A written number stays as written, since `d66` is not `d(66)`. */
  #hole(as: Hole['as']): string | Hole | null {
    const node = this.sees('(') ? this.#list('(', ')')[0] : this.#figure();
    if (!node) return null;
    return node.kind === 'number' && node.end === this.at ? this.input.slice(node.start, node.end) : { node, as };
  }

  /** Only finds where the modifiers end. What they mean, and whether they make sense, is the dice parser's to say. */
  #withModifiers(pieces: (string | Hole)[], start: number): Node {
    const labelled: { label?: string } = {};
    for (;;) {
      this.labels(labelled);
      const touching = this.next() === this.at;
      const sign = this.sign();
      const word = sign ?? (touching ? /^[a-z!]+/i : /^!+/).exec(this.#rest())?.[0] ?? MODIFIER.exec(this.#rest())?.[0];
      if (word === undefined) return { kind: 'dice', pieces, ...labelled, start, end: this.at };
      if (!sign) this.take(word.toLowerCase());
      const minus = (sign || /m[ia]/i.test(word)) && this.take('-') ? '-' : '';
      pieces.push(word + minus, this.#hole('figure') ?? '');
    }
  }
}

function binary(operator: Operator, left: Node, right: Node): Node {
  return { kind: 'binary', operator, left, right, start: left.start, end: right.end };
}
