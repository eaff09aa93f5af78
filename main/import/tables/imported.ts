import type { ReadTable } from '../../../shared/views/table-import.ts';

/** `text` is the words alone of its cells. */
export type ImportedRow = ReadTable['rows'][number] & { text: string };

/** A table before it is compared with the campaign's. */
export type ImportedTable = Omit<ReadTable, 'knownAs' | 'check' | 'rows'> & { rows: ImportedRow[] };
