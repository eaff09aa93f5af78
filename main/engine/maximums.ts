import type { Character } from '../../shared/character.ts';
import { numberIn, rowsIn } from './values.ts';

/** On the copy of a sheet that a coded game is shown: rows that say `by` how much a ruleset file moves a track's maximum. */
export const MAXIMUMS_MOVED = 'maximums moved';

/** A coded game passes each maximum that it works out through this, wherever a rule rests on it. */
export function maximumOf({ sheet }: Character, track: string, own: number): number {
  if (sheet[MAXIMUMS_MOVED] === undefined) return own;
  const moved = rowsIn(sheet, MAXIMUMS_MOVED).find(({ id }) => id === track);
  return moved ? Math.max(0, own + numberIn(moved, 'by')) : own;
}
