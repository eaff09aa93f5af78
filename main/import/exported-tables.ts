import Papa from 'papaparse';
import { parse } from 'yaml';
import { z } from 'zod';
import { Refusal } from '../../shared/failure.ts';
import { EXTRA_COLUMNS, fromPipeCell, LONE_COLUMN } from '../../shared/table-files.ts';
import { wordEntry } from '../../shared/table-markup.ts';
import { BY_DAY, BY_NIGHT, MOST_COLUMNS } from '../../shared/tables.ts';
import { folded } from '../../shared/words.ts';
import { whyNotDice } from '../dice/index.ts';
import { decodeText } from './decode.ts';
import { isNamedSheet, stemOf } from './file-names.ts';
import { cellText } from './markup.ts';
import { restoredDate } from './tables/cells.ts';
import { sideBySide, withOneRangeColumn, type Column } from './tables/columns.ts';
import { backwardWarnings, endsOf, rangelessWarning, rowName } from './tables/draft.ts';
import { isRollHeading, isWeightHeading } from './tables/heading.ts';
import type { ImportedRow, ImportedTable } from './tables/imported.ts';
import { checkLimit, MOST, withinLimits } from './tables/limits.ts';
import { rangeAfter, wholeRange, type Range } from './tables/range.ts';
import { plainCell } from './tables/sheet.ts';
import { dateAsRange } from './tables/spreadsheet-dates.ts';
import { diceForCount, diceForRanges, diceIn } from './tables/table-dice.ts';
import { listed, quoted } from './wording.ts';

type Grid = { name: string; description: string; rows: string[][] };

/** A range of null is `any`. */
type Ranged = { range: Range | null; cells: string[] };
type Numbered = Pick<ImportedTable, 'dice' | 'inferred' | 'warnings'> & { ranged: Ranged[]; rangeless: string[][] };

const Properties = z.object({
  sixwatch: z.literal('table'),
  name: z.string(),
  written: z.record(z.string().startsWith('[['), z.string()).default({}),
});
const EXTRAS: string[] = Object.values(EXTRA_COLUMNS);
const RANGE = /^(0|-?[1-9]\d{0,9})(?:(\+)|( or less)|[–-](-?\d{1,10}))?$/;
const PART_OF_DAY =
  /^(?:(?:early |late |pre-)?(?:dawn|morning|midday|noon|afternoon|dusk|evening|night|midnight)|\w+ watch|watch \d+|\d\d?:\d\d)$/i;
const MARK = /^(?:y|yes|x|true|1|n|no|false|0|\P{L})?$/iu;

/**
 * A table that Sixwatch exported, as Markdown or CSV, which may since have been edited. Its text is taken as it stands.
 * Null for any other file: the general reader takes those. `watches` are the parts of the campaign's day.
 */
export function readExportedTable(
  { name, bytes }: { name: string; bytes: Uint8Array },
  watches: string[],
): ImportedTable | null {
  return readExportedText(decodeText(bytes) ?? '', name, watches);
}

/** Pasted text has no `file`. */
export function readExportedText(text: string, file: string | undefined, watches: string[]): ImportedTable | null {
  const note = gridOfNote(text);
  const grid = note ?? gridOfSheet(text, file ?? '');
  const [headings = [], ...body] = grid?.rows ?? [];
  if (!grid || body.length === 0) return null;
  checkLimit('The table', body.length, MOST.rows, 'row');
  const width = body.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), headings.length);
  checkLimit('A row', width, MOST.sourceColumns, 'column');

  // Of two such headings, the first is the GM's own.
  const settings = EXTRAS.map((heading) => headings.lastIndexOf(heading));
  const lastSetting = Math.max(...settings);
  const isPadding = (at: number): boolean =>
    lastSetting >= 0 && at > lastSetting && !grid.rows.some((cells) => cells[at]);
  const others = Array.from({ length: width }, (_, at) => at).filter((at) => !settings.includes(at) && !isPadding(at));
  const rollAt = rollColumn(headings, body, others);
  const results = others.filter((at) => at !== rollAt);
  if (
    !note &&
    (isLaidOtherwise(headings, body, rollAt, others) ||
      isStacked(headings, body, rollAt) ||
      holdsProse(headings, body, watches))
  )
    return null;
  checkLimit('The table', results.length, MOST_COLUMNS, 'result column');
  const { dice, inferred, warnings, ranged, rangeless } = numbered(headings[rollAt] ?? '', body, rollAt);
  if (results.length === 0) return null;

  const notes = rangeless.map((cells) => cells.filter(Boolean).join('; '));
  const spilt = ranged.filter(({ cells }) => cells.slice(headings.length).some(Boolean));
  const spiltNames = listed(spilt.map(({ range }) => (range ? rowName(range) : 'any')));
  const columns = results.map((at) => headings[at] ?? '');
  const table = {
    name: grid.name,
    dice,
    inferred,
    file,
    description: [grid.description, ...notes].filter(Boolean).join('\n'),
    columns: columns.length === 1 && columns[0] === LONE_COLUMN ? [] : columns,
    replacement: !headings.includes(EXTRA_COLUMNS.allOnce),
    doubtful: false,
    warnings: [
      ...warnings,
      ...notes.map(rangelessWarning),
      ...(spilt.length > 0 ? [`Row ${spiltNames} has more cells than the table has headings.`] : []),
    ],
    rows: ranged.flatMap(({ range, cells }) => {
      const row = rowOf(cells, headings, results);
      return (range ? endsOf(range) : [{ min: null, max: null }]).map((ends) => ({ ...ends, ...row }));
    }),
  };
  // Here, a refusal leaves out this file alone.
  withinLimits(table);
  return table;
}

const diceOf = (heading: string): string => heading.replace(/^dice: /, '');

/** The first of the places, unless a column has been put before the rolls. -1 where the rolls have been taken out. */
function rollColumn(headings: string[], body: string[][], places: number[]): number {
  const hasRanges = (at: number): boolean => body.some((cells) => cells[at] === 'any' || rangeOf(cells[at] ?? ''));
  const [first = -1] = places;
  const heading = headings[first] ?? '';
  if (!whyNotDice(diceOf(heading)) || isRollHeading(heading)) return first;
  return places.find((at) => isRollHeading(headings[at] ?? '') && hasRanges(at)) ?? (hasRanges(first) ? first : -1);
}

/** With weights, with ranges in two columns, or as tables side by side. */
function isLaidOtherwise(headings: string[], body: string[][], rollAt: number, places: number[]): boolean {
  const roll = headings[rollAt] ?? '';
  // An export's own results may be numbers, under any heading.
  if (!whyNotDice(diceOf(roll)) && isHeadedAsExport(headings)) return false;
  const columns = places.map((at): Column => ({
    heading: headings[at] ?? '',
    cells: body.map((cells) => plainCell(cells[at] ?? '')),
  }));
  if (!isRollHeading(roll) && columns.some(({ heading }) => isWeightHeading(heading))) return true;
  return (
    rollAt === places[0] && (withOneRangeColumn(columns).length < columns.length || sideBySide(columns).length > 1)
  );
}

const isHeadedAsExport = (headings: string[]): boolean =>
  headings.includes(EXTRA_COLUMNS.first) && headings.includes(EXTRA_COLUMNS.parts);

/** Another table begins at a second header, or at a title after which the rolls start again, as an export's may by night. */
function isStacked(headings: string[], body: string[][], rollAt: number): boolean {
  const rolls = body.map((cells) => plainCell(cells[rollAt] ?? ''));
  const lowest = rangeOf(rolls[0] ?? '')?.low ?? -Infinity;
  const partsAt = isHeadedAsExport(headings) ? headings.lastIndexOf(EXTRA_COLUMNS.parts) : -1;
  const goesByTime = body.some((cells) => cells[partsAt]);
  return body.some((cells, at) => {
    const roll = rolls[at] ?? '';
    if (roll === 'any' || rangeOf(roll) || dateAsRange(roll)) return false;
    if (isRollHeading(roll) || cells.some((cell) => EXTRAS.includes(cell))) return true;
    return roll !== '' && !goesByTime && (rangeOf(rolls[at + 1] ?? '')?.low ?? Infinity) <= lowest;
  });
}

/** The GM's own table may have a heading such as (when). Its words, taken for settings, would be lost or bar their rows. */
function holdsProse(headings: string[], body: string[][], watches: string[]): boolean {
  if (isHeadedAsExport(headings)) return false;
  const under = (heading: string): string[] => {
    const at = headings.lastIndexOf(heading);
    return body.map((cells) => cells[at] ?? '');
  };
  const isPart = (part: string): boolean =>
    part === BY_DAY ||
    part === BY_NIGHT ||
    PART_OF_DAY.test(part) ||
    watches.some((watch) => folded(watch) === folded(part));
  return (
    !under(EXTRA_COLUMNS.parts).flatMap(partsIn).every(isPart) ||
    !under(EXTRA_COLUMNS.once).every((cell) => MARK.test(cell)) ||
    under(EXTRA_COLUMNS.brings).some(Boolean)
  );
}

const partsIn = (cell: string): string[] => cell.split(/ *; */).filter(Boolean);

/** As Sixwatch writes it, or else as the GM or a spreadsheet may. */
function rangeOf(cell: string): Range | null {
  const [, low, orMore, orLess, high = low] = RANGE.exec(cell.replaceAll('−', '-')) ?? [];
  const range = { low: Number(low), high: Number(high) };
  if (low === undefined || range.high < range.low) return wholeRange(cell);
  if (orMore) return { ...range, open: 'above' };
  return orLess ? { ...range, open: 'below' } : range;
}

function numbered(heading: string, body: string[][], rollAt: number): Numbered {
  const ranged: Ranged[] = [];
  const rangeless: string[][] = [];
  const warnings: string[] = [];
  const rolls = body.map((cells) => plainCell(cells[rollAt] ?? ''));
  for (const [at, cells] of body.entries()) {
    const cell = rolls[at] ?? '';
    const range = dateAsRange(cell) ? restoredDate(rolls, at, warnings) : rangeOf(cell);
    if (range) ranged.push({ range: rangeAfter(ranged.at(-1)?.range ?? undefined, range), cells });
    else if (cell === 'any') ranged.push({ range: null, cells });
    else rangeless.push(cells);
  }

  const isDice = !whyNotDice(diceOf(heading));
  const stated = diceIn(heading);
  const inferred = !isDice && !stated;
  const ranges = ranged.flatMap(({ range }) => range ?? []);
  if (ranged.length === 0) {
    const { rangeAt, ...choice } = diceForCount(stated, body.length);
    return { ...choice, inferred, ranged: body.map((cells, at) => ({ range: rangeAt(at), cells })), rangeless: [] };
  }
  const choice = isDice
    ? { dice: diceOf(heading), warnings: [] }
    : diceForRanges(stated, ranges.length > 0 ? ranges : [{ low: 1, high: 1 }], []);
  const fault = whyNotDice(choice.dice);
  if (fault) throw new Refusal('unreadable', `No die is given, and none fits the rows. ${fault}`);
  if (stated && !isDice) warnings.push(`The heading ${quoted(heading)} was read as ${stated.notation}.`);
  warnings.push(...choice.warnings, ...backwardWarnings(ranges));
  return { dice: choice.dice, inferred, warnings, ranged, rangeless };
}

/** A setting is left out only where the file has no column for it: an empty cell clears it. */
function rowOf(all: string[], headings: string[], results: number[]): Omit<ImportedRow, 'min' | 'max'> {
  const under = (heading: string): string | undefined =>
    headings.includes(heading) ? (all[headings.lastIndexOf(heading)] ?? '') : undefined;
  const cells = results.map((at) => all[at] ?? '');
  const [first, parts] = [under(EXTRA_COLUMNS.first), under(EXTRA_COLUMNS.parts)];
  const marks = [under(EXTRA_COLUMNS.once), under(EXTRA_COLUMNS.allOnce)].filter((mark) => mark !== undefined);
  return {
    cells,
    text: cells.map(wordEntry).filter(Boolean).join('; '),
    ...(first !== undefined && { first }),
    ...(parts !== undefined && { parts: partsIn(parts) }),
    ...(marks.length > 0 && { once: marks.some((mark) => /^[yxt1]/i.test(mark)) }),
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
  if (!EXTRAS.some((heading) => text.includes(heading))) return null;
  for (const delimiter of [',', ';', '\t']) {
    const grid = gridCutAt(text, file, delimiter);
    if (grid) return grid;
  }
  return null;
}

function gridCutAt(text: string, file: string, delimiter: string): Grid | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const rows = data.map((cells) => cells.map(cellText));
  // One such word alone may as well be a cell of somebody else's table.
  const start = rows.findIndex(([first = '', ...rest]) => {
    const count = EXTRAS.filter((heading) => first === heading || rest.includes(heading)).length;
    return count > 1 || (count === 1 && isNamedSheet(file) && isRollHeading(first));
  });
  if (start < 0 || errors.length > 0) return null;
  const above = rows.slice(0, start);
  // Those are the rows of another table.
  if (above.some(([first = '', ...rest]) => rangeOf(first) && rest.some(Boolean))) return null;
  const [name, ...description] = above.map(([cell = '']) => cell);
  return { name: name || stemOf(file), description: description.join('\n'), rows: rows.slice(start) };
}
