export { describeDice } from './describe.ts';
export { findDice } from './find.ts';
export { type Generator, resumeGenerator, seededGenerator } from './generator.ts';
export { canTotal, diceOdds } from './odds/odds.ts';
export { throwOdds } from './odds/throws.ts';
export { parseDice } from './parse.ts';
export { type FaceSource, rollDice, type Rolled, type Thrown } from './roll.ts';
export type { Dice } from './tree.ts';
