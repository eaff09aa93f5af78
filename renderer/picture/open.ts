import { Refusal } from '../../shared/failure.ts';
import { HEAD_BYTES, isRaster, kindOf, measureRaster, refuseIfHeavy } from '../../shared/picture-files.ts';
import type { PictureKind, Raster } from '../../shared/picture-files.ts';
import type { Source } from './sheet.ts';

const NAMED_AS: Partial<Record<string, PictureKind>> = {
  png: 'PNG',
  jpg: 'JPEG',
  jpeg: 'JPEG',
  webp: 'WebP',
  svg: 'SVG',
  pdf: 'PDF',
};
const READ = 'PNG, JPEG, WebP, SVG or PDF';

/** Goes by what is in the file, whatever its name says. A locked PDF is refused at the field `password`. */
export async function openPicture(file: File, password?: string): Promise<Source> {
  const { name } = file;
  const kind = kindOf(await bytesOf(file.slice(0, HEAD_BYTES), name));
  if (file.size === 0) throw new Refusal('unreadable', `${name} is empty.`);
  if (kind === null) throw new Refusal('unreadable', `${name} is not a ${READ}: it holds something else.`);
  if (!isRaster(kind) && kind !== 'SVG' && kind !== 'PDF') {
    throw new Refusal('unreadable', `${name} is in the ${kind} format. Save it as ${READ}, and bring that.`);
  }
  refuseIfHeavy(name, file.size, kind);
  const bytes = await bytesOf(file, name);
  const named = NAMED_AS[name.toLowerCase().split('.').at(-1) ?? ''];
  const warnings = named && named !== kind ? [`${name} is named as ${named}, but was read as the ${kind} it is.`] : [];

  if (kind === 'PDF') return (await import('./pdf.ts')).openPdf(name, bytes, warnings, password);
  if (kind === 'SVG') return (await import('./svg.ts')).openSvg(name, bytes, warnings);
  return openRaster(name, bytes, kind, warnings);
}

async function bytesOf(blob: Blob, name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Refusal('unreadable', `${name} could not be read. It may be a folder, or have been moved.`);
  }
}

async function openRaster(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  kind: Raster,
  warnings: string[],
): Promise<Source> {
  measureRaster(name, bytes, kind);
  const file = new File([bytes], name);
  // This turns a photograph as its EXIF asks.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal('unreadable', `${name} is a damaged ${kind}: its pixels cannot be read.`);
  });
  return { pages: 1, sheet: () => Promise.resolve({ bitmap, file: () => Promise.resolve(file), warnings }) };
}
