/** An open end is null. `cells` are in the GM's markup, one for each column; `text` is their words alone. */
export type ImportedRow = {
  min: number | null;
  max: number | null;
  cells: string[];
  text: string;
  first?: string;
  parts?: string[];
  once?: true;
  drawn?: true;
};

export type ImportedTable = {
  /** No two of one import share a name. Empty for a lone pasted table that has none. */
  name: string;
  dice: string;
  /** The source names no die. */
  inferred: boolean;
  file?: string;
  description: string;
  /** The heading of each result column. Empty for one column. */
  columns: string[];
  replacement: boolean;
  /** It has neither numbers nor a die, and may be a price list. */
  doubtful: boolean;
  warnings: string[];
  rows: ImportedRow[];
};
