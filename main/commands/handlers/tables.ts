import type { tableCommands } from '../../../shared/commands/tables.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordEntry } from '../../../shared/table-markup.ts';
import { comesOnce } from '../../world/table-library.ts';
import type { Handlers, Reads } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { listTables } from '../play/table-listing.ts';
import { addTables, editTable, refuseTwinHeading } from '../play/table-saving.ts';
import { requireTable, rollOnTable, tableNamed, viewTable } from '../play/tables.ts';
import { resultHandlers } from './table-results.ts';

export const tableHandlers: Handlers<typeof tableCommands> = {
  ...resultHandlers,

  'table.list': (_input, { records }) => listTables(records),

  'table.view'({ id, modifier }, context) {
    const table = context.records.rollTables.get(id);
    return table ? viewTable(context, table, new Bestiary(context.records), modifier) : null;
  },

  'table.add'({ tables }, { records }) {
    return {
      label: tables.length === 1 ? `Add the table ${tables[0]?.name}` : `Add ${tables.length} tables`,
      result: { ids: addTables(records, tables) },
    };
  },

  'table.edit'({ id, ...body }, context) {
    const table = requireTable(context, id);
    refuseTwinHeading(table, body);
    editTable(context.records, table, body);
    return { label: `Edit the table ${body.name}` };
  },

  'table.delete'({ id }, context) {
    const { name } = requireTable(context, id);
    context.records.rollTables.delete({ id });
    context.records.encounterRules.delete({ chance: null, tableId: null, forced: null });
    return { label: `Delete the table ${name}` };
  },

  'table.setMemory'({ id, rowId, used, only }, context) {
    const table = requireTable(context, id);
    const { tableRows } = context.records;
    const rows = tableRows.all({ tableId: id, id: rowId });
    const note = (what: string, texts: string[]): void => {
      if (texts.length === 0) return;
      const line = context.ask.line('edit', `${table.name}: ${what}`);
      line.steps = texts.map((text) => ({ kind: 'note', text: wordEntry(text) }));
    };

    const firsts = rows.filter((row) => only !== 'drawn' && row.first && row.firstUsed !== used);
    for (const row of firsts) tableRows.update(row.id, { firstUsed: used });
    note(
      `first-time entries ${used ? 'marked as used' : 'made available'}`,
      firsts.map((row) => row.first?.text ?? ''),
    );
    const draws = rows.filter((row) => only !== 'first' && comesOnce(table, row) && row.drawn !== used);
    for (const row of draws) tableRows.update(row.id, { drawn: used });
    note(
      `rows ${used ? 'marked as drawn' : 'put back'}`,
      draws.map((row) => row.entry.text),
    );
    return { label: `Change what ${table.name} remembers` };
  },

  'table.roll'({ name, faces }, context) {
    const table = tableNamed(context, name);
    context.typeAhead(faces);
    return { label: `Roll on ${table.name}`, result: { text: rollOnTable(context, table).text } };
  },

  'table.draw'({ id, modifier, column }, context) {
    const table = requireTable(context, id);
    if (typeof column === 'number' && column >= Math.max(1, table.columns.length)) {
      throw new Refusal('not-found', `${table.name} has no column ${column + 1}.`, { field: 'column' });
    }
    return { label: `Roll on ${table.name}`, result: rollOnTable(context, table, { modifier, column }) };
  },
};

export const tableReads: Reads = { 'table.list': ['rollTables', 'tableRows'] };
