import { signed } from '../../../shared/words.ts';
import type { Ask } from '../../engine/ask.ts';

/** A term of a sum. One that comes to 0 is left out, unless it is `always` told or was `skipped` for a reason. */
export type Term = { label: string; by: number; sources?: string[]; always?: true; skipped?: string };

export function sumOf(terms: Term[]): number {
  return terms.reduce((sum, { by }) => sum + by, 0);
}

/** "Swords +4, armour penalty −1". */
export function wordTerms(terms: Term[]): string {
  return terms.flatMap(({ label, by, always }) => (by !== 0 || always ? `${label} ${signed(by)}` : [])).join(', ');
}

/** Logs the terms, and gives their sum as the GM leaves it. */
export function addTerms(ask: Ask, terms: Term[]): number {
  let sum = 0;
  for (const { label, by, sources, always, skipped } of terms) {
    if (by < 0) sum -= ask.penalty(label, -by, sources);
    else if (by > 0 || always) sum += ask.plus(label, by, sources);
    else if (skipped) ask.step({ kind: 'skipped', label, because: skipped });
  }
  return sum;
}
