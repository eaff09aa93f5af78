import { listed } from '../../shared/words.ts';

/** A chance as a percentage, never rounded to a certainty that it is not. */
export function percent(p: number): string {
  if (p > 0 && p < 0.001) return '<0.1%';
  if (p > 0.999 && p < 1 - 1e-9) return '>99.9%';
  return `${Number((p * 100).toFixed(1))}%`;
}

/** "a, b and 5 others": a list that is never longer than `most`. */
export function listedBriefly(names: string[], most: number): string {
  return listed(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names);
}
