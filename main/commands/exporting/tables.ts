import { asPipeCell, EXTRA_COLUMNS, LONE_COLUMN } from '../../../shared/table-files.ts';
import { fixedTarget, linksIn, parseMarks } from '../../../shared/table-markup.ts';
import { columnName, rangeWords } from '../../../shared/tables.ts';
import type { EntryRow } from '../../campaign/prep/tables.ts';
import type { TableRow } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import type { Bestiary } from '../play/bestiary.ts';
import { csvOf } from './csv.ts';
import type { Page, Vault } from './vault.ts';

type Column = { heading: string; cells: string[] };

function rowsOf({ records }: Reading, { id }: TableRow): EntryRow[] {
  return records.tableRows.all({ tableId: id }, { by: 'position' });
}

function columnsOf(table: TableRow, rows: EntryRow[]): { own: Column[]; extra: Column[] } {
  const column = (heading: string, cell: (row: EntryRow) => string): Column => ({ heading, cells: rows.map(cell) });
  const headings = table.columns.length > 0 ? table.columns : [LONE_COLUMN];
  return {
    own: [
      // With a true minus and a dash, which a spreadsheet takes for neither a formula nor a date.
      column(table.dice, (row) => rangeWords(row).replaceAll('-', '−')),
      ...headings.map((heading, at) => column(heading, ({ entry, more }) => [entry, ...more][at]?.text ?? '')),
    ],
    extra: [
      column(EXTRA_COLUMNS.first, ({ first }) => first?.text ?? ''),
      column(EXTRA_COLUMNS.parts, ({ parts }) => parts.join('; ')),
      column(table.replacement ? EXTRA_COLUMNS.once : EXTRA_COLUMNS.allOnce, ({ once }) => (once ? 'yes' : '')),
    ],
  };
}

function gridOf(columns: Column[]): string[][] {
  const rows = (columns[0]?.cells ?? []).map((_, at) => columns.map(({ cells }) => cells[at] ?? ''));
  return [columns.map(({ heading }) => heading), ...rows];
}

/** The name stands above the header, unless the file's own name says it. */
export function tableAsCsv(context: Reading, table: TableRow, stem: string): string {
  const { own, extra } = columnsOf(table, rowsOf(context, table));
  const above = table.description || table.name !== stem ? [table.name, table.description].filter(Boolean) : [];
  return csvOf([...above.map((line) => [line]), ...gridOf([...own, ...extra])]);
}

export function writeTable(vault: Vault, context: Reading, page: Page, table: TableRow, bestiary: Bestiary): void {
  const rows = rowsOf(context, table);
  /** How each link that had to be pointed at a file was written, for reading it back. */
  const links = new Map<string, string>();
  const addressOf = (name: string): string | undefined => {
    const target = bestiary.target(name, table.id);
    if (!target) return vault.find(name)?.page.stem;
    if (target.kind === 'creature') return vault.page(`character ${target.creature.id}`)?.stem;
    const column =
      target.kind === 'table' && target.column !== null ? `#${columnName(target.table, target.column)}` : '';
    return `${vault.page(`table ${target.table.id}`)?.stem}${column}`;
  };
  const linked = (text: string): string =>
    linksIn(parseMarks(text)).reduceRight((written, link) => {
      const name = fixedTarget(link);
      const address = name === null ? undefined : addressOf(name);
      if (!name || !address || address.toLowerCase() === text.slice(link.from, link.to).toLowerCase()) return written;
      const [from, to] = [link.from - 2, link.to + (link.shown ? 1 : 2)];
      const pointed = `[[${address}|${link.shown ? '' : `${name.replace(/[[\]|]/g, ' ')}]]`}`;
      links.set(pointed, text.slice(from, to));
      return written.slice(0, from) + pointed + written.slice(to);
    }, text);

  const { own, extra } = columnsOf(table, rows);
  const brings = rows.map(({ first, entry, more }) =>
    [...(first ? [first] : []), entry, ...more]
      .flatMap((cell) => bestiary.read(cell, table.id).creatures)
      .map(({ creatureId, name, count }) => `${count} × ${vault.link(`character ${creatureId}`, name)}`)
      .join(', '),
  );
  const used = extra.filter(({ heading, cells }) => cells.some(Boolean) || heading === EXTRA_COLUMNS.allOnce);
  const columns = [...own, ...used].map(({ heading, cells }) => ({ heading, cells: cells.map(linked) }));
  if (brings.some(Boolean)) columns.push({ heading: EXTRA_COLUMNS.brings, cells: brings });
  const [[dice, ...headings] = [], ...body] = gridOf(columns);
  // Obsidian's Dice Roller looks for this word.
  const lines = [[`dice: ${dice}`, ...headings], columns.map(() => '---'), ...body];
  const grid = lines.map((cells) => `| ${cells.map(asPipeCell).join(' | ')} |`).join('\n');
  const description = linked(table.description);
  const written = links.size > 0 ? Object.fromEntries(links) : undefined;
  vault.compose(page, { sixwatch: 'table', name: table.name, written }, [description, grid]);
}
