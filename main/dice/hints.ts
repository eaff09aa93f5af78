import { approximate } from './exact.ts';
import type { Condition, Dice, Node, Span, Term, Trigger } from './tree.ts';

/** Pointers for text that a GM may have meant as another dice roller reads it. */
export function hintsFor({ root, input }: Dice): string[] {
  const hints = nodesOf(root).flatMap((node) => [
    ...conditionsOf(node).flatMap((condition) => strictHint(condition, input)),
    ...(node.kind === 'term' ? termHints(node, input) : []),
    ...countInSumHint(node, input),
    ...(node.kind === 'binary' && (node.operator === '>' || node.operator === '<')
      ? [`"${node.operator}" is strict, so a tie fails. To let a tie pass, write ${node.operator}=.`]
      : []),
  ]);
  return [...new Set(hints)];
}

function nodesOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesOf(child, found);
  return found;
}

function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case 'number':
      return [];
    case 'unary':
      return [node.of];
    case 'binary':
      return [node.left, node.right];
    case 'term':
      return typeof node.sides === 'string' ? [node.dice] : [node.dice, node.sides];
    case 'pool':
      return node.terms;
    case 'group':
      return node.members;
  }
}

function conditionsOf(node: Node): Condition[] {
  const counted = 'count' in node && node.count ? [node.count.on, ...node.count.minus] : [];
  if (node.kind !== 'term') return counted;
  return [...node.modifiers.flatMap((modifier) => ('on' in modifier ? modifier.on : [])), ...counted];
}

function written({ start, end }: Span, input: string): string {
  return input.slice(start, end);
}

function strictHint(condition: Condition, input: string): string[] {
  const { sign, value } = condition;
  if ((sign !== '>' && sign !== '<') || value === 'top') return [];
  const number = approximate(value);
  return [`"${written(condition, input)}" leaves out ${number} itself. To include it, write ${sign}=${number}.`];
}

function termHints(term: Term, input: string): string[] {
  return term.modifiers.flatMap((modifier) => {
    if (modifier.kind === 'explode' || modifier.kind === 'compound') return explosionHints(term, modifier, input);
    const dice = term.dice.kind === 'number' ? approximate(term.dice.value) : Infinity;
    if (modifier.kind !== 'drop' || modifier !== term.modifiers[0] || modifier.count < dice) return [];
    return [`"${written(modifier, input)}" drops every die. To add other dice, put + before them.`];
  });
}

function explosionHints(term: Term, { on, start }: Trigger, input: string): string[] {
  const [condition, ...others] = on;
  if (!condition || others.length > 0) return [];
  const whole = written(term, input);
  const test = written(condition, input);
  const rest = input.slice(condition.end, term.end);

  if (condition.written === 'bare' && input.charAt(start).toLowerCase() === 'x') {
    return [`${whole} explodes on ${test}. To multiply, write ${input.slice(term.start, start)}*${test}.`];
  }
  if (condition.written !== 'signed') return [];
  if (input.startsWith('!=', start))
    return [`There is no "not equal": "!${test}" explodes on ${test.slice(1).trim()}.`];
  if (term.count) return [];
  const counting = `${input.slice(term.start, condition.start)}cs${test}${rest}`;
  return [
    `In ${whole}, "${test}" says which dice explode, and the dice are added up. ` +
      `To explode on the top face and count successes, write ${counting}.`,
  ];
}

/** `5+1d20>=15` looks like a check, but is 5 plus a count. */
function countInSumHint(node: Node, input: string): string[] {
  if (node.kind !== 'binary' || !'+-*/'.includes(node.operator)) return [];
  const { left, right } = node;
  if (right.kind !== 'term' || right.count?.word !== 'bare' || right.count.end !== right.end) return [];
  if ('count' in left && left.count) return [];
  const test = written(right.count, input);
  const total = input.slice(node.start, right.count.start).trim();
  return [`"${test}" counts the dice just before it. To test the whole total, write (${total})${test}.`];
}
