import { Refusal } from '../../shared/failure.ts';
import { tidyText } from './decode.ts';
import { sectionsOf, type Block } from './tables/blocks.ts';
import { readCells } from './tables/cells.ts';
import { finish, joinContinued, type Draft, type Found, type ImportedTable } from './tables/draft.ts';
import { readBullets, readPlainLines } from './tables/lists.ts';
import { readNumbered } from './tables/numbered.ts';
import { counted } from './wording.ts';

export type { ImportedTable };

const MOST_CHARACTERS = 1_000_000;
const MOST_LINES = 20_000;
const LONGEST_LINE = 10_000;

export function readPastedTables(text: string): ImportedTable[] {
  const lines = linesOf(text);
  // Each reading is tried only where those before it find nothing, or any paragraph would be a table.
  for (const readText of [readLists, readPlainLines]) {
    for (const fences of ['skip', 'read'] as const) {
      const drafts = draftsOf(sectionsOf(lines, fences), readText);
      if (drafts.length > 0) return joinContinued(drafts).map(finish);
    }
  }
  throw new Refusal(
    'unreadable',
    'No table was found in this text. Paste at least two rows, each on a line of its own, such as “1–3 Wolves” and “4–6 Bandits”.',
  );
}

function linesOf(pasted: string): string[] {
  const tooLong = (what: string): Refusal => new Refusal('unreadable', `This text is too long: paste ${what} at most.`);
  if (pasted.length > MOST_CHARACTERS) throw tooLong(counted(MOST_CHARACTERS, 'character'));
  const text = tidyText(pasted);
  if (text.trim() === '') throw new Refusal('unreadable', 'There is no text to read a table from.');
  const format = otherFormat(text);
  if (format) throw new Refusal('unreadable', `This is ${format}, which is not read yet. Paste numbered rows instead.`);

  const lines = text.split('\n');
  if (lines.length > MOST_LINES) throw tooLong(counted(MOST_LINES, 'line'));
  const long = lines.findIndex((line) => line.length > LONGEST_LINE) + 1;
  if (long > 0) {
    throw new Refusal('unreadable', `Line ${long} has more than ${counted(LONGEST_LINE, 'character')}.`, {
      line: long,
    });
  }
  return lines;
}

/** These would otherwise be misread without a word: Hex Describe's numbers are weights. */
function otherFormat(text: string): string | null {
  if (/^\s*(?:\[\s*)?\{\s*"/.test(text)) return text.includes('"results"') ? 'a Foundry table' : 'JSON';
  return /^;\S.*\n\d+,/m.test(text) ? 'a Hex Describe file' : null;
}

function readLists(lines: string[]): Found {
  const numbered = readNumbered(lines);
  const bullets = readBullets(numbered.rest);
  return { drafts: [...numbered.drafts, ...bullets.drafts], rest: bullets.rest };
}

function draftsOf(sections: Block[][], readText: (lines: string[]) => Found): Draft[] {
  const drafts: Draft[] = [];
  const beforeAny: string[] = [];
  for (const blocks of sections) {
    let unused: string[] = [];
    for (const block of blocks) {
      const found = block.kind === 'text' ? readText([...unused, ...block.lines]) : readCells(block, unused);
      drafts.push(...found.drafts);
      unused = found.rest;
    }
    (drafts.at(-1)?.dropped ?? beforeAny).push(...unused);
  }
  drafts[0]?.dropped.unshift(...beforeAny);
  return drafts;
}
