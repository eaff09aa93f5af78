import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { retargeted } from '../../../shared/table-markup.ts';
import type { TablesImported } from '../../../shared/views/table-import.ts';
import type { RowView } from '../../../shared/views/tables.ts';
import { folded } from '../../../shared/words.ts';
import type { Records } from '../../campaign/records.ts';
import type { ImportedTable } from '../../import/tables.ts';
import type { Changing } from '../context.ts';
import { addTables, editTable } from './table-saving.ts';
import { viewTable } from './tables.ts';

/** Brings imported tables in among those that the campaign has. */

export type Corrected = ParsedInputOf<'table.importCorrected'>['tables'][number];

/** Links are rewritten here when what they lead to is renamed, while a file keeps the old names. */
const withoutTargets = (text: string): string => text.replace(/\[\[.*?\]\]/g, '[[]]');

/**
 * For each table, the other name under which the campaign already has it, if any. "Face" comes in as "Face (Traits)"
 * from a folder that has two, so a table is also known by its rows, under a name that differs only in brackets.
 */
export function otherNames(records: Records, tables: ImportedTable[]): (string | undefined)[] {
  const stem = (name: string): string => folded(name.replace(/\(.*/s, ''));
  const wording = (texts: string[]): string => withoutTargets(texts.join('\n'));
  const arriving = new Set(tables.map(({ name }) => folded(name)));
  const present = Map.groupBy(records.rollTables.all(), ({ name }) => stem(name));
  return tables.map(({ name, rows }) => {
    const words = wording(rows.map(({ cells }) => cells[0] ?? ''));
    const alike = (present.get(stem(name)) ?? []).filter(({ id }) => {
      const old = records.tableRows.all({ tableId: id }).sort((a, b) => a.position - b.position);
      return wording(old.map(({ entry }) => entry.text)) === words;
    });
    if (alike.some((old) => folded(old.name) === folded(name))) return undefined;
    const twin = alike.find((old) => !arriving.has(folded(old.name)));
    if (twin) arriving.add(folded(twin.name));
    return twin?.name;
  });
}

/** Links among the tables of one import follow the names that the GM gave them. */
function relinker(tables: Corrected[]): (text: string) => string {
  const names = new Map(
    tables.flatMap(({ name, readAs }) => (readAs && readAs !== name ? [[folded(readAs), name]] : [])),
  );
  return (text) =>
    retargeted(text, (target) => {
      const [table = '', ...column] = target.split('#');
      const name = names.get(folded(table));
      return names.get(folded(target)) ?? (name && [name, ...column].join('#'));
    });
}

export function importTables(context: Changing, tables: Corrected[]): TablesImported['tables'] {
  const twice = [...Map.groupBy(tables, ({ name }) => folded(name)).values()].find((same) => same.length > 1)?.[0];
  if (twice) throw new Refusal('invalid', `Two of these tables are called “${twice.name}”. Give one another name.`);
  const present = new Map(context.records.rollTables.all().map((table) => [folded(table.name), table]));
  const relink = relinker(tables);

  const plans = tables.map(({ name, dice, description, columns, replacement, rows }) => {
    const old = present.get(folded(name));
    // A row that still says the same keeps its memory, and what the GM added to it.
    const oldRows = Map.groupBy(old ? viewTable(context, old).rows : [], ({ entry }) => withoutTargets(entry.text));
    const arriving = new Set(rows.map(({ cells }) => relink(cells[0] ?? '')));
    function takeSame(text: string): RowView | undefined {
      const alike = oldRows.get(withoutTargets(text)) ?? [];
      // A row that is nothing but a link says nothing else to be known by.
      const mayBeRelinked = /\p{L}/u.test(withoutTargets(text));
      const same =
        alike.find(({ entry }) => entry.text === text) ??
        alike.find(({ entry }) => mayBeRelinked && !arriving.has(entry.text));
      return same && alike.splice(alike.indexOf(same), 1)[0];
    }
    // Only a file with a column for it can say that rows do repeat.
    const tellsRepeats = rows.every(({ once }) => once !== undefined);
    const body = {
      name,
      dice,
      description: description || (old?.description ?? ''),
      columns,
      weighted: false,
      replacement: replacement && (tellsRepeats || (old?.replacement ?? true)),
      rows: rows.map(({ min, max, cells, drawn = false, ...read }) => {
        const [entry = { text: '', creatures: [] }, ...more] = cells.map((text) => ({
          text: relink(text),
          creatures: [],
        }));
        const same = takeSame(entry.text);
        const isNewFirst = read.first !== undefined && read.first !== same?.first?.text;
        const newFirst = read.first ? { text: relink(read.first), creatures: [] } : null;
        const first = isNewFirst ? newFirst : (same?.first ?? null);
        const once = read.once ?? same?.once ?? false;
        const parts = read.parts ?? same?.parts ?? [];
        if (!same) return { min, max, entry, more, first, parts, once, drawn };
        const { id } = same;
        const kept = more.map((cell, at) => (same.more[at]?.text === cell.text ? same.more[at] : cell));
        return {
          id,
          min,
          max,
          entry: same.entry.text === entry.text ? same.entry : entry,
          more: kept,
          first,
          parts,
          once,
        };
      }),
    };
    return { old, body };
  });

  const fresh = plans.filter(({ old }) => !old).map(({ body }) => body);
  const ids = addTables(context.records, fresh).values();
  return plans.map(({ old, body }) => {
    if (old) editTable(context.records, old, body);
    return { id: old?.id ?? ids.next().value ?? 0, name: body.name, replaced: old !== undefined };
  });
}
