import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../../shared/failure.ts';
import { kindOf, svgText } from '../../../shared/picture-files.ts';
import { onFile } from '../../campaign/trouble.ts';
import { decodeText } from '../../import/decode.ts';
import { readMap, type ImportedMap } from '../../import/map.ts';
import { isKnownWord } from '../../import/maps/terrain-words.ts';
import { readStatement } from '../../import/maps/text-mapper-line.ts';
import { quoted } from '../../import/wording.ts';

/** Far past any importer's own limit: a file this large is not even read. */
const LARGEST_FILE = 256 * 2 ** 20;

/** Tiled's object templates count as tilesets here. */
const TILESET_NAME = /\.(?:tsx|tsj|tx|tj|json|xml)$/i;
const TILESET_XML = /^\s*(?:<[?!][^>]*>\s*)*<(?:tileset|template)[\s>]/;
const TILESET_JSON = /"(?:tilecount|tilewidth)"\s*:|"type"\s*:\s*"(?:tileset|template)"/;

function readWhole(path: string): Buffer {
  return onFile('read', path, () => {
    if (statSync(path).size > LARGEST_FILE) throw new Refusal('unreadable', `${path} is too large to import.`);
    return readFileSync(path);
  });
}

function isTileset(text: string): boolean {
  return TILESET_XML.test(text.slice(0, 4000)) || (/^\s*\{/.test(text) && TILESET_JSON.test(text));
}

/** Any line that starts with four digits passes for a hex, so a file from further off must be a map beyond doubt. */
function isInclude(text: string, near: boolean): boolean {
  const lines = text.split('\n').map((line) => ({ ...readStatement(line), line }));
  const unknown = lines.filter(({ kind }) => kind === 'unknown');
  const hexes = lines.filter((line) => line.kind === 'hex');
  const hasStyles = lines.some(({ kind }) => kind === 'style');
  const understood = lines.filter(({ kind }) => kind !== 'unknown' && kind !== 'ignored');
  if (near) return hasStyles || understood.length >= unknown.length;
  if (unknown.some(({ line }) => !hasStyles || /^\s*-?\d/.test(line))) return false;
  return hexes.filter(({ types }) => types.some(isKnownWord)).length * 2 >= hexes.length;
}

/** The real path of a plain file that a map names: where it says, or else beside it. A full path is not followed. */
function locate(folder: string, written: string): string | undefined {
  const name = written.replaceAll('\\', '/');
  const tries = isAbsolute(name) || /^[a-z]+:/i.test(name) ? [basename(name)] : [name, basename(name)];
  return tries.flatMap((each) => {
    try {
      const path = realpathSync(resolve(folder, each));
      return statSync(path).isFile() ? [path] : [];
    } catch {
      return [];
    }
  })[0];
}

/** A map may come from a stranger, so it is given a file only if both name and content are a tileset's or an include's. */
function companion(folder: string, path: string): Buffer | null {
  const steps = relative(folder, path).split(sep);
  if (steps.some((step) => step.startsWith('.') && step !== '..')) return null;
  const near = steps[0] !== '..' && !isAbsolute(steps.join(sep));
  const asTileset = TILESET_NAME.test(path);
  if (!asTileset && !/\.txt$/i.test(path) && !(near && /^[^.]+(?:\.(?:md|map|text))?$/i.test(basename(path))))
    return null;
  const bytes = readWhole(path);
  const text = decodeText(bytes);
  return text !== null && (asTileset ? isTileset(text) : isInclude(text, near)) ? bytes : null;
}

/** An SVG that Text Mapper drew carries its map as text. */
function isPicture(bytes: Buffer): boolean {
  const kind = kindOf(bytes);
  return kind !== null && !(kind === 'SVG' && svgText(bytes).includes('<!-- Source'));
}

/** Reads a map for the command line, with the tilesets and includes that it names. */
export function readMapFile(path: string): ImportedMap {
  const bytes = readWhole(path);
  if (isPicture(bytes)) {
    throw new Refusal(
      'unreadable',
      `${basename(path)} is a picture or a PDF, and needs its grid fitted by eye. Open the campaign, and drop the file on the window.`,
    );
  }
  const folder = realpathSync(dirname(path));
  const passedOver = new Set<string>();
  const read = (name: string): Buffer | null => {
    const found = locate(folder, name);
    if (found === undefined) return null;
    try {
      const content = companion(folder, found);
      if (!content)
        passedOver.add(`${quoted(name)} does not look like a tileset or a Text Mapper file, and was not used.`);
      return content;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      passedOver.add(error.message);
      return null;
    }
  };
  try {
    const map = readMap(bytes, read, { name: basename(path) });
    return { ...map, warnings: [...map.warnings, ...passedOver] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal('unreadable', [`${basename(path)}: ${error.message}`, ...passedOver].join(' '));
  }
}
