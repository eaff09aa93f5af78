import type { Character } from '../../../../shared/character.ts';
import { rowsOf } from '../../../../shared/ruleset.ts';
import { MAXIMUMS_MOVED } from '../../maximums.ts';
import { CHANGES_ADDED } from '../../own-numbers.ts';
import { numberIn, textIn } from '../../values.ts';
import { maximumKey, wholeOf } from '../formula/values.ts';
import type { Sheet } from './sheet.ts';

/**
 * A coded game reads its fields straight off a sheet. So it is shown a copy with a file's `changes` added in,
 * which notes their sizes, and they are taken out again before anything is saved.
 */
const ADDED = CHANGES_ADDED;

export function withChanges(sheet: Sheet): Character {
  const character = sheet.character();
  const { members, declared } = sheet.game;
  const added = [...members].flatMap(([key, { field, work }]) => {
    if (!work || field?.kind !== 'number' || !declared.coded.fields.some(({ id }) => id === field.id)) return [];
    const { value, changed } = sheet.figure(key);
    const to = Math.max(field.min ?? -Infinity, Math.min(field.max ?? Infinity, wholeOf(value)));
    return changed ? [{ id: field.id, by: to - numberIn(character.sheet, field.id) }] : [];
  });
  if (added.length === 0) return character;
  const sums = Object.fromEntries(added.map(({ id, by }) => [id, numberIn(character.sheet, id) + by]));
  return { ...character, sheet: { ...character.sheet, ...sums, [ADDED]: added } };
}

/** Notes how far the file has moved the coded game's maximums. They are worked out from `changed`, which lacks the note. */
export function withMaximums(sheet: Sheet, changed: Character): Character {
  const { members, declared } = sheet.game;
  const moved = declared.coded.tracks.flatMap(({ id }) => {
    const key = maximumKey(id);
    if (!members.get(key)?.isMoved) return [];
    const [{ value }, own] = [sheet.figure(key), sheet.codedProfile.maxima[id]];
    return value === null || own === undefined || value === own ? [] : [{ id, by: wholeOf(value) - own }];
  });
  return moved.length === 0
    ? changed
    : { ...changed, sheet: { [ADDED]: [], ...changed.sheet, [MAXIMUMS_MOVED]: moved } };
}

export function withoutChanges<Holder extends Character>(character: Holder): Holder {
  if (!(ADDED in character.sheet)) return character;
  const { [ADDED]: added, ...sheet } = character.sheet;
  Reflect.deleteProperty(sheet, MAXIMUMS_MOVED);
  for (const row of rowsOf(added)) sheet[textIn(row, 'id')] = numberIn(sheet, textIn(row, 'id')) - numberIn(row, 'by');
  return { ...character, sheet };
}
