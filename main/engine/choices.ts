import type { Character } from '../../shared/character.ts';
import type { Choice, Field, Item } from '../../shared/ruleset.ts';
import { capitalised } from '../../shared/words.ts';

/** What a coded game offers comes from the declarations in force, since a ruleset file may have added or removed some. */

export function choicesIn(fields: Field[], id: string): Choice[] {
  const field = fields.find((declared) => declared.id === id);
  return field && 'options' in field ? field.options : [];
}

/** Each is labelled by its id. */
export function plainChoices(ids: readonly string[]): Choice[] {
  return ids.map((id) => ({ id, label: capitalised(id) }));
}

export function fighterChoices(fighters: Character[]): Choice[] {
  return fighters.map(({ id, name }) => ({ id: String(id), label: name }));
}

export function gearChoices(gear: Item[]): Choice[] {
  return gear.map(({ name }) => ({ id: name, label: name }));
}

/** The options with their default: the usual one if it is among them, or else the first. */
export function offering(options: Choice[], usual?: string): { options: Choice[]; default: string } {
  return { options, default: (options.find(({ id }) => id === usual) ?? options[0])?.id ?? '' };
}
