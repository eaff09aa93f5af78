import { counted } from '../../../shared/words.ts';
import { listed, quoted } from '../wording.ts';
import { backwardWarnings, endsOf, rangelessWarning, type Draft, type DraftRow } from './draft.ts';
import { isResultHeading, nameOf, readHeading } from './heading.ts';
import { noteKeys, tableKey, type Inlines } from './inline.ts';
import { follows, rangeAfter, type Range } from './range.ts';
import type { Reading } from './reading.ts';
import { diceForCount, diceForRanges } from './table-dice.ts';

type Row = { range: Range; text: string };

/** Settles a draft's name, die, columns and description. */
export function finish(draft: Draft, inlines: Inlines, file: string | undefined): Reading {
  const heading = readHeading(draft.above, draft.header);
  const written = rangedRows(draft.rows);
  const isCounted = written.length === 0 || (isAllOnes(written) && !draft.weighted);
  const stated = draft.weighted ? null : heading.dice;

  const counting = isCounted ? diceForCount(stated, draft.rows.length) : null;
  const rows = counting ? draft.rows.map(({ text }, at) => ({ range: counting.rangeAt(at), text })) : written;
  const ranges = rows.map(({ range }) => range);
  const { dice, warnings } = counting ?? diceForRanges(stated, ranges, [...heading.description, ...heading.unused]);
  const notes = (isCounted ? [] : draft.rows.filter(({ range }) => range === null)).map(({ label = '', text }) =>
    cellsOf(`${label}\t${text}`, false).join(''),
  );
  const columns = draft.columns ?? steadyColumns(rows, heading.columns);
  const isWide = columns.length > 1;
  const caption = draft.caption?.slice(2) ?? '';
  const title = inlines.withoutRollers(heading.name).trim();
  // A header such as “Result” says less than a block id or the section's heading.
  const isVague = !draft.header?.part && !draft.above.includes(draft.caption ?? '#') && isResultHeading(title);
  const names = [isVague ? '' : title, draft.ids[0], inlines.withoutRollers(nameOf(caption)).trim(), title];
  const name = draft.name ?? names.find(Boolean) ?? '';
  const rollHeader = inlines.pieces(draft.header?.roll ?? '');
  const isUnreadable = rollHeader.some((piece) => typeof piece !== 'string' && piece.kind === 'plain');
  const faulty = heading.faulty ?? (isUnreadable ? draft.header?.roll : null);
  const isProse = (line: string): boolean => !inlines.hasRoller(line);
  const displaced = draft.name !== undefined && title !== draft.header?.result ? [title] : [];
  const description = [...displaced, ...heading.description.filter(isProse), ...notes];
  const places = [...draft.ids.map((id) => `^${id}`), `#${caption}`, ''];
  return {
    name,
    dice,
    inferred: !stated,
    description: inlines
      .words(description.join('\n'))
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    columns: isWide ? columns.map((column) => inlines.withoutRollers(column)) : [],
    replacement: true,
    doubtful: written.length === 0 && !stated && draft.ids.length === 0 && (isWide || draft.inNote === true),
    keys: [...places.flatMap((place) => noteKeys(file, place)), tableKey(name)],
    rows: rows.flatMap(({ range, text }) =>
      endsOf(range).map((ends) => ({ ...ends, cells: cellsOf(text, isWide).map((cell) => inlines.pieces(cell)) })),
    ),
    warnings: [
      ...(faulty ? [`The dice in ${quoted(faulty)} cannot be read.`] : []),
      ...warnings,
      ...new Set(draft.warnings),
      ...(isCounted && isWide && !draft.header && !draft.inNote
        ? ['The first row was read as results, not as headings.']
        : []),
      ...backwardWarnings(ranges),
      ...notes.map(rangelessWarning),
      ...droppedWarnings([...heading.unused, ...draft.dropped].filter(isProse)),
    ].map((warning) => inlines.words(warning)),
  };
}

function cellsOf(text: string, apart: boolean): string[] {
  const cells = text.split('\t').map((cell) => cell.replace(/ +/g, ' ').trim());
  return apart ? cells : [cells.filter(Boolean).join('; ')];
}

/** In running text, tabs part columns only if every row has as many. */
function steadyColumns(rows: Row[], headings: string[]): string[] {
  const [width = 1, ...others] = new Set(rows.map(({ text }) => text.split('\t').length));
  return others.length > 0 ? [] : Array.from({ length: width }, (_, at) => headings[at]?.trim() ?? '');
}

function rangedRows(rows: DraftRow[]): Row[] {
  const ranged: Row[] = [];
  for (const { range, text } of rows) {
    if (range) ranged.push({ range: rangeAfter(ranged.at(-1)?.range, range), text });
  }
  // A table printed from the top down opens with its `00`.
  const [first, second] = ranged;
  if (first && second && follows(second.range, first.range)) first.range = rangeAfter(second.range, first.range);
  return ranged;
}

/** Markdown numbers such a list itself. */
function isAllOnes(rows: Row[]): boolean {
  return rows.length > 1 && rows.every(({ range }) => range.low === 1 && range.high === 1);
}

function droppedWarnings(lines: string[]): string[] {
  const shown = lines.filter((line) => line.trim() !== '').map((line) => quoted(line.replace(/^# /, '')));
  return shown.length === 0 ? [] : [`Left out ${counted(shown.length, 'line')} that no row holds: ${listed(shown)}.`];
}
