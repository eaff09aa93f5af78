/** An open end is null. `cells` are in the GM's markup, one for each column. */
type ReadRow = {
  min: number | null;
  max: number | null;
  cells: string[];
  first?: string;
  parts?: string[];
  once?: boolean;
  drawn?: boolean;
};

/** Each row's chance, and the gaps and overlaps between the rows and the dice. */
export type RangeCheck = { chances: number[]; exact: boolean; warnings: string[] };

export type ReadTable = {
  /** Empty for a pasted table that has none. */
  name: string;
  /** Another name under which the campaign has this very table. */
  knownAs?: string;
  dice: string;
  /** The source names no die. */
  inferred: boolean;
  file?: string;
  description: string;
  /** The heading of each result column. Empty for one column. */
  columns: string[];
  replacement: boolean;
  /** It may be a price list, and no table to roll on. */
  doubtful: boolean;
  /** What the reader had to say. */
  warnings: string[];
  rows: ReadRow[];
  check: RangeCheck;
};

export type TableReading = { tables: ReadTable[]; warnings: string[] };

export type TablesImported = {
  tables: { id: number; name: string; replaced: boolean }[];
  warnings: string[];
};

/** How many of each some files hold. */
export type Contents = { maps: number; tables: number; creatures: number };
