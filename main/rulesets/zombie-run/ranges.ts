import type { Choice } from '../../../shared/ruleset.ts';

/** Nearest first. The rules hold a range as its index here. */
export const RANGES: Choice[] = [
  { id: 'close', label: 'Close' },
  { id: 'short', label: 'Short' },
  { id: 'medium', label: 'Medium' },
  { id: 'long', label: 'Long' },
  { id: 'far', label: 'Far' },
];

export const [CLOSE, SHORT, MEDIUM, FAR] = [0, 1, 2, 4];

export function rangeOf(id: unknown): number {
  const range = RANGES.findIndex((other) => other.id === id);
  return range < 0 ? MEDIUM : range;
}

export function rangeId(range: number): string {
  return RANGES[range]?.id ?? 'far';
}

export function wordRanges(nearest: number, farthest: number): string {
  return nearest === farthest ? rangeId(nearest) : `${rangeId(nearest)} to ${rangeId(farthest)}`;
}
