export { canPlaytest } from './arena.ts';
export { playFight } from './fight.ts';
export { emptyTally, mergeTallies, playFights } from './tally.ts';
