import Papa from 'papaparse';
import { parse } from 'yaml';
import { z } from 'zod';
import { EXTRA_COLUMNS, fromPipeCell, LONE_COLUMN } from '../../shared/table-files.ts';
import { wordEntry } from '../../shared/table-markup.ts';
import { MOST_COLUMNS } from '../../shared/tables.ts';
import { decodeText } from './decode.ts';
import { stemOf } from './file-names.ts';
import { cellText } from './markup.ts';
import type { ImportedRow, ImportedTable } from './tables/imported.ts';
import { checkLimit, MOST } from './tables/limits.ts';

type Grid = { name: string; description: string; rows: string[][] };

const Properties = z.object({
  sixwatch: z.literal('table'),
  name: z.string(),
  written: z.record(z.string().startsWith('[['), z.string()).default({}),
});
const EXTRAS: string[] = Object.values(EXTRA_COLUMNS);
const RANGE = /^(?:any|(-?\d{1,10})(?:(\+)|( or less)|[–-](-?\d{1,10}))?)$/;

/**
 * A table that Sixwatch exported, as Markdown or CSV, which is read with no guessing. Null for any other file, and for
 * one that has since been changed out of shape: the general reader takes those.
 */
export function readExportedTable({ name: file, bytes }: { name: string; bytes: Uint8Array }): ImportedTable | null {
  const text = decodeText(bytes) ?? '';
  const grid = gridOfNote(text) ?? gridOfSheet(text, file);
  const [[dice = '', ...headings] = [], ...body] = grid?.rows ?? [];
  const width = headings.findLastIndex((heading) => !EXTRAS.includes(heading)) + 1;
  checkLimit('The table', body.length, MOST.rows, 'row');
  checkLimit('The table', width, MOST_COLUMNS, 'result column');
  const rows = body.flatMap((cells) => rowOf(cells, headings, width) ?? []);
  if (!grid || width === 0 || rows.length === 0 || rows.length < body.length) return null;
  return {
    name: grid.name,
    dice: dice.replace(/^dice: /, ''),
    inferred: false,
    file,
    description: grid.description,
    columns: width === 1 && headings[0] === LONE_COLUMN ? [] : headings.slice(0, width),
    replacement: !headings.includes(EXTRA_COLUMNS.allOnce),
    doubtful: false,
    warnings: [],
    rows,
  };
}

function rowOf([range = '', ...all]: string[], headings: string[], width: number): ImportedRow | null {
  const found = RANGE.exec(range.replaceAll('−', '-'));
  if (!found || all.slice(headings.length).some(Boolean)) return null;
  const [, low, orMore, orLess, high = low] = found;
  const under = (heading: string): string => all[headings.lastIndexOf(heading)] ?? '';
  const cells = Array.from({ length: width }, (_, at) => all[at] ?? '');
  const [first, parts] = [under(EXTRA_COLUMNS.first), under(EXTRA_COLUMNS.parts)];
  return {
    min: low === undefined || orLess ? null : Number(low),
    max: high === undefined || orMore ? null : Number(high),
    cells,
    text: cells.map(wordEntry).filter(Boolean).join('; '),
    ...(first && { first }),
    ...(parts && { parts: parts.split(/ *; */) }),
    ...(/^[yxt1]/i.test(under(EXTRA_COLUMNS.once) + under(EXTRA_COLUMNS.allOnce)) && { once: true }),
  };
}

function gridOfNote(text: string): Grid | null {
  const [top = '', front = ''] = /^---\n([^]*?)\n---\n/.exec(text) ?? [];
  const properties = front.length <= MOST.characters && /^sixwatch:/m.test(front) ? propertiesOf(front) : null;
  if (!properties) return null;
  const lines = text.slice(top.length).trim().split('\n');
  const start = lines.findLastIndex((line) => !line.startsWith('|')) + 1;
  const pointed = Object.keys(properties.written).sort((a, b) => b.length - a.length);
  const anyPointed = new RegExp(pointed.map((link) => RegExp.escape(link)).join('|') || '(?!)', 'g');
  const restored = (cell: string): string => cell.replace(anyPointed, (link) => properties.written[link] ?? link);
  const cellsOf = (line: string): string[] =>
    line
      .trim()
      .split(/(?<!\\)\|/)
      .slice(1, -1);
  return {
    name: properties.name,
    description: restored(lines.slice(0, start).join('\n').replace(/^# .*/, '').trim()),
    rows: lines
      .slice(start)
      .toSpliced(1, 1)
      .map((line) => cellsOf(line).map((cell) => restored(fromPipeCell(cell.trim())))),
  };
}

function propertiesOf(yaml: string): z.output<typeof Properties> | null {
  try {
    return Properties.parse(parse(yaml, { logLevel: 'error', uniqueKeys: false }));
  } catch {
    return null;
  }
}

function gridOfSheet(text: string, file: string): Grid | null {
  const delimiter = /\(first time\)"?([,;\t])"?\(when\)/.exec(text)?.[1];
  if (!delimiter) return null;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const rows = data.map((cells) => cells.map(cellText));
  const start = rows.findIndex((cells) => cells.includes(EXTRA_COLUMNS.first) && cells.includes(EXTRA_COLUMNS.parts));
  if (start < 0 || errors.length > 0) return null;
  const [name, ...description] = rows.slice(0, start).map(([cell = '']) => cell);
  return { name: name || stemOf(file), description: description.join('\n'), rows: rows.slice(start) };
}
