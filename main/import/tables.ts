import { Refusal } from '../../shared/failure.ts';
import { counted } from '../../shared/words.ts';
import { decodeText, tidyText } from './decode.ts';
import { readExportedTable, readExportedText } from './exported-tables.ts';
import { isJson } from './tables/foundry-documents.ts';
import { readFoundry } from './tables/foundry.ts';
import { isHexDescribe, readHexDescribe } from './tables/hex-describe.ts';
import type { ImportedTable } from './tables/imported.ts';
import { checkedLines, checkLimit, MOST } from './tables/limits.ts';
import { binaryFault, textFault } from './tables/other-files.ts';
import type { FileReading, Reading } from './tables/reading.ts';
import { checkSize, checkTotals, settle } from './tables/settle.ts';
import { readText } from './tables/text.ts';
import { listed, quoted } from './wording.ts';

export type { ImportedTable };

type File = { name: string; bytes: Uint8Array };

const NO_TABLE =
  'No table was found in this text. A table has at least two rows, each on a line of its own, such as “1–3 Wolves” and “4–6 Bandits”.';

/** A file's name may have its folders before it. Of several files, one that cannot be read is left out with a warning. */
export function readTables(files: File[], watches: string[] = []): { tables: ImportedTable[]; warnings: string[] } {
  checkLimit('This import', files.length, MOST.files, 'file');
  checkMegabytes(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
  const isAlone = files.length === 1;
  const readings: Reading[] = [];
  const warnings: string[] = [];
  const without: string[] = [];
  const exported: ImportedTable[] = [];
  for (const { name, bytes } of files) {
    try {
      const own = readExportedTable({ name, bytes }, watches);
      if (own) {
        exported.push(own);
        continue;
      }
      const read = readFile({ name, bytes }, isAlone);
      if (read.readings.length === 0) without.push(quoted(name));
      for (const reading of read.readings) readings.push({ ...reading, file: name });
      warnings.push(...read.warnings.map((warning) => (isAlone ? warning : `${name}: ${warning}`)));
    } catch (error) {
      if (isAlone || !(error instanceof Refusal)) throw error;
      warnings.push(`${quoted(name)} was left out. ${error.message}`);
    }
  }
  if (readings.length + exported.length === 0) {
    const cause = isAlone ? NO_TABLE : `No table was found in ${counted(files.length, 'file')}.`;
    throw new Refusal('unreadable', [cause, ...warnings.slice(0, 3)].join(' '));
  }
  if (without.length > 0) warnings.push(`No table was found in ${listed(without)}.`);
  checkTotals([...exported, ...readings]);
  return { tables: [...exported, ...settle(readings)], warnings };
}

/** What is amiss with the text as a whole is told with its first table. */
export function readPastedTables(text: string, watches: string[] = []): ImportedTable[] {
  checkMegabytes(text.length);
  const pasted = tidyText(text).toWellFormed();
  const own = readExportedText(unfenced(pasted), undefined, watches);
  if (own && !holdsSeveral(pasted)) {
    checkTotals([own]);
    return [own];
  }
  const { readings, warnings } = readAny(pasted, undefined, true);
  if (readings.length === 0) throw new Refusal('unreadable', NO_TABLE);
  return settle(readings).map((table, at) =>
    at > 0 ? table : { ...table, warnings: [...warnings, ...table.warnings] },
  );
}

/** An export is one table, and its reader would take any other for its name or description. */
function holdsSeveral(text: string): boolean {
  try {
    return readAny(text, undefined, true).readings.length > 1;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function checkMegabytes(bytes: number): void {
  checkLimit('This import', bytes / 2 ** 20, MOST.megabytes, 'megabyte');
}

function readFile({ name, bytes }: File, isAlone: boolean): FileReading {
  const fault = binaryFault(name, bytes);
  if (fault) throw new Refusal('unreadable', fault);
  const text = decodeText(bytes);
  if (text === null && isAlone) throw new Refusal('unreadable', 'This file is not text, so it holds no table.');
  if (!text?.trim() && !isAlone) return { readings: [], warnings: [] };
  const { readings, warnings } = readAny(text ?? '', name, isAlone);
  const garbled = text?.split('\n').findIndex((line) => line.includes('\ufffd')) ?? -1;
  const mixed = `Some letters could not be decoded, first on line ${garbled + 1}. Save the file as UTF-8.`;
  return { readings, warnings: garbled < 0 ? warnings : [mixed, ...warnings] };
}

/** A copy from a chat or a web page may bring its code fence. */
function unfenced(text: string): string {
  return /^```\w*\n((?:(?!```)[^])*)```$/.exec(text.length > MOST.characters ? '' : text.trim())?.[1] ?? text;
}

function readAny(written: string, file: string | undefined, isAlone: boolean): FileReading {
  const text = unfenced(written);
  const fault = text.trim() === '' ? 'There is no text to read a table from.' : textFault(text);
  if (fault) throw new Refusal('unreadable', fault);
  let read: FileReading;
  if (isJson(text)) read = readFoundry(text);
  else if (isHexDescribe(text)) read = readHexDescribe(checkedLines(text));
  else read = { readings: readText(checkedLines(text), file, isAlone), warnings: [] };
  read.readings.forEach(checkSize);
  return read;
}
