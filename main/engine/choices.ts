import type { Choice, Field, Item } from '../../shared/ruleset.ts';

/** What a coded game offers comes from the declarations in force, since a ruleset file may have added or removed some. */

export function choicesIn(fields: Field[], id: string): Choice[] {
  const field = fields.find((declared) => declared.id === id);
  return field && 'options' in field ? field.options : [];
}

export function gearChoices(gear: Item[]): Choice[] {
  return gear.map(({ name }) => ({ id: name, label: name }));
}

/** The options with their default: the usual one if it is among them, or else the first. */
export function offering(options: Choice[], usual?: string): { options: Choice[]; default: string } {
  return { options, default: (options.find(({ id }) => id === usual) ?? options[0])?.id ?? '' };
}
