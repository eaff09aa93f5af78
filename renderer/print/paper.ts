import type { Paper } from '../../shared/views/app.ts';

/** In CSS pixels, 96 to the inch. */
type Size = { width: number; height: number };

const MM = 96 / 25.4;

/** The text area is a whole number of pixels, so that a column of the preview breaks where a printed page does. */
export const PAPERS: Record<Paper, { page: Size; text: Size }> = {
  A4: { page: { width: 210 * MM, height: 297 * MM }, text: { width: 680, height: 1008 } },
  Letter: { page: { width: 816, height: 1056 }, text: { width: 704, height: 944 } },
};

/** Chromium rounds a page's text area up to whole pixels, so the margins leave it just short of one. */
const SHORT_BY = 0.25;

/**
 * Sets the printed page to this paper, until the function that it gives is called. `@page` cannot read custom
 * properties, and the content security policy allows no `<style>` element, hence a constructed sheet.
 */
export function adoptPaper(paper: Paper): () => void {
  const { page, text } = PAPERS[paper];
  const margin = (side: keyof Size): string => `${(page[side] - text[side]) / 2 + SHORT_BY}px`;
  const sheet = new CSSStyleSheet();
  // A margin box at each end also keeps out the browser's own header and footer.
  sheet.replaceSync(`
    @page {
      size: ${paper};
      margin: ${margin('height')} ${margin('width')};
      @top-center { content: ''; }
      @bottom-center { content: counter(page); color: #000; font: 12px 'Alegreya Variable', serif; }
    }
    @media print { :root { color-scheme: light !important; } }
  `);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet));
}

export function chunked<Thing>(things: Thing[], size: number): Thing[][] {
  return Array.from({ length: Math.ceil(things.length / size) }, (_unused, at) =>
    things.slice(at * size, (at + 1) * size),
  );
}
