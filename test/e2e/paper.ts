import type { Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect } from './harness.ts';

/** Without case and spaces, which paper sets as it likes. */
export const squeezed = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

const MARGIN_POINTS = 40;

/** Each page's text, squeezed and without its number. None may reach into a margin, and the preview must agree. */
export async function printedPages(page: Page, path?: string) {
  await expect(page.getByRole('main').getByRole('button', { name: 'Print', exact: true })).toBeEnabled();
  await page.evaluate('document.fonts.ready');
  const reading = getDocument({ data: new Uint8Array(await page.pdf({ preferCSSPageSize: true, path })) });
  const pdf = await reading.promise;
  const pages: string[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const leaf = await pdf.getPage(number);
    const right = (leaf.view[2] ?? 0) - MARGIN_POINTS;
    const items = (await leaf.getTextContent()).items.flatMap((item) =>
      'str' in item && item.str.trim() ? [{ ...item, x: Number(item.transform[4]), y: Number(item.transform[5]) }] : [],
    );
    const body = items.filter(({ str, y }) => y > MARGIN_POINTS || str !== String(number));
    const astray = body.filter(({ x, y, width }) => x < MARGIN_POINTS || x + width > right || y < MARGIN_POINTS);
    expect(
      astray.map(({ str }) => str),
      `in the margins of page ${number}`,
    ).toEqual([]);
    pages.push(squeezed(body.map(({ str }) => str).join('')));
  }
  await reading.destroy();
  await expect(page.getByText(new RegExp(` on ${pages.length} pages?$`))).toBeVisible();
  return pages;
}

export function missingFrom(pages: string[], texts: string[]) {
  const whole = pages.join('');
  return texts.filter((text) => !whole.includes(squeezed(text)));
}
