import { distance } from 'fastest-levenshtein';
import { listed } from '../../../../shared/words.ts';

const MOST_LISTED = 12;
const LONGEST_COMPARED = 60;

/** The candidate that a mistyped word most likely stands for. */
export function nearest(word: string, candidates: Iterable<string>): string | null {
  const wanted = word.toLowerCase().slice(0, LONGEST_COMPARED);
  let best: { candidate: string; apart: number } | null = null;
  for (const candidate of candidates) {
    const other = candidate.toLowerCase().slice(0, LONGEST_COMPARED);
    const allowed = Math.max(1, Math.floor(Math.max(wanted.length, other.length) / 3));
    const swapped = [...wanted].sort().join('') === [...other].sort().join('');
    const begins = Math.min(wanted.length, other.length) > 2 && (other.startsWith(wanted) || wanted.startsWith(other));
    const apart = Math.min(distance(wanted, other), swapped ? 1 : Infinity, begins ? allowed : Infinity);
    if (apart <= allowed && apart < (best?.apart ?? Infinity)) best = { candidate, apart };
  }
  return best?.candidate ?? null;
}

/** One letter is added, dropped or changed, other than the first, or two neighbours have changed places. */
function isOneSlipApart(word: string, other: string): boolean {
  const at = word.split('').findIndex((letter, place) => letter !== other[place]);
  const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  return swapped === other || (at !== 0 && distance(word, other) === 1);
}

/** Much stricter than `nearest`, as the name may be meant: short words and numbers tell siblings apart. */
export function isSlipFor(name: string, other: string): boolean {
  if (name.length > LONGEST_COMPARED || Math.abs(name.length - other.length) > 2) return false;
  if (name.replaceAll('_', '') === other.replaceAll('_', '')) return true;
  const [words, others] = [name.split('_'), other.split('_')];
  const [pair, ...more] = words.flatMap((word, at) => (word === others[at] ? [] : [[word, others[at] ?? ''] as const]));
  if (!pair || more.length > 0 || words.length !== others.length || /\d/.test(pair.join(''))) return false;
  const isLong = (word: string): boolean => word.length > 3;
  return (words.length > 1 ? pair.some(isLong) : pair.every(isLong)) && isOneSlipApart(...pair);
}

export type Advice = { advice: string; mend?: string };

/** The likeliest candidate, or else the candidates themselves where they are few. */
export function advise(word: string, candidates: Iterable<string>, otherwise = ''): Advice {
  const all = [...candidates];
  const mend = nearest(word, all);
  if (mend !== null) return { advice: `Did you mean “${mend}”?`, mend };
  const few = all.length > 0 && all.length <= MOST_LISTED;
  return { advice: otherwise || (few ? `It can be ${listed(all, 'or')}.` : '') };
}
