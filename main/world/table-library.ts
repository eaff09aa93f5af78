import { BY_DAY, BY_NIGHT, columnName, type CreatureLink, type Entry, type Table } from '../../shared/tables.ts';
import type { RowView } from '../../shared/views/tables.ts';
import { folded } from '../../shared/words.ts';
import type { Creature } from './mentions.ts';

export type HeldEntry = Entry & { detected: boolean };

export type HeldRow = Pick<RowView, 'id' | 'min' | 'max' | 'parts' | 'once' | 'firstUsed' | 'drawn'> & {
  first: HeldEntry | null;
  entry: HeldEntry;
  more: HeldEntry[];
};

export type HeldTable = Omit<Table, 'rows'> & { id: number };

/** A table, or one column of it. */
export type Source = { table: HeldTable; column: number | null };

export type Target =
  | ({ kind: 'table' } & Source)
  | { kind: 'creature'; creature: Creature }
  | { kind: 'no column'; table: HeldTable; heading: string };

/** An entry as it came out, with its dice not yet rolled and `LINKED` for each creature that a link named. */
export type Said = { sentence: string; linked: Creature[] };

/** The campaign's tables and creatures, as a roll sees them. */
export type Library = {
  now: { part: string; isNight: boolean };
  rowsOf(table: HeldTable): HeldRow[];
  /** What a link names, when it stands in the table `from`. */
  target(name: string, from?: HeldTable): Target | undefined;
  brings(entry: HeldEntry, said: Said, from?: HeldTable): CreatureLink[];
  /** Changes the row that `rowsOf` gave, too. */
  remember(row: HeldRow, change: Partial<Pick<HeldRow, 'firstUsed' | 'drawn'>>): void;
};

export const comesOnce = (table: HeldTable, row: Pick<HeldRow, 'once'>): boolean => row.once || !table.replacement;

export function whyOut(table: HeldTable, row: HeldRow, { part, isNight }: Library['now']): RowView['out'] {
  if (row.drawn && comesOnce(table, row)) return 'drawn';
  const times = [folded(part), isNight ? BY_NIGHT : BY_DAY];
  return row.parts.length === 0 || row.parts.some((one) => times.includes(folded(one))) ? null : 'time';
}

export const sourceKey = ({ table, column }: Source): string => `${table.id} ${column}`;

export function sourceName({ table, column }: Source): string {
  return column === null ? table.name : `${table.name} (${columnName(table, column)})`;
}
