import { Refusal } from '../../../../shared/failure.ts';
import { whyNotDice, type Dice } from '../../../dice/index.ts';
import { parsed } from '../../drivers/parsed.ts';
import { rememberedByText } from '../../remembered.ts';
import { mistake, numeric, settled, type Part, type Site } from './part.ts';
import { DICE, type Env } from './scope.ts';
import { parseFormula, type Hole, type Node } from './syntax.ts';
import { Fault, notationOf, sumOf, Unrolled, wholeOf, type Term, type Value } from './values.ts';

type DiceNode = Extract<Node, { kind: 'dice' }>;

/** What is not known before play is tried with each of these, and the dice are at fault if none will do. */
const TRIAL_FIGURES = [2, 6, 1];

export function isDice(text: string): boolean {
  return faultOf(text) === null;
}

export const faultOf = rememberedByText(whyNotDice);

export function rollable(text: string): Dice {
  try {
    return parsed(text);
  } catch (error) {
    throw error instanceof Refusal ? new Fault(`${text} cannot be rolled. ${error.message}`) : error;
  }
}

function filled({ as }: Hole, value: Value): string {
  if (value instanceof Unrolled) return as === 'member' ? value.text : `(${value.text})`;
  if (as === 'member') return notationOf(value);
  const whole = wholeOf(value);
  if (as === 'count') return String(Math.max(0, whole));
  return as === 'sides' && (whole === 66 || whole < 0) ? `(${whole})` : String(whole);
}

export function compileDice(node: DiceNode, site: Site): Part {
  const pieces = node.pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    const part = numeric(piece.node, site);
    return { ...piece, part: piece.as === 'figure' ? settled(piece.node, site, part) : part };
  });
  const written = (valueOf: (hole: Hole & { part: Part }) => Value): string =>
    pieces.map((piece) => (typeof piece === 'string' ? piece : filled(piece, valueOf(piece)))).join('');

  const source = site.text.slice(node.start, node.end);
  const trial = (figure: number): string =>
    written((hole) => {
      if (hole.node.kind === 'number') return hole.node.value;
      return hole.as === 'member' ? Unrolled.of('d100') : hole.as === 'sides' ? figure * 10 : figure;
    });
  const faults = TRIAL_FIGURES.map((figure) => faultOf(trial(figure)));
  const isUnknown = pieces.some(
    (piece) => typeof piece !== 'string' && piece.as === 'member' && piece.part.label !== '',
  );
  if (!isUnknown && !faults.includes(null))
    return mistake(site, node, faultOf(source.includes('@') ? trial(2) : source) ?? faults[0] ?? '');
  const fixed = pieces.every((piece) => typeof piece === 'string' || piece.node.kind === 'number');
  let known: Value | undefined;
  const value = (env: Env): Value => poolOf(written(({ part }) => part.value(env)));
  return { type: DICE, label: '', value: fixed ? (env) => (known ??= value(env)) : value };
}

const poolOf = rememberedByText((text): Value => (isHopeless(text) ? 0 : Unrolled.of(text)));

/** Typed by hand, a pool that no die can pass is a slip. Worked out from a sheet, it has no successes. */
function isHopeless(text: string): boolean {
  const [, sides, sign = '', figure] = /^\d*d(\d+)([<>]=?)(-?\d+)$/.exec(text) ?? [];
  const margin = sign.startsWith('>') ? Number(sides) - Number(figure) : Number(figure) - 1;
  return sides !== '66' && margin < (sign.endsWith('=') ? 0 : 1);
}

/** Plain notation, as a sheet holds it, with its plain numbers as terms of their own. Null where it is not dice. */
export const diceIn = rememberedByText((written): Value => {
  try {
    const { text, lowest, highest } = parsed(written);
    if (lowest === highest && !/d/i.test(text)) return lowest;
    return sumOf(termsAt(parseFormula(text), text, false));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Fault)) throw error;
    // The notation has spellings that a formula lacks.
    return isDice(written) ? Unrolled.of(`(${parsed(written).text})`) : null;
  }
});

function termsAt(node: Node, text: string, minus: boolean): Term[] {
  if (node.kind === 'negate') return termsAt(node.of, text, !minus);
  if (node.kind === 'binary' && (node.operator === '+' || node.operator === '-')) {
    return [...termsAt(node.left, text, minus), ...termsAt(node.right, text, minus !== (node.operator === '-'))];
  }
  const written = text.slice(node.start, node.end);
  const of = node.kind === 'number' ? node.value : node.kind === 'dice' ? written : `(${written})`;
  return [{ of, minus, label: node.label ?? '', sources: [] }];
}
