import { z } from 'zod';
import { CorrectedTable } from '../../../shared/commands/table-import.ts';
import { Refusal } from '../../../shared/failure.ts';
import { counted } from '../../../shared/words.ts';
import type { ImportedTable } from './imported.ts';

export const MOST = {
  files: 10_000,
  megabytes: 64,
  tables: 5000,
  rowsInAll: 200_000,
  rows: 10_000,
  /** Of any text but Foundry's. */
  characters: 1_000_000,
  lines: 20_000,
  lineLength: 10_000,
  sourceColumns: 200,
  cellLength: 50_000,
  nameLength: 180,
  totalWeight: 1_000_000,
};

/** `subject` opens the sentence. */
export function checkLimit(subject: string, count: number, most: number, noun: string): void {
  if (count > most) throw new Refusal('unreadable', `${subject} has more than ${counted(most, noun)}.`);
}

/** Holds a table from a file to the limits that one from the window is held to, so that it can be edited. */
export function withinLimits({
  name,
  dice,
  description,
  columns,
  replacement,
  rows,
}: ImportedTable): z.output<typeof CorrectedTable> {
  const plain = rows.map(({ text: _text, ...row }) => row);
  const parsed = CorrectedTable.safeParse({
    name: name || 'Table',
    dice,
    description,
    columns,
    replacement,
    rows: plain,
  });
  if (parsed.success) return parsed.data;
  throw new Refusal('unreadable', `“${name.slice(0, 60)}” cannot be imported. ${z.prettifyError(parsed.error)}`);
}

export function checkedLines(text: string): string[] {
  checkLimit('The text', text.length, MOST.characters, 'character');
  const lines = text.split('\n');
  checkLimit('The text', lines.length, MOST.lines, 'line');
  const line = lines.findIndex(({ length }) => length > MOST.lineLength) + 1;
  if (line > 0) {
    throw new Refusal('unreadable', `Line ${line} has more than ${counted(MOST.lineLength, 'character')}.`, { line });
  }
  return lines;
}
