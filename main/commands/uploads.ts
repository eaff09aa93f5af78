import { Refusal } from '../../shared/failure.ts';
import { isRaster, kindOf, measureRaster, RASTERS } from '../../shared/picture-files.ts';
import type { StoredImage } from '../campaign/images.ts';
import type { Changing } from './context.ts';

type Upload = { name: string; base64: string };

export function unpacked(files: Upload[]): { name: string; bytes: Buffer }[] {
  return files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
}

/** Refuses any picture that a campaign cannot keep as it is. */
export function rasterIn({ name, base64 }: Upload): StoredImage & { width: number; height: number } {
  const bytes = Buffer.from(base64, 'base64');
  const kind = kindOf(bytes);
  if (!isRaster(kind)) throw new Refusal('unreadable', `${name} is not a PNG, JPEG or WebP picture.`);
  return { type: RASTERS[kind], bytes, ...measureRaster(name, bytes, kind) };
}

/** Gives the picture's id. `limit` is for a use that takes only small ones. */
export function keepPicture({ images }: Changing, upload: Upload, limit?: { noun: string; side: number }): number {
  const { width, height, ...image } = rasterIn(upload);
  if (limit && Math.max(width, height) > limit.side) {
    const message = `${upload.name} is ${width} × ${height} pixels, and a ${limit.noun} may be ${limit.side} a side.`;
    throw new Refusal('unreadable', message);
  }
  return images.add(image);
}
