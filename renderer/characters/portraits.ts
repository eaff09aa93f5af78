import { Refusal } from '../../shared/failure.ts';
import { HEAD_BYTES, isRaster, kindOf, measureRaster, refuseIfCut, refuseIfHeavy } from '../../shared/picture-files.ts';
import { PORTRAIT_SIDE } from '../../shared/views/npcs.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { base64Of } from '../ui/upload.ts';

/** An id is made from the picture's bytes, so it means the same picture in every campaign. */
const addresses = new Map<number, Promise<string | null>>();

/** For an `<img>`. Null where the picture cannot be had. */
export function portraitAddress(backend: Backend, imageId: number): Promise<string | null> {
  const address =
    addresses.get(imageId) ??
    backend.read('picture.image', { imageId }).then((outcome) => {
      if (outcome.kind === 'done') return `data:${outcome.result.type};base64,${outcome.result.base64}`;
      addresses.delete(imageId);
      return null;
    });
  addresses.set(imageId, address);
  return address;
}

/** "La Locutora" is LL, and "Bandit 12" is B12. */
export function monogram(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu) ?? [];
  const ends = words.length > 1 ? [words[0], words.at(-1)] : words;
  return ends.map((word = '') => /^(?:\d{1,2}|.)/u.exec(word)?.[0].toUpperCase()).join('') || '?';
}

async function decoded(file: File): Promise<HTMLImageElement> {
  const kind = kindOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  refuseIfHeavy(file.name, file.size, kind);
  if (isRaster(kind)) measureRaster(file.name, new Uint8Array(await file.arrayBuffer()), kind);
  if (kind === 'GIF') refuseIfCut(file.name, new Uint8Array(await file.arrayBuffer()), kind);
  const image = new Image();
  // An SVG is drawn only under its own type; every other kind is known by its bytes.
  image.src = URL.createObjectURL(kind === 'SVG' ? new Blob([file], { type: 'image/svg+xml' }) : file);
  try {
    await image.decode();
    return image;
  } catch {
    const cause = kind ? `cannot be shown (${kind})` : 'is not a picture';
    throw new Refusal('unreadable', `${file.name} ${cause}. It can be a PNG, JPEG, WebP, GIF or SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The whole picture, upright, and no larger than a campaign keeps it. */
export async function scaledPortrait(file: File, longest = PORTRAIT_SIDE): Promise<{ name: string; base64: string }> {
  const image = await decoded(file);
  const scale = Math.min(1, longest / Math.max(image.naturalWidth, image.naturalHeight));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(image.naturalWidth), scaled(image.naturalHeight));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Refusal('unreadable', `${file.name} could not be drawn.`);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
  return { name: file.name, base64: (await base64Of(blob)) ?? '' };
}
