import { MOST_COLUMNS, rangeWords } from '../../../shared/tables.ts';
import { folded } from '../../../shared/words.ts';
import { stemOf } from '../file-names.ts';
import { listed, quoted } from '../wording.ts';
import type { ImportedTable } from './imported.ts';
import { checkLimit, MOST } from './limits.ts';
import { circlesOf, Linker } from './links.ts';
import { everyPiece, type Reading } from './reading.ts';
import { markupOf, wordsOf } from './writing.ts';

/** Makes one import of the tables of all its files: each with a name of its own, by which the links then go. */
export function settle(found: Reading[]): ImportedTable[] {
  checkTotals(found);
  const readings = toldApart(found);
  const linker = new Linker(readings);
  const circles = circlesOf(readings, linker);
  return readings.map((reading) => written(reading, linker, circles.get(reading)));
}

export function checkTotals(tables: { rows: unknown[] }[]): void {
  const rowsInAll = tables.reduce((sum, { rows }) => sum + rows.length, 0);
  checkLimit('This import', tables.length, MOST.tables, 'table');
  checkLimit('This import', rowsInAll, MOST.rowsInAll, 'row');
}

export function checkSize({ name, rows, columns }: Reading): void {
  const subject = name ? `The table ${quoted(name)}` : 'The table';
  checkLimit(subject, rows.length, MOST.rows, 'row');
  checkLimit(subject, columns.length, MOST_COLUMNS, 'result column');
  for (const cell of rows.flatMap(({ cells }) => cells)) {
    checkLimit(`A row of ${quoted(name)}`, markupOf(cell, (link) => link).length, MOST.cellLength, 'character');
  }
}

/** Namesakes from different files take the file's name, or else its folder's; any others are numbered. */
function toldApart(readings: Reading[]): Reading[] {
  const nameOf = ({ name, file }: Reading): string =>
    shortened(name || stemOf(file ?? '')) || (readings.length > 1 ? 'Table' : '');
  const namesakes = Map.groupBy(readings, (reading) => folded(nameOf(reading)));
  const spreadOver = new Set(
    [...namesakes].flatMap(([name, same]) => (same.some(({ file }) => file !== same[0]?.file) ? name : [])),
  );
  const taken = new Set<string>();
  return readings.map((reading) => {
    const own = nameOf(reading);
    const places = [stemOf(reading.file ?? ''), reading.file?.split(/[\\/]/).at(-2)];
    const place = spreadOver.has(folded(own)) && places.find((one) => one && folded(one) !== folded(own));
    const base = place ? shortened(`${own} (${place})`) : own;
    const isFree = (name: string): boolean =>
      !taken.has(folded(name)) && (name === own || !namesakes.has(folded(name)));
    let name = base;
    for (let number = 2; !isFree(name); number++) name = `${base} (${number})`;
    taken.add(folded(name));
    const isRenamed = name !== own && reading.name !== '';
    const warnings = isRenamed ? [`Another table is called ${quoted(own)}, so this one is ${quoted(name)}.`] : [];
    return { ...reading, name, columns: reading.columns.map(shortened), warnings: [...reading.warnings, ...warnings] };
  });
}

function shortened(name: string): string {
  return name.replace(/\s+/g, ' ').slice(0, MOST.nameLength).toWellFormed().trim();
}

function written(reading: Reading, linker: Linker, circle: string | undefined): ImportedTable {
  const { name, dice, inferred, file, description, columns, replacement, doubtful } = reading;
  const aim = linker.aimFrom(reading);
  const faults: { fault: string; row: string }[] = [];
  const rows = reading.rows.map(({ cells, ...row }) => {
    const words = cells.map((cell) => wordsOf(cell, aim).trim()).filter(Boolean);
    if (words.length === 0) faults.push({ fault: 'There is no text for', row: rangeWords(row) });
    for (const piece of everyPiece(cells.flat())) {
      if (typeof piece === 'string') continue;
      const fault = piece.kind === 'link' ? linker.faultOf(piece, reading) : piece.kind === 'plain' && piece.warning;
      if (fault) faults.push({ fault: `${fault}, in row`, row: rangeWords(row) });
    }
    return { ...row, cells: cells.map((cell) => markupOf(cell, aim).trim()), text: words.join('; ') };
  });
  const rowWarnings = [...Map.groupBy(faults, ({ fault }) => fault)].map(
    ([fault, same]) => `${fault} ${listed([...new Set(same.map(({ row }) => row))])}.`,
  );
  return {
    name,
    dice,
    inferred,
    ...(file === undefined ? {} : { file }),
    description: description.slice(0, MOST.cellLength).toWellFormed(),
    columns,
    replacement,
    doubtful,
    warnings: [
      ...reading.warnings,
      ...(description.length > MOST.cellLength ? ['The description is too long, and its end was left out.'] : []),
      ...rowWarnings,
      ...(circle ? [circle] : []),
    ],
    rows,
  };
}
