import { wordLength, type Length } from '../../shared/encounters.ts';

/** "turn" or "turns", to stand beside a number that is typed. */
export function unitWords(unit: Length['unit'], count: number): string {
  return wordLength({ count: count === 1 ? 1 : 2, unit }).slice(2);
}
