import { createHash, randomUUID } from 'node:crypto';
import { parse } from 'node:path';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { HeldFile } from '../../../shared/views/map-import.ts';
import { folded } from '../../../shared/words.ts';
import { readMap, type ImportedMap } from '../../import/map.ts';
import { STOCK_LIBRARY } from '../../import/maps/text-mapper-source.ts';

/** Files and their readings are kept in memory while a preview is up, so that each is sent and parsed once. */

type Source = ParsedInputOf<'map.preview'>;
export type ReadMap = ImportedMap & { name: string; used: string[]; missing: string[] };

/** For a window that was closed before it could let go. The oldest go first. */
const MOST_BYTES = 300 * 2 ** 20;
const MOST_READINGS = 2;

const files = new Map<string, Uint8Array>();
const readings = new Map<string, ReadMap>();

export function hold({ name, base64 }: { name: string; base64: string }): HeldFile {
  const key = randomUUID();
  files.set(key, Buffer.from(base64, 'base64'));
  let size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  for (const [oldest, bytes] of files) {
    if (size <= MOST_BYTES || oldest === key) break;
    letGo([oldest]);
    size -= bytes.length;
  }
  return { name, key };
}

/** For the command line, which has read the map from the disk. */
export function holdReading(name: string, map: ImportedMap): HeldFile {
  const file = { name, key: randomUUID() };
  remember(keyOf({ file, beside: [] }), { ...map, name: nameOf(map, name), used: [], missing: [] });
  return file;
}

export function letGo(keys: string[]): void {
  for (const key of keys) {
    files.delete(key);
    for (const read of readings.keys()) if (read.includes(key)) readings.delete(read);
  }
}

export function readSource(source: Source): ReadMap {
  const key = keyOf(source);
  return readings.get(key) ?? remember(key, readAfresh(source));
}

function remember(key: string, map: ReadMap): ReadMap {
  readings.set(key, map);
  for (const oldest of [...readings.keys()].slice(0, -MOST_READINGS)) readings.delete(oldest);
  return map;
}

function keyOf({ file, beside, rowFirst, level }: Source): string {
  const keys = [file, ...beside].map((each) => [
    each.name,
    'key' in each ? each.key : createHash('sha256').update(each.base64).digest('hex'),
  ]);
  return JSON.stringify([keys, rowFirst, level]);
}

function bytesOf(file: Source['file']): Uint8Array {
  const bytes = 'key' in file ? files.get(file.key) : Buffer.from(file.base64, 'base64');
  if (!bytes) throw new Refusal('not-found', `Sixwatch no longer has “${file.name}” at hand. Choose it again.`);
  return bytes;
}

function nameOf(map: ImportedMap, fileName: string): string {
  return (map.name?.trim() || parse(fileName).name).slice(0, 200).toWellFormed().trim() || 'Map';
}

function readAfresh({ file, beside, rowFirst, level }: Source): ReadMap {
  const used = new Set<string>();
  const missing = new Set<string>();
  const read = (wanted: string): Uint8Array | null => {
    // A window is told no folders, so a file is known by its own name, unless it was chosen for this very one.
    const own = wanted.split(/[/\\]/).at(-1) ?? '';
    const found =
      beside.findLast(({ name }) => name === wanted) ?? beside.findLast(({ name }) => folded(name) === folded(own));
    if (found) used.add(found.name);
    else if (!STOCK_LIBRARY.test(wanted)) missing.add(wanted);
    return found ? bytesOf(found) : null;
  };
  const map = readMap(bytesOf(file), read, { name: file.name, rowFirst, level });
  return { ...map, name: nameOf(map, file.name), used: [...used], missing: [...missing] };
}
