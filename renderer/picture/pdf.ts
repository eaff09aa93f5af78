// The legacy build also runs in browsers that are a year or two old.
import { getDocument, GlobalWorkerOptions, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerSrc from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { Refusal } from '../../shared/failure.ts';
import { paperFor, sheetFrom, type Sheet, type Source } from './sheet.ts';

GlobalWorkerOptions.workerSrc = workerSrc;

/** The build puts these folders beside the page. */
const bundled = (folder: string): string => new URL(`/pdf/${folder}/`, location.href).href;

export async function openPdf(name: string, data: Uint8Array, warnings: string[], password?: string): Promise<Source> {
  const isWhole = new TextDecoder().decode(data.subarray(-2048)).includes('%%EOF');
  const loading = getDocument({
    data,
    password,
    cMapUrl: bundled('cmaps'),
    standardFontDataUrl: bundled('standard_fonts'),
    wasmUrl: bundled('wasm'),
    // The content security policy allows no WebAssembly, so scans are unpacked by the decoders' plain twins.
    useWasm: false,
    useWorkerFetch: true,
    useSystemFonts: false,
    verbosity: VerbosityLevel.ERRORS,
  });
  const close = (): void => void loading.destroy();
  const harm = isWhole ? 'is damaged' : 'is cut short';

  const book = await loading.promise.catch((error: Error) => {
    close();
    if (error.name !== 'PasswordException') {
      throw new Refusal('unreadable', `${name} ${harm}, and none of its pages can be read.`);
    }
    const message = password ? `That password does not open ${name}.` : `${name} is locked with a password.`;
    throw new Refusal('unreadable', message, { field: 'password' });
  });

  async function draw(number: number): Promise<HTMLCanvasElement> {
    const page = await book.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const canvas = paperFor((width * 300) / 72, (height * 300) / 72);
    await page.render({ canvas, viewport: page.getViewport({ scale: canvas.width / width }) }).promise;
    page.cleanup();
    return canvas;
  }

  async function sheet(number: number): Promise<Sheet> {
    const paper = await draw(number).catch(() => {
      throw new Refusal('unreadable', `${name} ${harm}: page ${number} cannot be drawn.`);
    });
    return sheetFrom(paper, name, isWhole ? warnings : [...warnings, `${name} is cut short, so parts may be missing.`]);
  }

  return { pages: book.numPages, sheet, close };
}
