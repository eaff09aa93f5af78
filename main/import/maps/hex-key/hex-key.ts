import { sameCell } from '../../../../shared/grid.ts';
import type { Cell, Naming } from '../../../../shared/map.ts';
import { counted } from '../../../../shared/words.ts';
import { listed, quoted } from '../../wording.ts';
import { refuse, type ImportedMap, type MapFile } from '../format.ts';
import { Sketch } from '../sketch.ts';
import { featureOfName, meaningOfName, type NameMeaning } from '../terrain-names.ts';
import { valuesOf, type Column, type Role } from './columns.ts';
import { hexNumberReader, wholeNumber } from './numbers.ts';
import { readSheet, type Sheet } from './sheet.ts';

type Entry = { cell: Cell; fields: string[] };

export function readHexKey({ text, rowFirst = false }: MapFile): ImportedMap | null {
  // A note that holds a Text Mapper map may have a table of its hexes as well.
  const sheet = text === null || /^\s*[{<]/.test(text) || /[`~]{3} *text-mapper/i.test(text) ? null : readSheet(text);
  if (!sheet) return null;
  const { entries, style, warnings } = entriesOf(sheet);
  if (entries.length === 0)
    refuse(['This hex key has no row with a hex number, such as “0101” or “A1”.', ...warnings].join(' '));

  const sketch = new Sketch({ shape: 'hex-flat', shift: 'even' }, { style, ...(rowFirst && { swapped: true }) });
  const meanings = new Map<string, NameMeaning>();
  for (const { cell: written, fields } of entries) {
    const place = rowFirst ? { col: written.row, row: written.col } : written;
    const cell = sketch.at(place) ?? { ...place, terrain: '', features: [], label: '', source: '' };
    sketch.put(cell);
    sheet.columns.forEach(({ role, heading }, at) => {
      const value = withoutLinks(fields[at] ?? '');
      if (value === '') return;
      if (role === 'terrain' && cell.source === '') {
        const meaning = meanings.get(value) ?? meaningOfName(value);
        meanings.set(value, meaning);
        Object.assign(cell, {
          source: value,
          ground: value.toLowerCase(),
          terrain: meaning.terrain,
          features: [...meaning.features],
        });
      } else if (role === 'region') cell.region ??= value;
      else if (role === 'label') sketch.mark(cell, { label: value, feature: featureUnder(heading, value) });
      else if (role === 'notes' || role === 'secret') sketch.mark(cell, { note: value, hidden: role === 'secret' });
      else if (role === 'other') sketch.mark(cell, { note: heading ? `${heading}: ${value}` : value });
    });
    const beyond = fields.slice(sheet.columns.length).filter(Boolean);
    sketch.mark(cell, { note: withoutLinks(beyond.join(', ')) });
  }

  sketch.warnings.push(...warnings, ...sheetWarnings(sheet));
  if (style === 'number-letter' && !rowFirst) {
    sketch.warnings.push(
      'In a number such as “3B”, the letter was taken for the column. Swap columns and rows if it is the row.',
    );
  }
  return { ...sketch.finish('CSV hex key'), isKey: true };
}

/** A hex's number is trusted over its x and y. */
function entriesOf({ rows, start, columns, isHeaded }: Sheet): {
  entries: Entry[];
  style: Naming['style'];
  warnings: string[];
} {
  const [hex = -1, x = -1, y = -1] = (['hex', 'col', 'row'] as Role[]).map((role) =>
    columns.findIndex((column) => column.role === role),
  );
  const numberOf = hexNumberReader(valuesOf(rows.slice(start), hex));
  const headings = rows[start - 1]?.join();
  const entries: Entry[] = [];
  const skipped: string[] = [];
  const disputed: string[] = [];
  let style: Naming['style'] | undefined;
  rows.forEach((fields, at) => {
    if (at < start || fields.every((field) => /^[-:]*$/.test(field)) || fields.join() === headings) return;
    const number = numberOf(fields[hex] ?? '');
    const [col, row] = [wholeNumber(fields[x] ?? ''), wholeNumber(fields[y] ?? '')];
    const lettered = col === null && row !== null ? numberOf(`${fields[x]}${row}`) : null;
    const split = col !== null && row !== null ? { col, row, style: 'digits' as const } : lettered;
    const found = number ?? split;
    if (number && split && !sameCell(number, split)) disputed.push(`row ${at + 1} (${quoted(fields[hex] ?? '')})`);
    style ??= found?.style;
    if (found) return void entries.push({ cell: { col: found.col, row: found.row }, fields });
    // Under a merged or repeated number, a spreadsheet leaves the field empty.
    const above = entries.at(-1);
    const isCarriedOn = isHeaded && fields.length > 1 && [hex, x, y].every((column) => !fields[column]);
    if (above && isCarriedOn) entries.push({ cell: above.cell, fields });
    else skipped.push(`row ${at + 1} (${quoted(fields.filter(Boolean).join(', '))})`);
  });

  const warnings = [
    skipped.length > 0 &&
      `Skipped ${counted(skipped.length, 'row')} with no hex number that could be read: ${listed(skipped)}.`,
    disputed.length > 0 && `The hex number disagrees with x and y in ${listed(disputed)}. The number was trusted.`,
  ].filter((warning) => warning !== false);
  return { entries, style: style ?? 'digits', warnings };
}

function sheetWarnings({ rows, start, columns, isHeaded, openQuote }: Sheet): string[] {
  const credits = columns.filter(({ role }, at) => role === 'credit' && valuesOf(rows.slice(start), at).length > 0);
  const guesses = columns.flatMap(({ role }, at) =>
    role === 'other' ? [] : `${role === 'col' ? 'x' : role === 'row' ? 'y' : role} in column ${at + 1}`,
  );
  return [
    openQuote !== null &&
      `A quotation mark in row ${openQuote + 1} is not closed, so the file may be cut short, or rows may have run together.`,
    !isHeaded && `The sheet has no headings, so its columns were guessed: ${listed(guesses)}.`,
    credits.length > 0 && `Credits and links are left out: ${listed(credits.map(({ heading }) => quoted(heading)))}.`,
  ].filter((warning) => warning !== false);
}

/** A name alone says nothing of what stands there, but one in a column of features or settlements may. */
function featureUnder(heading: Column['heading'], label: string): string {
  if (/settlement|town/i.test(heading)) return featureOfName(label) || 'village';
  return /feature|landmark|site|poi/i.test(heading) ? featureOfName(label) || 'landmark' : '';
}

/** `[[0102]]` and `[[Old Fort]]` point to other hexes. */
function withoutLinks(text: string): string {
  return text.replace(/\[\[([^[\]]*)\]\]/g, '$1');
}
