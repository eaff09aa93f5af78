import { kindOf, svgText } from '../../shared/picture-files.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { blobOf } from '../ui/upload.ts';

/** Unpacked pictures are large, so only the last few are kept. */
const MOST_KEPT = 3;

/** An id is made from the picture's bytes, so it means the same picture in every campaign. */
const kept = new Map<number, Promise<ImageBitmap>>();

export function loadPicture(backend: Backend, imageId: number): Promise<ImageBitmap> {
  const picture = kept.get(imageId) ?? fetchPicture(backend, imageId);
  kept.delete(imageId);
  kept.set(imageId, picture);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  picture.catch(() => kept.delete(imageId));
  return picture;
}

async function fetchPicture(backend: Backend, imageId: number): Promise<ImageBitmap> {
  const outcome = await backend.read('picture.image', { imageId });
  if (outcome.kind !== 'done') throw new Error(outcome.kind === 'failed' ? outcome.failure.message : 'No picture.');
  return createImageBitmap(blobOf(outcome.result));
}

/** Also true of a PDF. An SVG that Text Mapper drew carries its map as text, which is the better thing to read. */
export function isPicture(bytes: Uint8Array): boolean {
  const kind = kindOf(bytes);
  return kind === 'SVG' ? !/<!-- Source\s*\n/.test(svgText(bytes)) : kind !== null;
}
