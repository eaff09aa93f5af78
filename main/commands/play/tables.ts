import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../shared/failure.ts';
import type { Step } from '../../../shared/log/steps.ts';
import { BY_DAY, BY_NIGHT, columnName, EACH_COLUMN, type Entry } from '../../../shared/tables.ts';
import type { RowView, TableView } from '../../../shared/views/tables.ts';
import { folded, listed } from '../../../shared/words.ts';
import { campaignIn, partyIn, timeIn, type StoredEntry, type TableRow } from '../../campaign/records.ts';
import { isNight, readClock } from '../../world/clock.ts';
import { whyOut, type HeldRow, type Library } from '../../world/table-library.ts';
import { standingOdds, tableOdds } from '../../world/table-odds.ts';
import { resolveEntry, rollTable, type RollChoices } from '../../world/table-roll.ts';
import type { Met } from '../../world/table-wording.ts';
import type { Changing, Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { Bestiary } from './bestiary.ts';
import { tablesByName } from './link-targets.ts';
import { openEncounter } from './meeting.ts';
import { viewCell } from './places.ts';
import { linkWarnings } from './table-links.ts';

const MOST_SUGGESTED = 8;

export function requireTable({ records }: Reading, id: number): TableRow {
  const table = records.rollTables.get(id);
  if (!table) throw new Refusal('not-found', 'That table is no longer in the campaign.', { field: 'id' });
  return table;
}

/** Case and accents do not matter. */
export function tableNamed({ records }: Reading, name: string): TableRow {
  const table = tablesByName(records).get(folded(name));
  if (table) return table;
  const tables = records.rollTables.all({}, { limit: MOST_SUGGESTED });
  const some = listed(tables.map((other) => `“${other.name}”`));
  const known = tables.length === 0 ? 'The campaign has none.' : `Its tables include ${some}.`;
  throw new Refusal('not-found', `There is no table “${name}” in the campaign. ${known}`, { field: 'name' });
}

/** Rows go by the time of the party in hand, as encounter checks do. What a timer rolls goes by the clock. */
function libraryOf(context: Reading | Changing, bestiary = new Bestiary(context.records)): Library {
  const { records } = context;
  const { day, time: clock } = campaignIn(records);
  const time = 'fired' in context && context.fired.nested > 0 ? clock : partyTime(records);
  const read = new Map<number, HeldRow[]>();
  return {
    now: { part: readClock(day, time).part, isNight: isNight(day, time) },
    rowsOf({ id }) {
      const rows = read.get(id) ?? records.tableRows.all({ tableId: id }, { by: 'position' });
      read.set(id, rows);
      return rows;
    },
    target: (name, from) => bestiary.target(name, from?.id),
    brings: (entry, said, from) => bestiary.brings(entry, said, from?.id),
    remember(row, change) {
      Object.assign(row, change);
      records.tableRows.update(row.id, change);
    },
  };
}

function partWarnings({ records }: Reading, rows: HeldRow[]): string[] {
  const known = [BY_DAY, BY_NIGHT, ...campaignIn(records).day.parts.map(({ name }) => folded(name))];
  const unknown = [...new Set(rows.flatMap(({ parts }) => parts))].filter((part) => !known.includes(folded(part)));
  const named = unknown.map((part) => `“${part}”`);
  return named.length === 0 ? [] : [`The day has no part called ${listed(named, 'or')}.`];
}

export function viewTable(
  context: Reading,
  table: TableRow,
  bestiary = new Bestiary(context.records),
  modifier = 0,
): TableView {
  const library = libraryOf(context, bestiary);
  const rows = library.rowsOf(table);
  const full = tableOdds(table.dice, rows);
  const { chances, exact } = standingOdds(table.dice, rows, modifier, (row) => !whyOut(table, row, library.now));
  const read = (entry: StoredEntry): Entry => bestiary.read(entry, table.id);
  return {
    ...table,
    exact,
    warnings: [...full.warnings, ...partWarnings(context, rows), ...linkWarnings(context.records, table, library)],
    rows: rows.map((row, at): RowView => {
      const { id, min, max, parts, once, firstUsed, drawn } = row;
      return {
        ...{ id, min, max, parts, once, firstUsed, drawn },
        first: row.first && read(row.first),
        entry: read(row.entry),
        more: row.more.map(read),
        weight: min === null || max === null ? 1 : max - min + 1,
        p: chances[at] ?? 0,
        fullP: full.chances[at] ?? 0,
        out: whyOut(table, row, library.now),
      };
    }),
  };
}

/** That of the party's cell. Off the map it is the campaign's first, so that a starter kit plays with no map. */
export function tableInForce(context: Reading): TableRow | undefined {
  const { cells, rollTables } = context.records;
  const cell = cells.get(partyIn(context.records).cellId ?? 0);
  if (cell) return rollTables.get(viewCell(context, cell).check.table?.id ?? 0);
  return rollTables.where('id NOT IN (SELECT tableId FROM npcTables) ORDER BY id LIMIT 1')[0];
}

/** An entry that stands in no table, under the open line of the log. */
export function rollEntry(context: Changing, entry: Entry): Met {
  const bestiary = new Bestiary(context.records);
  const detected = isDeepStrictEqual(entry, bestiary.detect(entry.text));
  return resolveEntry({ ...entry, detected }, libraryOf(context, bestiary), context.ask);
}

/** The roll is logged and remembered, but it is no result to keep, and no encounter. If `missed`, the text says why. */
export function rollText(context: Changing, table: TableRow): { text: string; missed: boolean } {
  const { text, rows } = rollTable(table, {}, libraryOf(context), context.ask);
  return { text, missed: rows.length === 0 };
}

/** The result is kept. It waits as the party's encounter if it `isMet`, brings creatures, or is from the table in force. */
export function rollOnTable(
  context: Changing,
  table: TableRow,
  { isMet = false, modifier = 0, column }: RollChoices & { isMet?: boolean } = {},
): { id: number; text: string } {
  const { records } = context;
  const { text, foes, total, rows } = rollTable(table, { modifier, column }, libraryOf(context), context.ask);
  const id = records.tableResults.insert({
    ...{ text, foes, total, rows, modifier },
    tableId: table.id,
    tableName: table.name,
    time: timeIn(records),
    column: column === 'each' ? EACH_COLUMN : column === undefined ? null : columnName(table, column),
    cellId: null,
  });
  if (isMet || foes.length > 0 || tableInForce(context)?.id === table.id) {
    openEncounter(context, { text, foes, rolled: { tableId: table.id, total, rows }, status: 'open' });
  }
  return { id, text };
}

/** For what the clock sets off, which must never be refused. Gives the note that tells why nothing was rolled. */
export function rollIfAble(context: Changing, tableId: number): Step | null {
  const { rollTables, tableRows } = context.records;
  const table = rollTables.get(tableId);
  if (!table) return { kind: 'note', text: 'Its table has been deleted.' };
  if (tableRows.count({ tableId }) === 0) return { kind: 'note', text: `“${table.name}” has no rows to roll.` };
  rollOnTable(context, table);
  return null;
}
