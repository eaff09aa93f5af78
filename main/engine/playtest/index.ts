export { canPlaytest } from './arena.ts';
export { playFight, type FightResult } from './fight.ts';
export { emptyTally, mergeTallies, playFights } from './tally.ts';
