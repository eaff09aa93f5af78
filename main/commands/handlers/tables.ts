import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { tableCommands } from '../../../shared/commands/world.ts';
import { Refusal } from '../../../shared/failure.ts';
import { folded, numeral } from '../../../shared/words.ts';
import { freshId, type Records } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { readPastedTables } from '../../import/tables.ts';
import { tableOdds } from '../../world/table-odds.ts';
import type { Handlers } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { requireTable, rollOnTable, tableNamed, viewTable } from '../play/tables.ts';

type Body = Omit<ParsedInputOf<'table.edit'>, 'id'>;

/** Scripts and rules find a table by its name, so no two may share one. */
function saveTable(records: Records, bestiary: Bestiary, id: number, { name, dice, rows }: Body): void {
  const twin = records.rollTables.all().find((other) => other.id !== id && folded(other.name) === folded(name));
  if (twin) throw new Refusal('invalid', `There is already a table called “${twin.name}”.`, { field: 'name' });
  const table = { name, dice: parseDice(dice).text };
  if (records.rollTables.get(id)) records.rollTables.update(id, table);
  else records.rollTables.insert({ id, ...table });

  const unclaimed = new Map(records.tableRows.all({ tableId: id }).map((row) => [row.id, row]));
  rows.forEach(({ id: rowId = 0, min, max, first, entry }, position) => {
    if (min !== null && max !== null && min > max) {
      const message = `The range ${numeral(min)}–${numeral(max)} runs backwards.`;
      throw new Refusal('invalid', message, { field: `rows.${position}` });
    }
    const before = unclaimed.get(rowId);
    unclaimed.delete(rowId);
    const row = {
      position,
      min,
      max,
      first: first && bestiary.store(first, before?.first),
      entry: bestiary.store(entry, before?.entry),
      firstUsed: first !== null && before?.firstUsed === true,
    };
    if (before) records.tableRows.update(before.id, row);
    else records.tableRows.insert({ id: freshId(records), tableId: id, ...row });
  });
  for (const gone of unclaimed.keys()) records.tableRows.delete({ id: gone });
}

export const tableHandlers: Handlers<typeof tableCommands> = {
  'table.list'(_input, context) {
    const bestiary = new Bestiary(context.records);
    const tables = context.records.rollTables.all().sort((a, b) => a.name.localeCompare(b.name));
    return tables.map((table) => viewTable(context, table, bestiary));
  },

  'table.preview'({ text }, { records }) {
    const bestiary = new Bestiary(records);
    return readPastedTables(text).map(({ name, dice, rows, warnings }) => {
      const odds = tableOdds(dice, rows);
      return {
        name,
        dice,
        warnings: [...warnings, ...odds.warnings],
        rows: rows.map(({ min, max, text: words }, at) => ({
          min,
          max,
          first: null,
          entry: bestiary.detect(words),
          p: odds.chances[at] ?? 0,
        })),
      };
    });
  },

  'table.add'({ tables }, { records }) {
    const bestiary = new Bestiary(records);
    const ids = tables.map((table) => {
      const id = freshId(records);
      saveTable(records, bestiary, id, table);
      return id;
    });
    return {
      label: tables.length === 1 ? `Add the table ${tables[0]?.name}` : `Add ${tables.length} tables`,
      result: { ids },
    };
  },

  'table.edit'({ id, ...body }, context) {
    saveTable(context.records, new Bestiary(context.records), requireTable(context, id).id, body);
    return { label: `Edit the table ${body.name}` };
  },

  'table.delete'({ id }, context) {
    const { name } = requireTable(context, id);
    context.records.rollTables.delete({ id });
    context.records.encounterRules.delete({ chance: null, tableId: null, forced: null });
    return { label: `Delete the table ${name}` };
  },

  'table.setMemory'({ id, rowId, used }, context) {
    const { name } = requireTable(context, id);
    const rows = context.records.tableRows.all({ tableId: id, id: rowId, firstUsed: !used }).filter((row) => row.first);
    for (const row of rows) context.records.tableRows.update(row.id, { firstUsed: used });
    if (rows.length > 0) {
      const line = context.ask.line(
        'edit',
        `${name}: first-time entries ${used ? 'marked as used' : 'made available'}`,
      );
      line.steps = rows.map((row) => ({ kind: 'note', text: row.first?.text ?? '' }));
    }
    return { label: `Change what ${name} remembers` };
  },

  'table.roll'({ name, faces }, context) {
    const table = tableNamed(context, name);
    context.typeAhead(faces);
    return { label: `Roll on ${table.name}`, result: { text: rollOnTable(context, table).text } };
  },
};
