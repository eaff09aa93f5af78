import type { MapFile } from './format.ts';

const WHAT_IS_READ =
  'Sixwatch reads maps from Text Mapper, Tiled, Worldographer, Perilous Shores and Hex Kit, and hex keys in CSV.';
const HEXOGRAPHER =
  'This looks like a Hexographer map, which Sixwatch cannot read. Open it in Worldographer, save it as a .wxx file, and import that.';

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
  [
    ['PK\x03\x04', '\xd0\xcf\x11\xe0'],
    'This is a zip archive or an office document. Unpack it, or save it as CSV or plain text.',
  ],
  [['{\\rtf'], 'This is rich text (RTF). Save it as plain text.'],
];

/** What a file is, where no format took it. */
export function whyNoMap({ bytes, text, name }: MapFile): string {
  if (text?.trim() === '') return 'This file is empty.';
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([starts]) => starts.some((each) => start.startsWith(each)))?.[1];
  // The format is not published, so a file is known only by its name, or by the maker's name inside it.
  const isHexographer =
    /\.hxm$/i.test(name ?? '') ||
    ((text === null || /^\s*</.test(text)) &&
      /hexographer/i.test(Buffer.from(bytes.subarray(0, 4000)).toString('latin1')));
  if (!known && isHexographer) return HEXOGRAPHER;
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

function binaryKind(start: string): string {
  const isPicture = start.startsWith('BM') || /^RIFF.{4}WEBP|^.{4}ftyp(?:heic|avif)/s.test(start);
  return isPicture ? 'This is a picture, which holds no hexes to read.' : 'This is a binary file, not text.';
}

function textKind(text: string): string {
  if (
    /^\s*</.test(text)
      ? /^\s*(?:<\?[^>]*>\s*)?<tileset\s/.test(text)
      : /^\s*\{/.test(text) && text.includes('"tilecount"')
  ) {
    return 'This is a Tiled tileset, not a map. Choose it together with the map that uses it.';
  }
  if (/^[\d.]+\|File can be loaded in azgaar/.test(text))
    return 'This is a map from Azgaar’s generator, which has no grid. Export a picture from there, and import that.';
  if (/^\s*</.test(text)) {
    if (/<html[\s>]/i.test(text)) return 'This is a web page, not a map.';
    if (/<map\s[^<>]*$/.test(text.slice(0, 4000))) return 'This map is cut short before its first cell.';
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
  if (isSpreadsheet(text))
    return 'This looks like a CSV file, but no column of hex numbers was found. Head one “Hex”, or two “x” and “y”.';
  return 'This is text, but not a list of hexes and their terrain.';
}

function isSpreadsheet(text: string): boolean {
  const lines = text.split('\n', 20).filter((line) => line.trim() !== '');
  // In prose a comma or a semicolon has a space after it.
  return lines.length > 1 && lines.filter((line) => /[,;]\S|\S\t/.test(line)).length > lines.length * 0.7;
}
