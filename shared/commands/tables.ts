import { z } from 'zod';
import { MOST_COLUMNS } from '../tables.ts';
import type { ResultView, TableListing, TableView } from '../views/tables.ts';
import { change, query } from './define.ts';
import { CellAt, DiceText, Entry, Id, Name, Nothing, Prose, TypedFaces, Whole, Word } from './parts.ts';

const Row = z.strictObject({
  /** Given for a row that the table already has, so that it keeps its memory. */
  id: Id.optional(),
  min: Whole.nullable().default(null),
  max: Whole.nullable().default(null),
  /** In a weighted table it takes the place of the range. In any other it is ignored. */
  weight: z.int().min(1).max(1_000_000).optional(),
  first: Entry.nullable().default(null),
  entry: Entry,
  more: z
    .array(Entry)
    .max(MOST_COLUMNS - 1)
    .default([]),
  parts: z.array(Name).max(100).default([]),
  once: z.boolean().default(false),
  /** Left out, it stays as it is. */
  drawn: z.boolean().optional(),
});

const TableBody = {
  name: Name,
  /** Ignored in a weighted table. */
  dice: DiceText,
  description: Prose.default(''),
  columns: z.array(Word).max(MOST_COLUMNS).default([]),
  weighted: z.boolean().default(false),
  replacement: z.boolean().default(true),
  rows: z.array(Row).min(1).max(10_000),
};

const Modifier = Whole.default(0);

export const tableCommands = {
  'table.list': query<TableListing[]>()(() => Nothing),
  /** Null once it has been deleted. The chances are those of a roll with this modifier. */
  'table.view': query<TableView | null>()(() => z.strictObject({ id: Id, modifier: Modifier })),
  'table.add': change<{ ids: number[] }>()(() => z.strictObject({ tables: z.array(z.strictObject(TableBody)).min(1) })),
  /** Replaces the whole table: what is left out takes its default. */
  'table.edit': change()(() => z.strictObject({ id: Id, ...TableBody })),
  'table.delete': change()(() => z.strictObject({ id: Id })),
  /** Marks first-time entries as used and rows as drawn, or puts them back. Without `rowId`, all of the table's. */
  'table.setMemory': change()(() =>
    z.strictObject({ id: Id, rowId: Id.optional(), used: z.boolean(), only: z.enum(['first', 'drawn']).optional() }),
  ),
  'table.roll': change<{ text: string }>()(() => z.strictObject({ name: Name, faces: TypedFaces }), {
    public: 'Rolls on a table, which remembers. A result that is an encounter waits to be fought or let pass.',
  }),
  /** The window's roll. `column` is one column's place from 0, or `each` for a roll of its own on every column. */
  'table.draw': change<{ id: number; text: string }>()(() =>
    z.strictObject({ id: Id, modifier: Modifier, column: z.union([z.int().min(0), z.literal('each')]).optional() }),
  ),
  /** Newest first: those of a table, those pinned to a cell, or all. */
  'result.list': query<ResultView[]>()(() =>
    z.strictObject({
      tableId: Id.optional(),
      cell: z.strictObject(CellAt).optional(),
      limit: z.int().min(1).max(1000).default(20),
    }),
  ),
  /** A cell of null unpins it. */
  'result.pinToCell': change()(() => z.strictObject({ id: Id, cell: z.strictObject(CellAt).nullable() })),
  'result.pinToNote': change()(() => z.strictObject({ id: Id, noteId: Id })),
  'result.delete': change()(() => z.strictObject({ id: Id })),
};
