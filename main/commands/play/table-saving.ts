import type { InputOf } from '../../../shared/commands/index.ts';
import { plainDie } from '../../../shared/dice.ts';
import { Refusal } from '../../../shared/failure.ts';
import { columnName } from '../../../shared/tables.ts';
import { folded, numeral } from '../../../shared/words.ts';
import { freshId, type Records, type TableRow } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { Bestiary } from './bestiary.ts';
import { tablesByName } from './link-targets.ts';
import { followTable } from './table-links.ts';

export type TableBody = Omit<InputOf<'table.edit'>, 'id'>;

const MOST_WEIGHT = 1_000_000;
const BLANK = { text: '', creatures: [] };

/** A weighted table's ranges are laid out in order, on one die. */
function laidOut(body: TableBody): TableBody {
  if (!body.weighted) return body;
  let total = 0;
  const rows = body.rows.map((row) => {
    const { min = null, max = null, weight = min === null || max === null ? 1 : Math.max(1, max - min + 1) } = row;
    total += weight;
    return { ...row, min: total - weight + 1, max: total };
  });
  if (total > MOST_WEIGHT) {
    const message = `The weights come to ${total.toLocaleString('en')}, and the largest die has 1,000,000 sides.`;
    throw new Refusal('invalid', message, { field: 'rows' });
  }
  return { ...body, rows, dice: plainDie(total) };
}

/** Scripts, rules and links find a table by its name, so no two may share one. */
function headOf(id: number, body: TableBody, others: Map<string, string>): TableRow {
  const { name, description = '', columns = [], weighted = false, replacement = true } = body;
  const twin = others.get(folded(name));
  if (twin !== undefined) throw new Refusal('invalid', `There is already a table called “${twin}”.`, { field: 'name' });
  others.set(folded(name), name);
  const width = body.rows.reduce((most, { more = [] }) => Math.max(most, more.length + 1), columns.length);
  const headings = width === 1 ? columns : Array.from({ length: width }, (_heading, at) => columns[at] ?? '');
  return { id, name, dice: parseDice(body.dice).text, description, columns: headings, weighted, replacement };
}

function namesBut(records: Records, id: number): Map<string, string> {
  return new Map([...tablesByName(records)].flatMap(([key, table]) => (table.id === id ? [] : [[key, table.name]])));
}

function saveRows(records: Records, bestiary: Bestiary, table: TableRow, rows: TableBody['rows']): void {
  const { id: tableId } = table;
  const unclaimed = new Map(records.tableRows.all({ tableId }).map((row) => [row.id, row]));
  rows.forEach((given, position) => {
    const { id = 0, min = null, max = null, first = null, entry, more = [], parts = [], once = false } = given;
    if (min !== null && max !== null && min > max) {
      const message = `The range ${numeral(min)}–${numeral(max)} runs backwards.`;
      throw new Refusal('invalid', message, { field: `rows.${position}` });
    }
    const before = unclaimed.get(id);
    unclaimed.delete(id);
    // A cell is known by its text first, as a column may have been moved or taken out.
    const cells = before ? [before.entry, ...before.more] : [];
    const stored = (cell: typeof entry, at: number) =>
      bestiary.store(cell, [cells[at], ...cells].find((old) => old?.text === cell.text) ?? cells[at], tableId);
    const row = {
      position,
      min,
      max,
      first: first && bestiary.store(first, before?.first, tableId),
      entry: stored(entry, 0),
      more: table.columns.slice(1).map((_heading, at) => stored(more[at] ?? BLANK, at + 1)),
      parts: [...new Set(parts)],
      once,
      firstUsed: first !== null && before?.firstUsed === true,
      drawn: (once || !table.replacement) && (given.drawn ?? before?.drawn ?? false),
    };
    if (before) records.tableRows.update(before.id, row);
    else records.tableRows.insert({ id: freshId(records), tableId, ...row });
  });
  for (const gone of unclaimed.keys()) records.tableRows.delete({ id: gone });
}

/** All are named before any row is read, so that they can link to each other. */
export function addTables(records: Records, bodies: TableBody[]): number[] {
  const names = namesBut(records, 0);
  const added = bodies.map(laidOut).map((body) => {
    const table = headOf(freshId(records), body, names);
    records.rollTables.insert(table);
    return { table, rows: body.rows };
  });
  const bestiary = new Bestiary(records);
  for (const { table, rows } of added) saveRows(records, bestiary, table, rows);
  return added.map(({ table }) => table.id);
}

/** A link finds a column by its heading. Columns that already share one, as an import's may, can stay so. */
export function refuseTwinHeading(before: TableRow, { columns = [] }: TableBody): void {
  // An unnamed column's name changes as columns come and go, which is no rename.
  const namesOf = (headings: string[]): string[] =>
    columns.length === before.columns.length
      ? headings.map((_heading, at) => columnName({ columns: headings }, at))
      : headings.filter(Boolean);
  const [old, now] = [namesOf(before.columns), namesOf(columns)];
  const count = (names: string[], name: string): number => names.filter((one) => folded(one) === folded(name)).length;
  const twin = now.find((name) => count(now, name) > Math.max(1, count(old, name)));
  if (twin) throw new Refusal('invalid', `There is already a column called “${twin}”.`, { field: 'columns' });
}

export function editTable(records: Records, before: TableRow, given: TableBody): void {
  const body = laidOut(given);
  const { id, ...head } = headOf(before.id, body, namesBut(records, before.id));
  const bestiary = new Bestiary(records);
  saveRows(records, bestiary, { id, ...head }, body.rows);
  followTable(records, bestiary, before, { id, ...head });
  records.rollTables.update(id, head);
}
