import { Refusal } from '../../../shared/failure.ts';
import { counted } from '../../../shared/words.ts';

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
