import { z } from 'zod';
import { MOST_COLUMNS } from '../tables.ts';
import type { Contents, RangeCheck, TableReading, TablesImported } from '../views/table-import.ts';
import { change, query } from './define.ts';
import { DiceText, Name, Prose, Upload, Whole, Word } from './parts.ts';

const Files = z.strictObject({ files: z.array(Upload).min(1) });
const Range = { min: Whole.nullable(), max: Whole.nullable() };

const Row = z.strictObject({
  ...Range,
  cells: z.array(Prose).max(MOST_COLUMNS),
  first: Prose.optional(),
  parts: z.array(Word).max(100).optional(),
  once: z.boolean().optional(),
  drawn: z.boolean().optional(),
});

export const CorrectedTable = z.strictObject({
  name: Name,
  /** The name under which the other tables of the import link to it, if the GM gave it another. */
  readAs: z.string().optional(),
  dice: DiceText,
  description: Prose,
  columns: z.array(Word).max(MOST_COLUMNS),
  replacement: z.boolean(),
  rows: z.array(Row).min(1).max(10_000),
});

export const tableImportCommands = {
  'table.read': query<TableReading>()(() => z.union([Files, z.strictObject({ text: z.string() })])),
  'table.checkRanges': query<RangeCheck>()(() =>
    z.strictObject({ dice: DiceText, rows: z.array(z.strictObject(Range)) }),
  ),
  /** A table takes the place of the one that has its name. */
  'table.import': change<TablesImported>()(() => Files),
  /** As `table.import`, for what `table.read` gave and the GM has looked over. */
  'table.importCorrected': change<TablesImported>()(() => z.strictObject({ tables: z.array(CorrectedTable).min(1) })),
  'files.contents': query<Contents>()(() => Files),
};
