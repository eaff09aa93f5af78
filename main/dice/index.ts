export { describeDice } from './describe.ts';
export { findDice } from './find.ts';
export { resumeGenerator, seededGenerator } from './generator.ts';
export { canTotal, diceOdds } from './odds/odds.ts';
export { throwOdds } from './odds/throws.ts';
export { parseDice, whyNotDice } from './parse.ts';
export { type FaceSource, rollDice, type Rolled, type Thrown } from './roll.ts';
export type { Dice } from './tree.ts';

// For the formulas of ruleset files, which extend the notation.
export { approximate, compare, divided, type Exact, floored, negated, plus } from './exact.ts';
export { BINARY, UNARY } from './rules.ts';
export { Scanner } from './scanner.ts';
export { refusal, type Sign, type Span } from './tree.ts';
