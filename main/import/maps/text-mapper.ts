import { Refusal } from '../../../shared/failure.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { Grid } from '../../../shared/map.ts';
import { counted } from '../../../shared/words.ts';
import { listed, quoted } from '../wording.ts';
import { checkCellCount, checkLineCount, type ImportedMap, type MapFile } from './format.ts';
import { isNumberedTable } from './no-map.ts';
import { isKnownWord, meaningOf } from './terrain-words.ts';
import type { HexLine } from './text-mapper-line.ts';
import { pathsOf } from './text-mapper-paths.ts';
import { ownSource, placeOf, withIncludes, type Source, type SourceLine } from './text-mapper-source.ts';

const SENTENCE_WORD = /^(?:the|an?|of|and|is|are|was|were|in|to|by|for|with|has|had)$|[.!?:]$/i;

export function readTextMapper(file: MapFile): ImportedMap | null {
  // In rich text most lines would pass for hexes, and the first would be lost.
  if (file.text === null || file.text.startsWith('{\\rtf')) return null;
  checkLineCount(file.text);
  const own = ownSource(file.text);
  if (!isTextMapper(own, file.text)) return null;

  const { lines, warnings } = withIncludes(own, file);
  const hexes = lines.filter((line) => line.kind === 'hex');
  if (hexes.length === 0) throw new Refusal('unreadable', whyNoHexes(lines));

  const levels = [...new Set(hexes.map(({ at }) => at.level))].sort((a, b) => a - b);
  const level = levels.find((each) => each === file.level) ?? levels[0] ?? 0;
  const onLevel = hexes.filter(({ at }) => at.level === level);
  const grid = gridOf(lines);
  return {
    grid,
    format: 'Text Mapper',
    naming: { style: 'digits' },
    cells: cellsOf(onLevel),
    ...(levels.length > 1 && { levels, level }),
    paths: pathsOf(lines, grid, level),
    warnings: [...levelWarnings(levels, level), ...skippedWarnings(lines), ...warnings],
  };
}

/** The format has no header, and `1066 Battle of Hastings` and `01-05 Fog` are both well-formed hexes. */
function isTextMapper({ lines, declared }: Source, text: string): boolean {
  const isTelltale = (line: SourceLine): boolean =>
    line.kind === 'style' || (line.kind === 'include' && /^\S+$|\.txt"?$/.test(line.name) && /\.\w|\//.test(line.name));
  if (declared || lines.some(isTelltale)) return true;
  if (isNumberedTable(text)) return false;

  const hexes = lines.filter((line) => line.kind === 'hex');
  const terse = hexes.filter(({ types }) => !types.some((word) => SENTENCE_WORD.test(word)));
  const unknown = lines.filter(({ kind }) => kind === 'unknown');
  const isNoYear = ({ at, types, label }: HexLine): boolean => at.col < 10 || label !== '' || types.some(isKnownWord);
  if (hexes.length === 0) return unknown.length === 0 && lines.length > 0;
  return terse.length * 2 > hexes.length && terse.length * 3 >= unknown.length && terse.some(isNoYear);
}

function whyNoHexes(lines: SourceLine[]): string {
  const example = 'A map has a line for each hex, such as “0101 forest”.';
  if (lines.some(({ kind }) => kind === 'path')) return `This Text Mapper file has paths but no hexes. ${example}`;
  const includes = lines.flatMap((line) => (line.kind === 'include' ? [quoted(line.name)] : []));
  if (includes.length > 0) {
    return `This Text Mapper file has no hexes, and none came from ${listed(includes)}. Put any file that it includes beside it.`;
  }
  if (lines.some(({ kind }) => kind === 'style')) {
    return `This is a Text Mapper library of styles, with no hexes. Choose the map that includes it. ${example}`;
  }
  return `This Text Mapper file has no hexes. ${example}`;
}

function gridOf(lines: SourceLine[]): Grid {
  const has = (option: string): boolean => lines.some((line) => line.kind === 'option' && line.name === option);
  return { shape: has('horizontal') ? 'hex-pointy' : 'hex-flat', shift: has('swap-even-odd') ? 'odd' : 'even' };
}

/** A second line for a hex is layered over the earlier one. A hex keeps one label, and its other text as notes. */
function cellsOf(hexes: HexLine[]): ImportedMap['cells'] {
  const stacks = Map.groupBy(hexes, ({ at }) => cellKey(at));
  checkCellCount(stacks.size);
  const meanings = new Map<string, ReturnType<typeof meaningOf>>();
  return [...stacks.values()].flatMap((stack) => {
    const layers = stack.map(({ types }) => types);
    const key = layers.map((words) => words.join(' ')).join('\n');
    const { terrain, features, ground } = meanings.get(key) ?? meaningOf(layers);
    meanings.set(key, { terrain, features, ground });
    const label = stack.findLast(({ label }) => label !== '')?.label ?? '';
    const source = [...new Set(layers.flat())].join(' ');
    const otherTexts = stack.flatMap((hex) => [hex.label, ...hex.extras]).filter((text) => text && text !== label);
    return stack.slice(0, 1).map(({ at: { col, row } }) => ({
      col,
      row,
      terrain,
      features: [...features],
      label,
      source,
      ...(ground !== source && { ground }),
      ...(otherTexts.length > 0 && { notes: [...new Set(otherTexts)].join('\n') }),
    }));
  });
}

function levelWarnings(levels: number[], read: number): string[] {
  const written = (level: number): string => String(level).padStart(2, '0');
  const others = levels.filter((level) => level !== read).map(written);
  if (others.length === 0) return [];
  return [
    `Only level ${written(read)} was read, not ${listed(others)}. The last two of a hex’s six digits are its level; write columns and rows above 99 with a dot, as in “100.07”.`,
  ];
}

function skippedWarnings(lines: SourceLine[]): string[] {
  // A library's artwork may run over several lines, so there only what looks like a mistyped hex is worth a word.
  const skipped = lines.filter(
    ({ kind, file, text }) => kind === 'unknown' && (file === null || /^-?\d{3}/.test(text)),
  );
  if (skipped.length === 0) return [];
  const shown = skipped.map((line) => `${placeOf(line)} (${quoted(line.text)})`);
  return [
    `Skipped ${counted(skipped.length, 'line')} with no hex, path or style that could be read: ${listed(shown)}.`,
  ];
}
