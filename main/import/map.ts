import { Refusal } from '../../shared/failure.ts';
import { decodeText } from './decode.ts';
import { checkSize, type ImportedMap, type MapFile, type MapFormat } from './maps/format.ts';
import { whyNoMap } from './maps/no-map.ts';
import { readTextMapper } from './maps/text-mapper.ts';

export type { ImportedMap };

/** Tried in order. Text Mapper has no header to know it by, so it belongs last. */
const FORMATS: MapFormat[] = [readTextMapper];

/**
 * Finds the format from the content. `read` gives a file that the map names, or null; the name is the map's own,
 * so the caller decides which folders it may reach.
 */
export function readMap(bytes: Uint8Array, read: (name: string) => Uint8Array | null): ImportedMap {
  checkSize(bytes.length);
  const file: MapFile = { bytes, text: decodeText(bytes), read };
  for (const format of FORMATS) {
    const map = format(file);
    if (map) return map;
  }
  throw new Refusal('unreadable', whyNoMap(file));
}
