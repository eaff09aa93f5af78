import type { tableImportCommands } from '../../../shared/commands/table-import.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { TablesImported } from '../../../shared/views/table-import.ts';
import { counted, folded } from '../../../shared/words.ts';
import { campaignIn, type Records } from '../../campaign/records.ts';
import { readCreatures } from '../../import/creatures.ts';
import { readMap } from '../../import/map.ts';
import { readPastedTables, readTables, type ImportedTable } from '../../import/tables.ts';
import { withinLimits } from '../../import/tables/limits.ts';
import { tableOdds } from '../../world/table-odds.ts';
import type { Handlers, Reads } from '../context.ts';
import { importTables, otherNames } from '../play/table-merging.ts';
import { unpacked } from '../uploads.ts';

/** The preview says this in its own way, and keeps its warnings for what needs a look. */
const PLAIN_INFERENCE = /^No die is given, and the rows run from 1 to \d+, so \S+ was chosen\.$/;

function labelOf(tables: TablesImported['tables']): string {
  return tables.length === 1 ? `Import the table ${tables[0]?.name}` : `Import ${counted(tables.length, 'table')}`;
}

/** A reader refuses what is not its own. */
function countOf(read: () => number): number {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return 0;
    throw error;
  }
}

const watchesIn = (records: Records): string[] => campaignIn(records).day.parts.map(({ name }) => name);

export const tableImportHandlers: Handlers<typeof tableImportCommands> = {
  'table.read'(input, { records }) {
    const { tables, warnings } =
      'text' in input
        ? { tables: readPastedTables(input.text, watchesIn(records)), warnings: [] }
        : readTables(unpacked(input.files), watchesIn(records));
    const known = otherNames(records, tables);
    return {
      warnings,
      tables: tables.map((table, at) => ({
        ...table,
        knownAs: known[at],
        warnings: table.warnings.filter((text) => !PLAIN_INFERENCE.test(text)),
        rows: table.rows.map(({ text: _text, ...row }) => row),
        check: tableOdds(table.dice, table.rows),
      })),
    };
  },

  'table.checkRanges': ({ dice, rows }) => tableOdds(dice, rows),

  'table.import'({ files }, context) {
    const read = readTables(unpacked(files), watchesIn(context.records));
    const known = otherNames(context.records, read.tables);
    const named = read.tables
      .map(withinLimits)
      .map((table, at) => ({ ...table, name: known[at] ?? table.name, readAs: table.name }));
    const tables = importTables(context, named);
    const warnings = read.tables.flatMap(({ name, dice, rows, warnings }) =>
      [...warnings, ...tableOdds(dice, rows).warnings].map((text) => `${name}: ${text}`),
    );
    const replaced = tables
      .filter((table) => table.replaced)
      .map(({ name }) => `${name}: replaced the table of that name.`);
    return { label: labelOf(tables), result: { tables, warnings: [...read.warnings, ...warnings, ...replaced] } };
  },

  'table.importCorrected'(input, context) {
    const tables = importTables(context, input.tables);
    return { label: labelOf(tables), result: { tables, warnings: [] } };
  },

  'files.contents'(input) {
    const files = unpacked(input.files);
    const beside = (wanted: string): Uint8Array | null =>
      files.find(({ name }) => folded(ownName(name)) === folded(ownName(wanted)))?.bytes ?? null;
    const maps = files.filter(({ name, bytes }) => countOf(() => readMap(bytes, beside, { name }).cells.length) > 0);
    const creatures = countOf(() => readCreatures(files).creatures.length);
    // Any list might be a table, so a doubtful one counts only where the files hold nothing else.
    const sure = maps.length + creatures > 0;
    // A map's own lines are numbered too, so a table in it must name its die.
    const counts = ({ doubtful, inferred, file }: ImportedTable): boolean =>
      !(doubtful && sure) && !(inferred && maps.some(({ name }) => name === file));
    const tables = countOf(() => readTables(files).tables.filter(counts).length);
    return { maps: maps.length, tables, creatures };
  },
};

function ownName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

export const tableImportReads: Reads = {
  'table.read': ['rollTables', 'tableRows'],
  'table.checkRanges': [],
  'files.contents': [],
};
