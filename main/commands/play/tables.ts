import { Refusal } from '../../../shared/failure.ts';
import type { EncounterView } from '../../../shared/views/run.ts';
import type { RowView, TableView } from '../../../shared/views/world.ts';
import { folded, listed } from '../../../shared/words.ts';
import { partyIn, type TableRow } from '../../campaign/records.ts';
import { tableOdds } from '../../world/table-odds.ts';
import { rollTable } from '../../world/table-roll.ts';
import type { Changing, Reading } from '../context.ts';
import { Bestiary } from './bestiary.ts';
import { viewCell } from './places.ts';

const MOST_SUGGESTED = 8;

export function requireTable({ records }: Reading, id: number): TableRow {
  const table = records.rollTables.get(id);
  if (!table) throw new Refusal('not-found', 'That table is no longer in the campaign.', { field: 'id' });
  return table;
}

/** Case and accents do not matter. */
export function tableNamed({ records }: Reading, name: string): TableRow {
  const tables = records.rollTables.all();
  const table = tables.find((other) => folded(other.name) === folded(name));
  if (table) return table;
  const some = listed(tables.slice(0, MOST_SUGGESTED).map((other) => `“${other.name}”`));
  const known = tables.length === 0 ? 'The campaign has none.' : `Its tables include ${some}.`;
  throw new Refusal('not-found', `There is no table “${name}” in the campaign. ${known}`, { field: 'name' });
}

function rowsOf({ records }: Reading, table: TableRow, bestiary: Bestiary): Omit<RowView, 'p'>[] {
  return records.tableRows.all({ tableId: table.id }, { by: 'position' }).map((row) => ({
    id: row.id,
    min: row.min,
    max: row.max,
    first: row.first && bestiary.read(row.first),
    entry: bestiary.read(row.entry),
    firstUsed: row.firstUsed,
  }));
}

export function viewTable(context: Reading, table: TableRow, bestiary: Bestiary): TableView {
  const rows = rowsOf(context, table, bestiary);
  const { chances, exact, warnings } = tableOdds(table.dice, rows);
  return { ...table, exact, warnings, rows: rows.map((row, at) => ({ ...row, p: chances[at] ?? 0 })) };
}

/** That of the party's cell. Off the map it is the campaign's first, so that a starter kit plays with no map. */
export function tableInForce(context: Reading): TableRow | undefined {
  const { cells, rollTables } = context.records;
  const cell = cells.get(partyIn(context.records).cellId ?? 0);
  return cell ? rollTables.get(viewCell(context, cell).check.table?.id ?? 0) : rollTables.first();
}

/** The result waits as the party's encounter if it brings creatures, or comes from the table in force where they are. */
export function rollOnTable(context: Changing, table: TableRow): EncounterView {
  const { records } = context;
  const met = rollTable({ ...table, rows: rowsOf(context, table, new Bestiary(records)) }, context.ask);
  for (const { id, first } of met.rolled.rows) if (first) records.tableRows.update(id, { firstUsed: true });

  const encounter: EncounterView = { ...met, status: 'open' };
  if (met.foes.length > 0 || tableInForce(context)?.id === table.id)
    records.parties.update(partyIn(records).id, { encounter });
  return encounter;
}
