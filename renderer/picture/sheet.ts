import { Refusal } from '../../shared/failure.ts';
import type { Sampler } from './count.ts';
import { frameOf, inverted } from './fit.ts';

/** A picture as it is shown, and the file that the campaign would keep for it. */
export type Sheet = { bitmap: ImageBitmap; file(): Promise<File>; warnings: string[] };

/** A file that has been opened. Only a PDF has more than one page. */
export type Source = { pages: number; sheet(page: number): Promise<Sheet>; close?(): void };

/** Drawings are turned into pixels at print quality, within these bounds. */
const DRAWN = { leastSide: 3600, mostSide: 10_000, mostPixels: 36e6 };

/** White paper for a drawing that is this many pixels at 300 to the inch. */
export function paperFor(width: number, height: number): HTMLCanvasElement {
  const long = Math.max(width, height);
  const wanted = Math.min(Math.max(long, DRAWN.leastSide), DRAWN.mostSide) / long;
  const scale = Math.min(wanted, Math.sqrt(DRAWN.mostPixels / (width * height)));
  return whitePaper(Math.ceil(width * scale), Math.ceil(height * scale)).canvas;
}

export async function sheetFrom(paper: HTMLCanvasElement, name: string, warnings: string[]): Promise<Sheet> {
  async function file(): Promise<File> {
    const blob = await new Promise<Blob | null>((resolve) => paper.toBlob(resolve, 'image/webp', 0.92));
    if (!blob) throw new Refusal('unreadable', `There was not enough memory to make a picture of ${name}.`);
    return new File([blob], name, { type: blob.type });
  }
  return { bitmap: await createImageBitmap(paper), file, warnings };
}

export function samplerOf(bitmap: ImageBitmap): Sampler {
  return (corners, size) => {
    const pen = whitePaper(size, size);
    pen.imageSmoothingQuality = 'high';
    pen.scale(size, size);
    pen.transform(...inverted(frameOf(corners)));
    pen.drawImage(bitmap, 0, 0);
    const { data } = pen.getImageData(0, 0, size, size);
    return new Float32Array(size * size).map((_, at) => data[at * 4]! + data[at * 4 + 1]! + data[at * 4 + 2]!);
  };
}

function whitePaper(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  return pen;
}
