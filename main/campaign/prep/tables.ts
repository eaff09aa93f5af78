import type { Database } from 'better-sqlite3';
import type { Entry, Table } from '../../../shared/tables.ts';
import type { ResultView } from '../../../shared/views/tables.ts';
import { Rows } from '../rows.ts';

/** An entry from before there was markup must go on saying what it said, so what would now be markup is escaped. */
function keptPlain(table: string, column: string): string {
  const text = `"${column}" ->> '$.text'`;
  const rewrite = (from: string, to: string, where: string): string =>
    `UPDATE ${table} SET "${column}" = json_set("${column}", '$.text', replace(${text}, '${from}', '${to}'))
     WHERE ${text} GLOB '${where}';`;
  return [rewrite('\\', '\\\\', '*\\*'), rewrite('[', '\\[', '*[[][[]*]]*'), rewrite('{', '\\{', '*{*|*}*')].join('\n');
}

/** This part's share of the step to format 4. */
export const TABLE_STEP = `
  ALTER TABLE rollTables ADD COLUMN description TEXT NOT NULL DEFAULT '';
  ALTER TABLE rollTables ADD COLUMN columns TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE rollTables ADD COLUMN weighted INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rollTables ADD COLUMN replacement INTEGER NOT NULL DEFAULT 1;

  ALTER TABLE tableRows ADD COLUMN more TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE tableRows ADD COLUMN parts TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE tableRows ADD COLUMN once INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tableRows ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;
  ${keptPlain('tableRows', 'entry')}
  ${keptPlain('tableRows', 'first')}
  ${keptPlain('encounterRules', 'forced')}

  CREATE TABLE tableResults (
    id INTEGER PRIMARY KEY,
    tableId INTEGER REFERENCES rollTables ON DELETE SET NULL,
    tableName TEXT NOT NULL,
    time INTEGER NOT NULL,
    total INTEGER NOT NULL,
    modifier INTEGER NOT NULL,
    "column" TEXT,
    text TEXT NOT NULL,
    foes TEXT NOT NULL,
    "rows" TEXT NOT NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL
  ) STRICT;
  CREATE INDEX resultsByTable ON tableResults (tableId);
  CREATE INDEX resultsByCell ON tableResults (cellId);
`;

/** `detected`: the links were read from the text, and so follow the text and the bestiary. */
export type StoredEntry = Entry & { detected: boolean };

export type TableRow = Omit<Table, 'rows'> & { id: number };

export type EntryRow = {
  id: number;
  tableId: number;
  position: number;
  min: number | null;
  max: number | null;
  first: StoredEntry | null;
  entry: StoredEntry;
  more: StoredEntry[];
  parts: string[];
  once: boolean;
  firstUsed: boolean;
  drawn: boolean;
};

export type ResultRow = Omit<ResultView, 'when' | 'cell'> & { time: number; cellId: number | null };

export type TableRecords = { rollTables: Rows<TableRow>; tableRows: Rows<EntryRow>; tableResults: Rows<ResultRow> };

export function tableRecords(db: Database): TableRecords {
  return {
    rollTables: new Rows(db, 'rollTables', { columns: 'json', weighted: 'flag', replacement: 'flag' }),
    tableRows: new Rows(db, 'tableRows', {
      first: 'json',
      entry: 'json',
      more: 'json',
      parts: 'json',
      once: 'flag',
      firstUsed: 'flag',
      drawn: 'flag',
    }),
    tableResults: new Rows(db, 'tableResults', { foes: 'json', rows: 'json' }),
  };
}
