import type { Character } from '../../shared/character.ts';
import { defaultsOf, type Item, type ItemKind, type Values } from '../../shared/ruleset.ts';

/** Gives the function that makes a piece of a game's ready gear, with its kind's defaults filled in. */
export function gearOf(kinds: ItemKind[]): (name: string, kind: string, values?: Values) => Item {
  return (name, kind, values = {}) => {
    const fields = kinds.find(({ id }) => id === kind)?.fields ?? [];
    return { name, kind, count: 1, equipped: false, values: { ...defaultsOf(fields), ...values } };
  };
}

export function carried({ items }: Character, kind: string): Item[] {
  return items.filter((item) => item.kind === kind && item.count > 0);
}
