import { numeral } from '../../shared/words.ts';

/** A chance to two places. One too slim for that is given as "1 in 46,656". */
export function finePercent(p: number): string {
  if (p <= 0) return '0%';
  if (p >= 1 - 1e-12) return '100%';
  if (p > 0.9999) return '>99.99%';
  if (p < 1e-9) return '<1 in a billion';
  return p < 1e-4 ? `1 in ${Math.round(1 / p).toLocaleString('en')}` : `${(p * 100).toFixed(2)}%`;
}

export function twoPlaces(value: number): string {
  return numeral(Number(value.toFixed(2)));
}
