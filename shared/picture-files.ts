import { imageSize } from 'image-size';
import { Refusal } from './failure.ts';

/** Only one page of a PDF is kept, so a whole book may be larger than a picture. */
const PICTURE_LIMITS = { megabytes: 50, pdfMegabytes: 500, side: 16_384, megapixels: 100 };
export const MOST_PICTURE_CELLS = 250_000;

/** The kinds that a campaign keeps as they are. */
export const RASTERS = { PNG: 'image/png', JPEG: 'image/jpeg', WebP: 'image/webp' } as const;
export type Raster = keyof typeof RASTERS;

/** The kinds after PDF are known only so that a refusal can name them. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  SVG: /^(?:\xef\xbb\xbf)?(?:\s|<\?[^>]*>|<!--(?:(?!-->).)*-->)*<(?:!DOCTYPE\s+svg|(?:\w+:)?svg)[\s>]/s,
  PDF: /^.{0,1024}%PDF-\d/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(?:II\*\0|MM\0\*)/,
  BMP: /^BM.{4}\0{4}/s,
  HEIC: /^.{4}ftyp(?:hei[cx]|mif1)/s,
  AVIF: /^.{4}ftypavif/s,
  Photoshop: /^8BPS\0/,
};
export type PictureKind = keyof typeof SIGNATURES;

/** How much of a file's start tells its kind. */
export const HEAD_BYTES = 16_384;

export function kindOf(bytes: Uint8Array): PictureKind | null {
  if (utf16Of(bytes)) return SIGNATURES.SVG.test(svgText(bytes.subarray(0, HEAD_BYTES))) ? 'SVG' : null;
  const head = latin1(bytes, 0, HEAD_BYTES);
  return (Object.keys(SIGNATURES) as PictureKind[]).find((kind) => SIGNATURES[kind].test(head)) ?? null;
}

/** XML in UTF-16 must begin with a byte-order mark. */
function utf16Of([first, second]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : null;
}

export function svgText(bytes: Uint8Array): string {
  return new TextDecoder(utf16Of(bytes) ?? 'utf-8').decode(bytes);
}

export function isRaster(kind: PictureKind | null): kind is Raster {
  return kind !== null && kind in RASTERS;
}

export function refuseIfHeavy(name: string, bytes: number, kind: PictureKind | null): void {
  const [limit, what] = kind === 'PDF' ? [PICTURE_LIMITS.pdfMegabytes, 'PDF'] : [PICTURE_LIMITS.megabytes, 'picture'];
  if (bytes <= limit * 2 ** 20) return;
  throw new Refusal('unreadable', `${name} is ${Math.ceil(bytes / 2 ** 20)} MB, and a ${what} may be ${limit} MB.`);
}

export function refuseIfCut(name: string, bytes: Uint8Array, kind: Raster | 'GIF'): void {
  if (IS_WHOLE[kind](bytes)) return;
  throw new Refusal('unreadable', `${name} is cut short: the end of the ${kind} is missing. Copy or save it again.`);
}

/** The size before any turn that EXIF asks for. It is read from the header, so that nothing huge is ever unpacked. */
export function measureRaster(name: string, bytes: Uint8Array, kind: Raster): { width: number; height: number } {
  refuseIfHeavy(name, bytes.length, kind);
  refuseIfCut(name, bytes, kind);
  const { width, height } = sizeOf(bytes);
  if (!width || !height) throw new Refusal('unreadable', `${name} is a damaged ${kind}: it states no size.`);
  const { side, megapixels } = PICTURE_LIMITS;
  if (Math.max(width, height) > side || width * height > megapixels * 1e6) {
    const limit = `${side.toLocaleString('en')} pixels a side and ${megapixels} million in all`;
    throw new Refusal('unreadable', `${name} is ${width} × ${height} pixels, and a picture may have ${limit}.`);
  }
  return { width, height };
}

function sizeOf(bytes: Uint8Array): { width?: number; height?: number } {
  try {
    return imageSize(bytes);
  } catch {
    return {};
  }
}

function latin1(bytes: Uint8Array, from: number, to: number): string {
  return String.fromCharCode(...bytes.subarray(from, to));
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A browser may draw half a file without complaint. Bytes after the end, as cameras add, do no harm. */
const IS_WHOLE: Record<Raster | 'GIF', (bytes: Uint8Array) => boolean> = {
  PNG(bytes) {
    const view = viewOf(bytes);
    for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
      if (latin1(bytes, at + 4, at + 8) === 'IEND') return true;
    }
    return false;
  },

  JPEG(bytes) {
    const view = viewOf(bytes);
    for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 2 <= bytes.length; at = bytes.indexOf(0xff, at + 1)) {
      const marker = view.getUint8(at + 1);
      if (marker === 0xd9) return true;
      // Segments are stepped over, since a thumbnail inside one has an end of its own.
      const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
      if (hasLength && at + 4 <= bytes.length) at += 1 + view.getUint16(at + 2);
    }
    return false;
  },

  WebP: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,

  /** Only the first frame is ever used. */
  GIF(bytes) {
    const paletteSize = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
    for (let at = 13 + paletteSize(bytes[10]); at < bytes.length; at += 1) {
      const isFrame = bytes[at] === 0x2c;
      if (!isFrame && bytes[at] !== 0x21) continue;
      at += isFrame ? 11 + paletteSize(bytes[at + 9]) : 2;
      // Runs of data, each after its length, until an empty one.
      while (bytes[at]) at += 1 + (bytes[at] ?? 0);
      if (isFrame) return at < bytes.length;
    }
    return false;
  },
};
