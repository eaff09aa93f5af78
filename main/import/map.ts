import { decodeText } from './decode.ts';
import { readJsonMap, readXmlMap } from './maps/documents.ts';
import {
  checkSize,
  MAP_LIMITS,
  refuse,
  type ImportedMap,
  type MapFile,
  type MapFormat,
  type MapOptions,
} from './maps/format.ts';
import { readHexKey } from './maps/hex-key/hex-key.ts';
import { whyNoMap } from './maps/no-map.ts';
import { isGzip, unpackFile } from './maps/reading/unpack.ts';
import { readTextMapper } from './maps/text-mapper.ts';
import { quoted } from './wording.ts';

export type { ImportedMap };

/** Tried in order. Text Mapper has no header to know it by, so it belongs last. */
const FORMATS: MapFormat[] = [readXmlMap, readJsonMap, readHexKey, readTextMapper];

/** Endings that promise one format. */
const ENDINGS = new Map([
  ['tmx', 'Tiled'],
  ['tmj', 'Tiled'],
  ['wxx', 'Worldographer'],
  ['hxm', 'Hexographer'],
  ['csv', 'CSV hex key'],
]);

/**
 * Finds the format from the content. `read` gives a file that the map names, or null; the name is the map's own,
 * so the caller decides which folders it may reach.
 */
export function readMap(given: Uint8Array, read: MapFile['read'], options: MapOptions = {}): ImportedMap {
  checkSize(given.length);
  const bytes = isGzip(given) ? unpackFile(given) : given;
  const text = decodeText(bytes);
  const file: MapFile = { ...options, bytes, text, read };
  for (const format of FORMATS) {
    const map = format(file);
    if (!map) continue;
    checkCoordinates(map);
    return { ...map, warnings: [...nameWarnings(options.name ?? '', map.format), ...map.warnings] };
  }
  refuse(whyNoMap(file));
}

function checkCoordinates({ cells, naming: { origin } }: ImportedMap): void {
  const most = MAP_LIMITS.coordinate;
  const far = [...cells, ...(origin ? [origin] : [])].find(
    ({ col, row }) => !(Math.abs(col) <= most && Math.abs(row) <= most),
  );
  if (far)
    refuse(
      `This map has a cell in column ${far.col} of row ${far.row}. Neither may be further than ${most.toLocaleString('en-GB')} from 0.`,
    );
}

function nameWarnings(name: string, format: string): string[] {
  const promised = ENDINGS.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
  return promised && promised !== format
    ? [`${quoted(name)} is named as a ${promised} file, but is a ${format} file, and was read as one.`]
    : [];
}
