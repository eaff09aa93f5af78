import type { Table, TableRow } from '../tables.ts';
import type { Foes } from './run.ts';

export type RowView = TableRow & {
  id: number;
  /** How many numbers its range spans. */
  weight: number;
  /** Its chance as the table now stands: at this time of day, and with what has been drawn. */
  p: number;
  /** Its chance with every row in play, as on paper. */
  fullP: number;
  firstUsed: boolean;
  drawn: boolean;
  /** Why it cannot come up now. */
  out: 'drawn' | 'time' | null;
};

export type TableView = Omit<Table, 'rows'> & {
  id: number;
  rows: RowView[];
  /** False where the chances are an estimate. */
  exact: boolean;
  /** Gaps, overlaps, rows that the dice cannot reach, links to nothing, and circles. */
  warnings: string[];
};

/** `warningCount` covers only the ranges. */
export type TableListing = Pick<Table, 'name' | 'dice' | 'columns'> & {
  id: number;
  rowCount: number;
  warningCount: number;
};

/** A roll that was made, as it fell. */
export type ResultView = {
  id: number;
  /** Null once the table has been deleted. */
  tableId: number | null;
  tableName: string;
  /** With its modifier. */
  total: number;
  modifier: number;
  /** The heading of the one column that was rolled, if it was only one. */
  column: string | null;
  text: string;
  foes: Foes[];
  rows: { id: number; first: boolean }[];
  /** "Day 2, noon 10:00". */
  when: string;
  /** The cell that it is pinned to. */
  cell: { id: number; name: string } | null;
};
