import { Refusal } from '../../shared/failure.ts';
import type { Exact } from './exact.ts';

/** Offsets into the input as it was typed. */
export type Span = { start: number; end: number };

export type Sign = '=' | '>' | '>=' | '<' | '<=';

export type Condition = Span & {
  sign: Sign;
  /** `top` is the top face of a die whose sides are not known until it is rolled. */
  value: Exact | 'top';
  written: 'signed' | 'bare' | 'omitted';
};

export type Keep = Span & { kind: 'keep' | 'drop'; which: 'highest' | 'lowest'; count: number };
export type Clamp = Span & { kind: 'min' | 'max'; value: number };
export type Trigger = Span & {
  kind: 'explode' | 'explode-once' | 'compound' | 'reroll' | 'reroll-until';
  on: Condition[];
};
export type Modifier = Keep | Clamp | Trigger;

export type Count = Span & {
  word: 'bare' | 'cs' | 'cf';
  on: Condition;
  /** The failures that are subtracted. */
  minus: Condition[];
};

/** A die as the notation sees it: a number of sides, a Fate die, or two d6 read as tens and units. */
export type Shape = number | 'F' | 'd66';

type Base = Span & { label?: string };

export type Term = Base & {
  kind: 'term';
  dice: Node;
  sides: Node | 'F' | 'd66';
  modifiers: Modifier[];
  count: Count | null;
};

/** Keeps and counts act on the members' totals. */
export type Group = Base & { kind: 'group'; members: Node[]; keeps: Keep[]; count: Count | null };

/** Keeps and counts act on the single dice of all the terms. */
export type Pool = Base & { kind: 'pool'; terms: Term[]; keeps: Keep[]; count: Count | null };

export type UnaryOperator = 'brackets' | 'negate' | 'floor' | 'ceil' | 'round' | 'abs';
export type BinaryOperator = '+' | '-' | '*' | '/' | 'min' | 'max' | Sign;
export type Unary = Base & { kind: 'unary'; operator: UnaryOperator; of: Node };
export type Binary = Base & { kind: 'binary'; operator: BinaryOperator; left: Node; right: Node };
export type Literal = Base & { kind: 'number'; value: Exact };

export type Node = Literal | Unary | Binary | Term | Group | Pool;

/** An expression that is known to be safe to roll. Only `text` is for use outside this folder. */
export type Dice = {
  readonly text: string;
  readonly input: string;
  readonly root: Node;
  /** No total lies outside these. Explosions make them infinite. */
  readonly lowest: number;
  readonly highest: number;
};

export function isKeep(modifier: Modifier): modifier is Keep {
  return modifier.kind === 'keep' || modifier.kind === 'drop';
}

export function isClamp(modifier: Modifier): modifier is Clamp {
  return modifier.kind === 'min' || modifier.kind === 'max';
}

export function refusal(message: string, { start, end }: Span): Refusal {
  return new Refusal('invalid', message, { offset: start, length: end - start });
}
