import { withoutMarkdown } from '../markup.ts';
import { isCaption, isWeightHeading } from './heading.ts';
import { leadingRanges, wholeRange } from './range.ts';

/** `headed` is true where the first row is known to be headings. */
export type CellBlock = { kind: 'cells'; rows: string[][]; headed: boolean };
export type Block = CellBlock | { kind: 'text'; lines: string[] } | { kind: 'id'; id: string };

const FENCE = /^\s*(?:```(?!.*[^`]`)|~~~)/;
const BLOCK_ID = /^\^([\w-]+)$/;
const PIPE_RULE = /^[\s|:+-]+$/;
const PIPE_CELL = /(?:\\.|`[^`]*`|\[\[[^[\]]*\]\]|[^|])*(?:\||$)/g;
/** A spreadsheet quotes a copied cell only if it holds a line break, a tab or a quote. */
const QUOTED_CELL = /(?<=\t)"((?:[^"]|"")*)"(?=\t|$)/gm;

/** The text cut at its headings, and each part into running text and rows of cells, with no markup left. */
export function sectionsOf(pasted: string[], fences: 'skip' | 'read'): Block[][] {
  const sections: string[][] = [[]];
  for (const line of withCaptions(contentOf(pasted, fences))) {
    if (isCaption(line)) sections.push([]);
    sections.at(-1)?.push(line);
  }
  return sections.map(withBlockIds);
}

function withBlockIds(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  lines.forEach((line, at) => {
    const id = BLOCK_ID.exec(line)?.[1];
    if (id === undefined) return;
    blocks.push(...blocksOf(lines.slice(start, at)), { kind: 'id', id });
    start = at + 1;
  });
  return [...blocks, ...blocksOf(lines.slice(start))];
}

function contentOf(pasted: string[], fences: 'skip' | 'read'): string[] {
  const hasFrontMatter =
    pasted[0]?.trim() === '---' && /^[\w" -]+:/.test(pasted.slice(1).find((line) => line.trim() !== '') ?? '');
  const start = hasFrontMatter ? pasted.findIndex((line, at) => at > 0 && line.trim() === '---') + 1 : 0;
  const unquoted = pasted
    .slice(start)
    .join('\n')
    .replace(QUOTED_CELL, (whole, inner: string) =>
      /\n|""/.test(inner) && !inner.includes('\t') ? inner.replaceAll('\n', ' ').replaceAll('""', '"') : whole,
    );

  let fenced = false;
  const lines = unquoted
    .split('\n')
    .map((line) => line.replace(/^(?:>(?: |$|(?=[|>[^])))+(?:\[![\w-]+\][+-]? ?)?/, ''));
  return lines.flatMap((line, at) => {
    if (FENCE.test(line)) fenced = !fenced;
    if (FENCE.test(line) || (fenced && fences === 'skip')) return '';
    // An id stands on a line of its own, in a row of its own, or at the end of its block's last line.
    const [mark = '', id] = /^[ |]*(\^[\w-]+)[ |]*$/.exec(line) ?? / (\^[\w-]+) *$/.exec(line) ?? [];
    const rest = line.slice(0, line.length - mark.length).replace(/^(\s*)(?:[-*+–—][ \t]|[•◦▪‣●·\uf0b7])\s*/, '$1- ');
    return id && (rest === '' || !lines[at + 1]?.trim()) ? [rest, '', id, ''] : rest;
  });
}

/** Turns each kind of heading into `# Words`, and each ruled line into a blank one. */
function withCaptions(lines: string[]): string[] {
  const isRuled = (line = ''): boolean => /^[-=_*─]{3,}$/.test(line.replace(/\s/g, ''));
  let above = '';
  return lines.map((line, at) => {
    const isWordsOfRow = wholeRange(withoutMarkdown(above)) !== null;
    if (line.trim() !== '') above = line;
    if (isRuled(line)) return '';
    const marked = /^ {0,3}#{1,6} (.*)/.exec(line)?.[1];
    if (marked !== undefined) return `# ${marked.replace(/ #+$/, '').trim()}`;

    const opensParagraph = line.trim() !== '' && (lines[at - 1] ?? '').trim() === '';
    const isBold = /^(\*\*|__)[^*_]+\1:?$/.test(line.trim());
    const isOverTable = isBold && /^(?:- |\||1[.)] )/.test(lines[at + 1] ?? '') && !/^\s|^- /.test(lines[at - 1] ?? '');
    const isSetOff = isBold || (isRuled(lines[at + 1]) && !/\t|\S {2}/.test(line.trim()));
    const isRow = leadingRanges(withoutMarkdown(line)).length > 0 || isWordsOfRow || line.startsWith('- ');
    return (opensParagraph || isOverTable) && isSetOff && !isRow ? `# ${line.trim()}` : line;
  });
}

function blocksOf(lines: string[]): Block[] {
  const runs: { piped: boolean; lines: string[] }[] = [];
  for (const line of lines) {
    const piped = !isCaption(line) && (line.includes('|') || /^\s*\+[-+=]+$/.test(line));
    if (runs.at(-1)?.piped !== piped) runs.push({ piped, lines: [] });
    runs.at(-1)?.lines.push(line);
  }

  const blocks: Block[] = [];
  let text: string[] = [];
  for (const run of runs) {
    const table = run.piped ? pipeTable(run.lines) : null;
    if (table) {
      blocks.push(...withTabbedRows(text), table);
      text = [];
    } else {
      text.push(...run.lines.map(withoutMarkdown));
    }
  }
  return [...blocks, ...withTabbedRows(text)];
}

function pipeTable(lines: string[]): CellBlock | null {
  const isRule = (line: string): boolean => PIPE_RULE.test(line.replaceAll('=', '-')) && /[-=]/.test(line);
  const ruled = lines.some(isRule);
  if (lines.length < 2 || (!ruled && !lines.every((line) => line.trim().startsWith('|')))) return null;
  const rows = lines.filter((line) => !isRule(line)).map(pipeCells);
  return { kind: 'cells', rows, headed: ruled && rows[0]?.some(Boolean) === true };
}

function pipeCells(line: string): string[] {
  const cells = line.trim().replace(/^\|/, '').match(PIPE_CELL) ?? [];
  return cells.map((cell) => withoutMarkdown(cell.replace(/(?<!\\)\|$/, '')).trim());
}

/** Tabbed rows are cells only while they are one table. Broken up by titles or wrapped lines, they are running text. */
function withTabbedRows(lines: string[]): Block[] {
  const start = lines.findIndex((line) => line.trim().includes('\t'));
  const end = lines.findLastIndex((line) => line.trim() !== '' && line.includes('\t')) + 1;
  const tabbed = lines.slice(start, end).filter((line) => line.trim() !== '');
  const rows = tabbed.map((line) => line.split('\t').map((cell) => cell.trim()));
  const isWhole =
    start >= 0 && rows.length > 1 && rows.every((cells) => cells.length > 1) && (lines[end] ?? '').trim() === '';
  if (!isWhole || restarts(rows)) return [{ kind: 'text', lines }];
  return [
    { kind: 'text', lines: lines.slice(0, start) },
    { kind: 'cells', rows, headed: false },
    { kind: 'text', lines: lines.slice(end) },
  ];
}

export function restarts(rows: string[][]): boolean {
  if (rows[0]?.some((cell) => isWeightHeading(cell.trim()))) return false;
  const lows = rows.flatMap(([cell = '']) => wholeRange(cell) ?? []).flatMap(({ low, zeroAs }) => (zeroAs ? [] : low));
  const falls = lows.filter((low, at) => low < (lows[at - 1] ?? low)).length;
  // A table printed from the top down falls at every row.
  return falls > 0 && falls < lows.length - 1;
}
