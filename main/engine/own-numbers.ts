import type { Character } from '../../shared/character.ts';
import type { Play } from './play.ts';
import { numberIn, rowsIn } from './values.ts';

/** On the copy of a sheet that a coded game is shown: rows that say `by` how much a ruleset file has changed a field. */
export const CHANGES_ADDED = 'changes added';

function addedTo({ sheet }: Character, field: string): number {
  return numberIn(rowsIn(sheet, CHANGES_ADDED).find(({ id }) => id === field) ?? {}, 'by');
}

/** A number field as it is saved. */
export function ownNumber(character: Character, field: string): number {
  return numberIn(character.sheet, field) - addedTo(character, field);
}

/** Sets a number field outright, and not by a step from what it was. What a file adds to it stays on top. */
export function setOwnNumber<State>(play: Play<State>, id: number, field: string, value: number): void {
  play.setSheet(id, { [field]: value + addedTo(play.fighter(id), field) });
}
