import { constants, gunzipSync, inflateSync, zstdDecompressSync } from 'node:zlib';
import { MAP_LIMITS, refuse } from '../format.ts';

const METHODS = {
  gzip: { run: gunzipSync, partly: constants.Z_SYNC_FLUSH },
  zlib: { run: inflateSync, partly: constants.Z_SYNC_FLUSH },
  zstd: { run: zstdDecompressSync, partly: constants.ZSTD_e_flush },
};

export type Packing = keyof typeof METHODS;

export function isPacking(name: string): name is Packing {
  return Object.hasOwn(METHODS, name);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** As much as there is of a stream that was cut short. Null for a damaged one. */
export function unpack(packed: Uint8Array, packing: Packing, most: number): Uint8Array | 'too large' | null {
  const { run, partly } = METHODS[packing];
  try {
    return run(packed, { maxOutputLength: most, finishFlush: partly });
  } catch (error) {
    return error instanceof RangeError ? 'too large' : null;
  }
}

export function unpackFile(packed: Uint8Array): Uint8Array {
  const bytes = unpack(packed, 'gzip', MAP_LIMITS.unpackedMegabytes * 2 ** 20);
  if (bytes === 'too large') {
    refuse(`This is too large for a map: unpacked, a file may hold ${MAP_LIMITS.unpackedMegabytes} MB at most.`);
  }
  if (bytes?.length) return bytes;
  refuse('This compressed file, perhaps a Worldographer map, is damaged or cut short, and cannot be unpacked.');
}
