import { refusalOf } from '../../shared/failure.ts';
import { DEEPEST_NESTING, MOST_CHARACTERS, withCommas } from './limits.ts';
import { notForGroups, parseSuffix, type Subject } from './parse-modifiers.ts';
import { bottomFace } from './rules.ts';
import { isLetter, Scanner } from './scanner.ts';
import type { BinaryOperator, Count, Dice, Group, Keep, Node, Pool, Term } from './tree.ts';
import { isKeep, refusal } from './tree.ts';
import { validate } from './validate.ts';

const FUNCTIONS = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;

/** Reads dice notation, and refuses whatever could not be rolled. A refusal's place is in the text as given. */
export function parseDice(text: string): Dice {
  if (text.length > MOST_CHARACTERS) {
    const message = `A roll can be at most ${withCommas(MOST_CHARACTERS)} characters long.`;
    throw refusal(message, { start: MOST_CHARACTERS, end: text.length });
  }
  const scanner = new Scanner(text);
  if (!scanner.take('/roll') && !scanner.take('/r')) scanner.take('!r');
  if (scanner.peek() === '') {
    throw refusal('There is nothing to roll: type dice, such as 2d6+1.', { start: 0, end: text.length });
  }

  const start = scanner.next();
  const root = check(scanner, 0);
  if (scanner.peek() !== '') throw leftover(scanner);
  const { lowest, highest } = validate(root, text);
  return { text: text.slice(start, scanner.at), input: text, root, lowest, highest };
}

/** Why a text cannot be rolled, or null if it can. */
export function whyNotDice(text: string): string | null {
  return refusalOf(() => parseDice(text));
}

function leftover(scanner: Scanner): Error {
  const span = scanner.upcoming();
  const character = scanner.peek();
  if (')}]'.includes(character)) return refusal(`This "${character}" closes a bracket that is not open.`, span);
  if (scanner.sees('!=')) return refusal('There is no "!=": use =, <, <=, > or >=.', { ...span, end: span.start + 2 });
  const rest = { start: span.start, end: scanner.input.trimEnd().length };
  const advice = 'join it on with + or another operator, or put it in [square brackets] as a label';
  return refusal(`${scanner.quote(rest)} is left over: ${advice}.`, rest);
}

function binary(operator: BinaryOperator, left: Node, right: Node): Node {
  return { kind: 'binary', operator, left, right, start: left.start, end: right.end };
}

function check(scanner: Scanner, depth: number): Node {
  const left = sum(scanner, depth);
  const sign = scanner.sign();
  if (!sign) return left;
  const node = binary(sign, left, sum(scanner, depth));
  const start = scanner.next();
  if (scanner.sign()) {
    throw refusal('A check makes one comparison: put the first in brackets to make another.', {
      start,
      end: scanner.at,
    });
  }
  return node;
}

function sum(scanner: Scanner, depth: number): Node {
  let node = product(scanner, depth);
  for (let next = scanner.peek(); next === '+' || next === '-'; next = scanner.peek()) {
    scanner.take(next);
    node = binary(next, node, product(scanner, depth));
  }
  return node;
}

function product(scanner: Scanner, depth: number): Node {
  let node = signed(scanner, depth);
  for (let next = scanner.peek(); next === '*' || next === 'x' || next === '/'; next = scanner.peek()) {
    scanner.take(next);
    node = binary(next === '/' ? '/' : '*', node, signed(scanner, depth));
  }
  return node;
}

function signed(scanner: Scanner, depth: number): Node {
  if (depth > DEEPEST_NESTING) {
    throw refusal(`Brackets and signs can be nested at most ${DEEPEST_NESTING} deep.`, scanner.upcoming());
  }
  const start = scanner.next();
  if (scanner.take('+')) return signed(scanner, depth + 1);
  if (scanner.take('-')) {
    const of = signed(scanner, depth + 1);
    return { kind: 'unary', operator: 'negate', of, start, end: of.end };
  }
  const node = operand(scanner, depth);
  scanner.labels(node);
  return node;
}

function operand(scanner: Scanner, depth: number): Node {
  const start = scanner.next();
  const number = scanner.number();
  if (number) return seesDie(scanner) ? term(scanner, number, depth) : number;
  if (seesDie(scanner)) return term(scanner, { kind: 'number', value: 1, start, end: start }, depth);
  if (scanner.peek() === '{') return braces(scanner, list(scanner, '{', '}', depth), start);
  if (scanner.peek() !== '(') return call(scanner, depth);

  const members = list(scanner, '(', ')', depth);
  if (members.length > 1) return group(scanner, members, start);
  const node: Node = { kind: 'unary', operator: 'brackets', of: members[0], start, end: scanner.at };
  if (seesDie(scanner)) return term(scanner, node, depth);
  if (members[0].kind === 'term') refuseKeepAfterBrackets(scanner, members[0]);
  return node;
}

function refuseKeepAfterBrackets(scanner: Scanner, inside: Term): void {
  const start = scanner.next();
  const keep = /^(?:k[hl]?|[dp][hl])\d*(?![a-z])/i.exec(scanner.input.slice(start))?.[0];
  if (!keep) return;
  const advice = `write ${scanner.input.slice(inside.start, inside.end)}${keep}`;
  throw refusal(`Brackets make one total of the dice. To keep or drop dice, ${advice}.`, {
    start,
    end: start + keep.length,
  });
}

/** A `d` that starts a die, and not a word such as "damage". */
function seesDie(scanner: Scanner): boolean {
  return scanner.peek() === 'd' && (scanner.peek(1) === 'f' || !isLetter(scanner.peek(1)));
}

function list(scanner: Scanner, open: string, close: string, depth: number): [Node, ...Node[]] {
  const start = scanner.next();
  scanner.take(open);
  const members: [Node, ...Node[]] = [check(scanner, depth + 1)];
  while (scanner.take(',')) members.push(check(scanner, depth + 1));
  if (scanner.take(close)) return members;
  if (scanner.peek() === '') throw refusal(`This "${open}" has no closing "${close}".`, { start, end: start + 1 });
  throw scanner.missing(`an operator or "${close}"`);
}

function call(scanner: Scanner, depth: number): Node {
  const start = scanner.next();
  const name = FUNCTIONS.find((word) => scanner.sees(word) && !isLetter(scanner.peek(word.length)));
  if (!name) throw scanner.missing('dice or a number');
  scanner.take(name);
  if (scanner.peek() !== '(') throw scanner.missing(`"(" after "${name}"`);
  const [first, ...others] = list(scanner, '(', ')', depth);
  const span = { start, end: scanner.at };
  if (name === 'min' || name === 'max') {
    if (others.length === 0) throw refusal(`"${name}" needs two values, as in ${name}(1, 1d4-2).`, span);
    return { ...others.reduce((left, right) => binary(name, left, right), first), ...span };
  }
  if (others.length > 0) throw refusal(`"${name}" takes one value, as in ${name}(1d6/2).`, span);
  return { kind: 'unary', operator: name, of: first, ...span };
}

function term(scanner: Scanner, dice: Node, depth: number): Term {
  scanner.take('d');
  const sides = parseSides(scanner, depth);
  const { modifiers, count, label } = parseSuffix(scanner, subjectOf(sides));
  const node: Term = { kind: 'term', dice, sides, start: dice.start, end: scanner.at, modifiers, count };
  if (label !== undefined) node.label = label;
  return node;
}

function parseSides(scanner: Scanner, depth: number): Term['sides'] {
  const start = scanner.next();
  const number = scanner.number();
  if (number) return number.value === 66 ? 'd66' : number;
  if (scanner.take('f')) return 'F';
  if (scanner.take('%')) return { kind: 'number', value: 100, start, end: scanner.at };
  if (scanner.peek() !== '(') throw scanner.missing('the number of sides (1 or more) after "d"');
  const [of, ...others] = list(scanner, '(', ')', depth);
  const span = { start, end: scanner.at };
  if (others.length > 0) throw refusal('A die has one number of sides, not a list.', span);
  return { kind: 'unary', operator: 'brackets', of, ...span };
}

function subjectOf(sides: Term['sides']): Subject {
  if (typeof sides === 'string') return sides;
  if (sides.kind === 'unary' && sides.operator === 'brackets') return subjectOf(sides.of);
  return sides.kind === 'number' && typeof sides.value === 'number' ? sides.value : 'rolled';
}

function groupSuffix(scanner: Scanner): Pick<Group, 'keeps' | 'count' | 'label'> {
  const { modifiers, ...rest } = parseSuffix(scanner, 'group');
  const keeps = modifiers.map((modifier): Keep => {
    if (isKeep(modifier)) return modifier;
    throw notForGroups(scanner, modifier);
  });
  return { keeps, ...rest };
}

function group(scanner: Scanner, members: Node[], start: number, suffix = groupSuffix(scanner)): Group {
  fillOmitted(scanner, suffix.count, []);
  return { kind: 'group', members, start, end: scanner.at, ...suffix };
}

function braces(scanner: Scanner, members: [Node, ...Node[]], start: number): Group | Pool {
  const terms = members.length === 1 ? summedTerms(members[0]) : null;
  if (!terms) return group(scanner, members, start);

  const suffix = groupSuffix(scanner);
  const pool: Pool = { kind: 'pool', terms, keeps: suffix.keeps, count: null, start, end: scanner.at };
  // Only a bare comparison reaches the single dice; `cs` and `cf` test the one total.
  if (suffix.count && suffix.count.word !== 'bare') return group(scanner, [pool], start, { ...suffix, keeps: [] });
  fillOmitted(scanner, suffix.count, terms);
  return { ...pool, ...suffix };
}

/** The terms of a sum that holds nothing but dice. A term that is already counted is a number, not dice. */
function summedTerms(node: Node): Term[] | null {
  if (node.kind === 'term') return node.count ? null : [node];
  if (node.kind !== 'binary' || node.operator !== '+') return null;
  const left = summedTerms(node.left);
  const right = summedTerms(node.right);
  return left && right && [...left, ...right];
}

/** After a group, only the `f` of pooled dice can do without a condition, and only if they share a bottom face. */
function fillOmitted(scanner: Scanner, count: Count | null, terms: Term[]): void {
  if (!count) return;
  const [bottom, ...others] = new Set(terms.map(({ sides }) => (typeof sides === 'string' ? bottomFace(sides) : 1)));
  for (const condition of [count.on, ...count.minus]) {
    if (condition.written !== 'omitted') continue;
    if (bottom === undefined || others.length > 0) {
      const cause = 'This group has no one top or bottom face';
      throw refusal(`${cause}, so ${scanner.quote(condition)} needs a condition, such as >=5 or =1.`, condition);
    }
    condition.value = bottom;
  }
}
