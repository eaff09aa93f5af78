import { BINARY, compare, negated } from '../../../dice/index.ts';
import { checkChoice, compileCall } from './calls.ts';
import { compileDice } from './dice.ts';
import { compileName } from './names.ts';
import { mistake, numeric, termsIn, tested, type Part, type Site } from './part.ts';
import { DICE, eitherOf, holds, NUMBER, TEXT, type Env, type Type } from './scope.ts';
import type { Node } from './syntax.ts';
import { areEqual, boundedText, exactOf, Fault, notationOf, sumOf, Unrolled, wordsOf, type Term } from './values.ts';

type Binary = Extract<Node, { kind: 'binary' }>;

const SYMBOLS: Record<string, string> = { '*': '×', '/': '÷', '-': '−' };

export function compileNode(node: Node, site: Site): Part {
  const part = unlabelled(node, site);
  const { label } = node;
  return label === undefined ? part : { type: part.type, label, value: (env) => part.value(env) };
}

function unlabelled(node: Node, site: Site): Part {
  switch (node.kind) {
    case 'number':
      return { type: NUMBER, label: '', value: () => node.value };
    case 'text':
      return { type: TEXT, label: '', value: () => node.value };
    case 'none':
      return { type: { kind: 'none' }, label: '', value: () => null };
    case 'name':
      return compileName(node, site);
    case 'call':
      return compileCall(node, site);
    case 'dice':
      return compileDice(node, site);
    case 'if':
      return conditional(node, site);
    case 'not': {
      const of = tested(node.of, site);
      return { type: NUMBER, label: `not ${of.label}`, value: (env) => Number(!holds(of.value(env), env)) };
    }
    case 'negate': {
      const of = numeric(node.of, site);
      const terms = (env: Env): Term[] => termsIn(of, env).map(flipped);
      const value = (env: Env): ReturnType<Part['value']> =>
        of.type.kind === 'number' ? negated(exactOf(of.value(env))) : sumOf(terms(env));
      return { type: of.type, label: of.label, terms, value };
    }
    case 'binary':
      return binary(node, site);
  }
}

function flipped({ of, minus, label, sources }: Term): Term {
  return { of, minus: !minus, label, sources };
}

function conditional(node: Extract<Node, { kind: 'if' }>, site: Site): Part {
  const test = tested(node.test, site);
  const then = compileNode(node.then, site);
  const nothing: Part = {
    type: then.type,
    label: '',
    value: () => (then.type.kind === 'text' ? '' : 0),
    terms: () => [],
  };
  const otherwise = node.otherwise ? compileNode(node.otherwise, site) : nothing;
  // A plain number is best explained by the test that gave it.
  const explained = { ...then, label: then.label || test.label };
  const taken = (env: Env): Part => (holds(test.value(env), env) ? explained : otherwise);
  return {
    type: eitherOf(then.type, otherwise.type),
    label: explained.label,
    value: (env) => taken(env).value(env),
    terms: (env) => termsIn(taken(env), env),
  };
}

function binary(node: Binary, site: Site): Part {
  const { operator } = node;
  const [first, second] = [compileNode(node.left, site), compileNode(node.right, site)];
  const worded = (part: Part, { start, end }: Node): string => part.label || site.text.slice(start, end);
  const label =
    first.label || second.label
      ? [worded(first, node.left), SYMBOLS[operator] ?? operator, worded(second, node.right)].join(' ')
      : '';
  const isWordy = ({ type }: Part): boolean => !['number', 'dice'].includes(type.kind);

  if (operator === 'and' || operator === 'or') {
    const [left, right] = [tested(node.left, site, first), tested(node.right, site, second)];
    const ends = operator === 'or';
    const value = (env: Env): number =>
      Number(holds(left.value(env), env) === ends ? ends : holds(right.value(env), env));
    return { type: NUMBER, label: first.label, value };
  }
  if (operator === '=' && (isWordy(first) || isWordy(second))) {
    checkChoice(first, node.right, site);
    checkChoice(second, node.left, site);
    return { type: NUMBER, label, value: (env) => Number(areEqual(first.value(env), second.value(env))) };
  }
  if (operator === '+' && (node.left.kind === 'text' || node.right.kind === 'text' || isJoined(first, second))) {
    return { type: TEXT, label, value: (env) => boundedText(wordsOf(first.value(env)) + wordsOf(second.value(env))) };
  }

  const [left, right] = [numeric(node.left, site, first), numeric(node.right, site, second)];
  const type: Type = [left, right].some((part) => part.type.kind === 'dice') ? DICE : NUMBER;
  const work = BINARY[operator];
  const isPlain = left.type.kind === 'number' && right.type.kind === 'number';
  if (operator === '+' || operator === '-') {
    const terms = (env: Env): Term[] => {
      const all = termsIn(left, env);
      for (const term of termsIn(right, env)) all.push(operator === '-' ? flipped(term) : term);
      return all;
    };
    if (!isPlain) return { type: eitherOf(left.type, right.type), label, terms, value: (env) => sumOf(terms(env)) };
    return {
      type,
      label,
      terms,
      value: (env) => work(exactOf(left.value(env)), exactOf(right.value(env))),
    };
  }
  if (operator === '/' && node.right.kind === 'number' && node.right.value === 0) {
    return mistake(site, node.right, 'This divides by zero.');
  }
  return {
    type: isPlain || type === DICE ? type : eitherOf(left.type, right.type),
    label,
    value(env) {
      const a = left.value(env);
      const b = right.value(env);
      if (typeof a === 'number' && typeof b === 'number' && operator !== '/') return work(a, b);
      if (a instanceof Unrolled || b instanceof Unrolled) {
        if (operator === '*' || operator === '/') return Unrolled.of(`${notationOf(a)}${operator}${notationOf(b)}`);
        return Unrolled.of(`((${a instanceof Unrolled ? a.text : notationOf(a)})${operator}${notationOf(b)})`);
      }
      if (operator === '/' && compare(exactOf(b), 0) === 0) throw new Fault('this divides by zero.');
      return work(exactOf(a), exactOf(b));
    },
  };
}

/** A choice in a sum is likelier a slip than a wish to join texts. */
function isJoined(left: Part, right: Part): boolean {
  const isText = ({ type }: Part): boolean => type.kind === 'text';
  return (isText(left) && isText(right)) || (left.type === TEXT && !('member' in left));
}
