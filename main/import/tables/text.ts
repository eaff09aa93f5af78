import { isNamedSheet, stemOf } from '../file-names.ts';
import { sectionsOf, type Block } from './blocks.ts';
import { readCells } from './cells.ts';
import { joinContinued, type Draft, type Found } from './draft.ts';
import { finish } from './finish.ts';
import { isCaption } from './heading.ts';
import { Inlines } from './inline.ts';
import { readBullets, readPlainLines } from './lists.ts';
import { readNumbered } from './numbered.ts';
import type { Reading } from './reading.ts';
import { sheetOf } from './sheet.ts';

const PIPE_RULE = /^[> ]*(?=.*\|)[|: ]*-[-|: ]*$/;
const NOTE_MARK = /^#{1,6} \S|^\^[\w-]+ *$|^```/;

/** Markdown, CSV, TSV or plain text. Among other files, a note of bare lines is prose, and not a table. */
export function readText(lines: string[], file: string | undefined, isAlone: boolean): Reading[] {
  const inlines = new Inlines(file);
  const isNamedNote = /\.(?:md|markdown)$/i.test(file ?? '');
  const isSurelyNote = isNamedNote || lines.some((line) => PIPE_RULE.test(line));
  const isNote = isSurelyNote || (!isNamedSheet(file) && lines.some((line) => NOTE_MARK.test(line)));
  const text = inlines.hide(lines.join('\n'), isNote);
  const finished = (drafts: Draft[]): Reading[] => joinContinued(drafts).map((draft) => finish(draft, inlines, file));

  const sheet = isSurelyNote ? null : sheetOf(text, file);
  if (sheet && !sheet.stacked) {
    const { drafts } = readCells({ kind: 'cells', rows: sheet.rows, headed: false }, sheet.above);
    const named = drafts.length === 1 && file !== undefined ? { name: stemOf(file) } : {};
    const warned = drafts.map((draft) => ({ ...draft, ...named, warnings: [...sheet.warnings, ...draft.warnings] }));
    return finished(warned);
  }

  const tabbed = sheet?.rows.map((cells) => cells.join('\t').replaceAll('\n', ' ').trimEnd());
  const running = sheet && tabbed ? [...sheet.above, ...tabbed] : text.split('\n');
  const isStrict = isNote && !isAlone;
  // Each reading is tried only where those before it find nothing, or any paragraph would be a table.
  for (const readRunning of isStrict ? [readLists] : [readLists, readPlainLines]) {
    for (const fences of isStrict ? (['skip'] as const) : (['skip', 'read'] as const)) {
      const drafts = draftsOf(sectionsOf(running, fences), readRunning, isNote);
      if (drafts.length > 0) return finished(drafts);
    }
  }
  return [];
}

function readLists(lines: string[]): Found {
  const numbered = readNumbered(lines);
  const drafts: Draft[] = [];
  for (const draft of numbered.drafts) {
    const bullets = readBullets(draft.above);
    // Bullets straight under a table's title are notes on it.
    if (bullets.rest.some((line) => line.trim() !== ''))
      drafts.push(...bullets.drafts, { ...draft, above: bullets.rest });
    else drafts.push(draft);
  }
  const bullets = readBullets(numbered.rest);
  return { drafts: [...drafts, ...bullets.drafts], rest: bullets.rest };
}

/** A note is mostly prose, so only what stands in a table's own section is reported as left out. */
function draftsOf(sections: Block[][], readRunning: (lines: string[]) => Found, isNote: boolean): Draft[] {
  const drafts: Draft[] = [];
  const beforeAny: string[] = [];
  for (const blocks of sections) {
    const [first] = blocks;
    const caption = first?.kind === 'text' ? first.lines.find(isCaption) : undefined;
    const countBefore = drafts.length;
    let found: Found = { drafts: [], rest: [] };
    let latest: Draft | undefined;
    for (const block of blocks) {
      if (block.kind === 'id') {
        if (found.rest.every((line) => line.trim() === '')) latest?.ids.push(block.id);
        continue;
      }
      found = block.kind === 'text' ? readRunning([...found.rest, ...block.lines]) : readCells(block, found.rest);
      const made = found.drafts.map((draft): Draft => ({
        ...draft,
        ids: [],
        inNote: isNote,
        ...(caption && { caption }),
      }));
      drafts.push(...made);
      latest = made.at(block.kind === 'text' ? -1 : 0) ?? latest;
    }
    if (!isNote || drafts.length > countBefore) (drafts.at(-1)?.dropped ?? beforeAny).push(...found.rest);
  }
  drafts[0]?.dropped.unshift(...beforeAny);
  return drafts;
}
