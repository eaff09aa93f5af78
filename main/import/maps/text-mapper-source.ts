import { counted } from '../../../shared/words.ts';
import { decodeText } from '../decode.ts';
import { listed, quoted } from '../wording.ts';
import { checkLineCount, checkSize, type MapFile } from './format.ts';
import { readStatement, type Statement } from './text-mapper-line.ts';

/** `file` is null in the map's own file. */
export type SourceLine = Statement & { text: string; line: number; file: string | null };

export type Source = {
  lines: SourceLine[];
  /** True where a fence or a comment says that the text is Text Mapper's. */
  declared: boolean;
  warnings: string[];
};

const MOST_INCLUDES = 5;
export const STOCK_LIBRARY = /^(?:default|gnomeyland|traveller|apocalypse|bright|gazetteer|gridmapper)\.txt$/;
/** Obsidian's code block, which may stand in a quote or a callout. */
const FENCE = /^[> \t]*(?:`{3,}|~{3,})[ \t]*(\S*)/;

/** The statements of the map's own file, taken out of the note or the picture that holds them. */
export function ownSource(text: string): Source {
  const lines = text.split('\n');
  const fences = lines.flatMap((line, at) => (FENCE.exec(line)?.[1]?.toLowerCase() === 'text-mapper' ? [at] : []));
  const part = (after: number, isEnd: (line: string) => boolean): SourceLine[] => {
    const end = lines.findIndex((line, at) => at > after && isEnd(line));
    const inner = lines.slice(after + 1, end < 0 ? undefined : end).map((line) => line.replace(/^[> ]+/, ''));
    return statementsOf(
      inner.map((line) => line.replaceAll('&#45;', '-')),
      after + 2,
      null,
    );
  };

  if (fences[0] !== undefined) {
    const warnings =
      fences.length > 1 ? [`This note holds ${counted(fences.length, 'map')}; only the first was read.`] : [];
    return { lines: part(fences[0], (line) => FENCE.test(line)), declared: true, warnings };
  }
  // Text Mapper ends each picture that it draws with the map's text, in a comment.
  const comment = text.includes('<svg') ? lines.findIndex((line) => line.trim().endsWith('<!-- Source')) : -1;
  if (comment >= 0) return { lines: part(comment, (line) => line.includes('-->')), declared: true, warnings: [] };
  return { lines: statementsOf(lines, 1, null), declared: false, warnings: [] };
}

/** Puts the statements of each included file in its place. An address is never fetched. */
export function withIncludes(source: Source, { bytes, text, read }: MapFile): Source {
  const warnings = [...source.warnings];
  const tried = new Set<string>();
  const tooMany = new Set<string>();
  // The map's own name is unknown here, so a loop back to it is told by the text.
  const texts = new Set([text]);
  let size = bytes.length;

  function included(written: string): SourceLine[] {
    const name = localName(written);
    if (tried.has(name)) return [];
    if (tried.size === MOST_INCLUDES) {
      tooMany.add(quoted(name));
      return [];
    }
    tried.add(name);
    const found = name === '' ? null : read(name);
    if (!found) {
      warnings.push(missing(written, name));
      return [];
    }
    size += found.length;
    checkSize(size);
    const inner = decodeText(found);
    if (inner === null) warnings.push(`The included file ${quoted(name)} is not text, and was left out.`);
    if (inner === null || texts.has(inner)) return [];
    texts.add(inner);
    checkLineCount(inner);
    return expand(statementsOf(inner.split('\n'), 1, name));
  }

  function expand(lines: SourceLine[]): SourceLine[] {
    return lines.flatMap((line) => (line.kind === 'include' ? [line, ...included(line.name)] : line));
  }

  const lines = expand(source.lines);
  if (tooMany.size > 0) {
    warnings.push(`A map may include ${counted(MOST_INCLUDES, 'file')}. Left out: ${listed([...tooMany])}.`);
  }
  return { ...source, lines, warnings };
}

export function placeOf({ line, file }: SourceLine): string {
  return file === null ? `line ${line}` : `line ${line} of ${file}`;
}

function statementsOf(lines: string[], firstLine: number, file: string | null): SourceLine[] {
  return lines.flatMap((text, at) => {
    const statement = readStatement(text);
    return statement.kind === 'ignored' ? [] : { ...statement, text, line: firstLine + at, file };
  });
}

function isAddress(name: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(name);
}

function localName(written: string): string {
  if (!isAddress(written)) return written.replace(/^["“]|["”]$/g, '');
  const path = written.replace(/[?#].*/, '');
  return path.slice(path.lastIndexOf('/') + 1).replaceAll('%20', ' ');
}

function missing(written: string, name: string): string {
  if (STOCK_LIBRARY.test(name)) {
    return `The map includes ${quoted(name)}, which is not beside it. That is Text Mapper’s own artwork, which Sixwatch does not need.`;
  }
  const cause = isAddress(written) ? 'and Sixwatch never uses the internet' : 'which was not found';
  return `The map includes ${quoted(written)}, ${cause}. It probably held only artwork; if hexes are missing, save it beside the map and import again.`;
}
