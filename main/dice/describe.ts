import { listed, numeral } from '../../shared/words.ts';
import { approximate } from './exact.ts';
import { hintsFor } from './hints.ts';
import type { Binary, Condition, Count, Dice, Group, Modifier, Node, Pool, Sign, Term, Unary } from './tree.ts';

/** `loose` words need brackets to stand inside arithmetic. */
type Phrase = { words: string; loose: boolean };

const SYMBOLS = { '+': '+', '-': '−', '*': '×', '/': '÷' };
const ROUNDINGS = {
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded to the nearest',
  abs: 'without its sign',
};
const COMPARISONS: Record<Sign, string> = {
  '=': 'exactly',
  '>': 'more than',
  '>=': 'at least',
  '<': 'less than',
  '<=': 'at most',
};

/** The reading in words, and pointers where other dice rollers differ. When `plain`, the words add nothing. */
export function describeDice(dice: Dice): { reading: string; plain: boolean; hints: string[] } {
  const { root } = dice;
  const reading = mayBeFraction(root) ? `${tight(root)}, rounded down` : phrase(root).words;
  return { reading, plain: isPlain(root), hints: hintsFor(dice) };
}

function isPlain(node: Node): boolean {
  if (node.label) return false;
  switch (node.kind) {
    case 'number':
      return typeof node.value === 'number';
    case 'unary':
      return (node.operator === 'brackets' || node.operator === 'negate') && isPlain(node.of);
    case 'binary':
      return '+-*'.includes(node.operator) && isPlain(node.left) && isPlain(node.right);
    case 'term': {
      const sides = typeof node.sides === 'string' ? node.sides === 'F' : isPlain(node.sides);
      return sides && isPlain(node.dice) && node.modifiers.length === 0 && !node.count;
    }
    default:
      return false;
  }
}

function mayBeFraction(node: Node): boolean {
  switch (node.kind) {
    case 'number':
      return typeof node.value !== 'number';
    case 'unary':
      return ['brackets', 'negate', 'abs'].includes(node.operator) && mayBeFraction(node.of);
    case 'binary':
      if (node.operator in COMPARISONS) return false;
      return node.operator === '/' || mayBeFraction(node.left) || mayBeFraction(node.right);
    case 'group':
      return !node.count && node.members.some(mayBeFraction);
    default:
      return false;
  }
}

function tight(node: Node): string {
  const { words, loose } = phrase(node);
  return loose ? `(${words})` : words;
}

function phrase(node: Node): Phrase {
  if (node.kind === 'term') return withClauses(diceWords(node), node, node.modifiers, 'dice');
  if (node.kind === 'pool') {
    const terms = node.terms.map(tight).join(' + ');
    return withClauses(node.terms.length > 1 ? `${terms} as one pool` : terms, node, node.keeps, 'dice');
  }
  if (node.kind === 'group') {
    const totals = `the ${node.members.length > 1 ? 'totals' : 'total'} of ${listed(node.members.map(tight), 'and')}`;
    const added = node.members.length > 1 && node.keeps.length === 0 && !node.count;
    return { ...withClauses(added ? `${totals}, added up` : totals, node, node.keeps, 'totals'), loose: true };
  }
  if (node.kind === 'number') return { words: labelled(numeral(approximate(node.value)), node), loose: false };
  const { words, loose } = node.kind === 'unary' ? unaryPhrase(node) : binaryPhrase(node);
  return { words: labelled(words, node), loose };
}

function labelled(words: string, { label }: Node): string {
  return label ? `${words} [${label}]` : words;
}

function unaryPhrase({ operator, of }: Unary): Phrase {
  if (operator === 'brackets') return { words: `(${phrase(of).words})`, loose: false };
  if (operator === 'negate') return { words: `−${tight(of)}`, loose: false };
  return { words: `${tight(of)}, ${ROUNDINGS[operator]}`, loose: true };
}

function binaryPhrase({ operator, left, right }: Binary): Phrase {
  const [a, b] = [tight(left), tight(right)];
  switch (operator) {
    case '+':
    case '-':
    case '*':
    case '/':
      return { words: `${a} ${SYMBOLS[operator]} ${b}`, loose: false };
    case 'min':
    case 'max':
      return { words: `the ${operator === 'min' ? 'lower' : 'higher'} of ${a} and ${b}`, loose: true };
    default:
      return { words: `1 if ${a} is ${COMPARISONS[operator]} ${b}, otherwise 0`, loose: true };
  }
}

function diceWords({ dice, sides }: Term): string {
  const count = tight(dice);
  if (sides === 'd66') return `${count}d66 (tens and units)`;
  return `${count}d${sides === 'F' ? 'F' : tight(sides)}`;
}

function withClauses(subject: string, node: Term | Group | Pool, modifiers: Modifier[], counted: string): Phrase {
  const clauses = modifiers.map(modifierWords);
  if (node.count) clauses.push(countWords(node.count, counted));
  return { words: [labelled(subject, node), ...clauses].join(', '), loose: clauses.length > 0 };
}

function conditionWords({ sign, value }: Condition): string {
  if (value === 'top') return 'the top face';
  const number = numeral(approximate(value));
  if (sign === '=') return number;
  if (sign === '>' || sign === '<') return `${COMPARISONS[sign]} ${number}`;
  return `${number} or ${sign === '>=' ? 'more' : 'less'}`;
}

function anyOf(conditions: Condition[]): string {
  return listed(conditions.map(conditionWords), 'or');
}

/** "1s and 2s" where the conditions are all single faces. */
function diceShowing(conditions: Condition[]): string {
  if (conditions.some(({ sign, value }) => sign !== '=' || value === 'top')) return `dice showing ${anyOf(conditions)}`;
  const plurals = conditions.map((condition) => `${conditionWords(condition)}s`);
  return listed(plurals, 'and');
}

function modifierWords(modifier: Modifier): string {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return `${modifier.kind} the ${modifier.which}${modifier.count === 1 ? '' : ` ${modifier.count}`}`;
    case 'min':
      return `raise each die to at least ${numeral(modifier.value)}`;
    case 'max':
      return `lower each die to at most ${numeral(modifier.value)}`;
    case 'reroll':
      return `reroll ${diceShowing(modifier.on)} once`;
    case 'reroll-until':
      return `reroll ${diceShowing(modifier.on)} until none is left`;
    case 'explode':
      return `explode on ${anyOf(modifier.on)}`;
    case 'explode-once':
      return `explode once on ${anyOf(modifier.on)}`;
    case 'compound':
      return `explode on ${anyOf(modifier.on)} into the same die`;
  }
}

function countWords({ word, on, minus }: Count, counted: string): string {
  const words = `count the ${counted} showing ${conditionWords(on)}${word === 'cf' ? ' as failures' : ''}`;
  return minus.length > 0 ? `${words}, subtract 1 for each showing ${anyOf(minus)}` : words;
}
