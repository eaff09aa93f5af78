/** Creatures that an entry brings. `count` is a number or dice; dice that the text also holds are rolled once. */
export type CreatureLink = { creatureId: number | null; name: string; count: string };

export type Entry = { text: string; creatures: CreatureLink[] };

export type TableRow = {
  /** An open end is null. */
  min: number | null;
  max: number | null;
  /** Given instead of `entry` the first time that the row comes up in the campaign. */
  first: Entry | null;
  entry: Entry;
};

export type Table = { name: string; dice: string; rows: TableRow[] };

/** So many in so many: an encounter comes on a roll of `in` or less, on a die with `of` sides. */
export type Chance = { in: number; of: number };

/**
 * What an encounter rule covers. The narrowest that sets a value wins: cell, then path, terrain and map.
 * `target` is the cell's name, the path's kind, the terrain's name, or empty for the whole map.
 */
export type Scope = { kind: 'cell' | 'path' | 'terrain' | 'map'; target: string };

export type EncounterRule = {
  scope: Scope;
  /** Null leaves the value to a wider rule. */
  chance: Chance | null;
  tableId: number | null;
  /** Met on every visit, with no roll. */
  forced: Entry | null;
};

/** The chance where a table is attached but no rule gives one. */
export const USUAL_CHANCE: Chance = { in: 1, of: 6 };

export function rangeWords({ min, max }: Pick<TableRow, 'min' | 'max'>): string {
  if (min === null) return max === null ? 'any' : `${max} or less`;
  if (max === null) return `${min}+`;
  return min === max ? `${min}` : `${min}–${max}`;
}
