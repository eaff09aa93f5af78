/** Creatures that an entry brings. `count` is a number or dice; dice that the text also holds are rolled once. */
export type CreatureLink = { creatureId: number | null; name: string; count: string };

/** `text` is in the GM's markup: `[[links]]`, `{a|b}` picks, dice, and a backslash before what is to stay plain. */
export type Entry = { text: string; creatures: CreatureLink[] };

export type TableRow = {
  /** An open end is null. */
  min: number | null;
  max: number | null;
  /** Given instead of `entry` the first time that the row comes up in the campaign. */
  first: Entry | null;
  /** The first column. */
  entry: Entry;
  /** The columns after the first. */
  more: Entry[];
  /** When it can come up: names of parts of the day, `BY_DAY` or `BY_NIGHT`. Empty for always. */
  parts: string[];
  /** It comes up only once until the table is reset. */
  once: boolean;
};

export type Table = {
  name: string;
  dice: string;
  description: string;
  /** The heading of each result column, the first included. Empty for one column with no heading. */
  columns: string[];
  /** The GM gives weights, and the ranges and the die follow from them. */
  weighted: boolean;
  /** Without replacement, every row comes up only once until the table is reset. */
  replacement: boolean;
  rows: TableRow[];
};

export const MOST_COLUMNS = 50;

/** What a result has for its column where every column had a roll of its own. */
export const EACH_COLUMN = 'each column';

/** A column with no heading goes by its number. */
export function columnName({ columns }: Pick<Table, 'columns'>, at: number): string {
  return columns[at] || `Column ${at + 1}`;
}

/** So many in so many: an encounter comes on a roll of `in` or less, on a die with `of` sides. */
export type Chance = { in: number; of: number };

/**
 * What an encounter rule covers. The narrowest that sets a value wins: cell, then path, region, terrain and map.
 * `target` is the cell's name, the path's kind, the region's or terrain's name, or empty for the whole map.
 */
export type Scope = { kind: 'cell' | 'path' | 'region' | 'terrain' | 'map'; target: string };

export type EncounterRule = {
  scope: Scope;
  /** When it holds: the name of a part of the day, `BY_DAY`, `BY_NIGHT`, or empty for always. */
  part: string;
  /** Null leaves the value to a wider rule. */
  chance: Chance | null;
  tableId: number | null;
  /** Met on every visit, with no roll. */
  forced: Entry | null;
};

/** In brackets, as a day may have a part called night. */
export const BY_DAY = '(day)';
export const BY_NIGHT = '(night)';

export function wordPart(part: string): string {
  if (part === BY_DAY) return 'by day';
  return part === BY_NIGHT ? 'by night' : `at ${part}`;
}

/** The chance where a table is attached but no rule gives one. */
export const USUAL_CHANCE: Chance = { in: 1, of: 6 };

export function rangeWords({ min, max }: Pick<TableRow, 'min' | 'max'>): string {
  if (min === null) return max === null ? 'any' : `${max} or less`;
  if (max === null) return `${min}+`;
  return min === max ? `${min}` : `${min}–${max}`;
}
