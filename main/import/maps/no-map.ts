import type { MapFile } from './format.ts';

const WHAT_IS_READ = 'Sixwatch reads Text Mapper maps: plain text with a line for each hex, such as “0101 forest”.';

/** By their first bytes, read as Latin-1. */
const SIGNATURES: [starts: string[], what: string][] = [
  [
    ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'],
    'This is a picture, which holds no hexes to read.',
  ],
  [['%PDF'], 'This is a PDF, which holds no hexes to read.'],
  [
    ['SQLite format 3\0'],
    'This is a campaign file or another database, not a map. A campaign is opened, not imported.',
  ],
  [['\x1f\x8b'], 'This is a compressed file, probably a Worldographer map, which is not read yet.'],
  [
    ['PK\x03\x04', '\xd0\xcf\x11\xe0'],
    'This is a zip archive or an office document. Unpack it, or save it as plain text.',
  ],
  [['{\\rtf'], 'This is rich text (RTF). Save it as plain text.'],
];

/** What a file is, where no format took it. */
export function whyNoMap({ bytes, text }: MapFile): string {
  if (text?.trim() === '') return 'This file is empty.';
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([starts]) => starts.some((each) => start.startsWith(each)))?.[1];
  return `${known ?? (text === null ? binaryKind(start) : textKind(text))} ${WHAT_IS_READ}`;
}

/** Whether most lines that start with a number carry on from the line before, as in `01-05`, `06-10`. */
export function isNumberedTable(text: string): boolean {
  const starts = text.match(/^[| \t]*-?\d.{0,11}/gm) ?? [];
  const ranges = starts.map((start) => /^[| \t]*(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?(?![\d-]|\.-?\d)/.exec(start));
  const following = ranges.filter((range, at) => {
    const before = ranges[at - 1];
    return range && before && Number(range[1]) === Number(before[2] ?? before[1]) + 1;
  });
  return following.length > 0 && following.length * 2 >= starts.length;
}

/** Whether one of the first lines is a row of headings, with one for the hex or a pair for its coordinates. */
export function hasHexKeyHeader(text: string): boolean {
  return text.split('\n', 20).some((line) => {
    const headings = line.split(/[,;\t]/).map((heading) => heading.replaceAll('"', '').trim().toLowerCase());
    const has = (pattern: RegExp): boolean => headings.some((heading) => pattern.test(heading));
    const namesCells =
      has(/^hex(?:[ _]?(?:#|key|id|number))?$/) || (has(/^[xq](?:_index)?$/) && has(/^[yr](?:_index)?$/));
    return !line.startsWith('#') && headings.length > 1 && namesCells;
  });
}

function binaryKind(start: string): string {
  const isPicture = start.startsWith('BM') || /^RIFF.{4}WEBP|^.{4}ftyp(?:heic|avif)/s.test(start);
  return isPicture ? 'This is a picture, which holds no hexes to read.' : 'This is a binary file, not text.';
}

function textKind(text: string): string {
  const format = otherFormat(text);
  if (format) return `This is ${format}, which is not read yet.`;
  if (/^\s*</.test(text)) {
    if (/<html[\s>]/i.test(text)) return 'This is a web page, not a map.';
    return /<svg[\s>]/.test(text)
      ? 'This is an SVG picture, with no map’s text in it.'
      : 'This is XML, but no known map.';
  }
  if (/^\s*(?:\{\s*["}]|\[\s*[{["\]])/.test(text)) return 'This is JSON, but no known map.';
  if (/^\d{3}[ \t]/m.test(text) && !/^\d\d?\D/m.test(text)) {
    return 'The numbers in this file have three digits, and a hex needs four: a spreadsheet may have dropped their first zero.';
  }
  const isMostlyNumbered = (text.match(/^[| \t]*-?\d/gm)?.length ?? 0) * 4 > (text.match(/^.+$/gm)?.length ?? 0);
  if (isMostlyNumbered && isNumberedTable(text))
    return 'This looks like a numbered table, not a map. Paste it in as a table.';
  if (isSpreadsheet(text)) return 'This looks like a CSV file, and hex keys in that form are not read yet.';
  return 'This is text, but not a list of hexes and their terrain.';
}

function otherFormat(text: string): string | null {
  const hasKeys = (...keys: string[]): boolean => /^\s*\{/.test(text) && keys.every((key) => text.includes(`"${key}"`));
  const mapTag = /<map\s[^<>]*/.exec(text)?.[0] ?? '';
  if (mapTag.includes('hexOrientation=')) return 'a Worldographer map';
  if (mapTag.includes('orientation=') || hasKeys('orientation', 'layers')) return 'a Tiled map';
  if (hasKeys('hexes', 'layout')) return 'a Perilous Shores map';
  if (hasKeys('infoLayer', 'layers')) return 'a Hex Kit map';
  return hasHexKeyHeader(text) ? 'a hex key from a spreadsheet (CSV)' : null;
}

function isSpreadsheet(text: string): boolean {
  const lines = text.split('\n', 20).filter((line) => line.trim() !== '');
  // In prose a comma or a semicolon has a space after it.
  return lines.length > 1 && lines.filter((line) => /[,;]\S|\S\t/.test(line)).length > lines.length * 0.7;
}
