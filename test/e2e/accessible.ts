import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** The dialog, menu or card that lies over the rest. */
const OVERLAYS = 'dialog[open], [role=dialog], [aria-label=Tour]';
const TOPMOST = `[...document.querySelectorAll('${OVERLAYS}')].at(-1) ?? document.body`;

/** What axe holds to be serious or critical. Only colours differ by theme, so the second is checked for those alone. */
export async function violations(page: Page): Promise<string[]> {
  const found: string[] = [];
  const isOverlaid = (await page.locator(OVERLAYS).count()) > 0;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // For speed, axe is sent to a page only once, and in the legacy mode opens no second page.
    const isLoaded = await page.evaluate<boolean>(`'axe' in window`);
    const axe = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], preload: false });
    if (isOverlaid) axe.include(OVERLAYS);
    if (colorScheme === 'light') axe.withRules(['color-contrast', 'link-in-text-block']);
    // Slow, and never more than moderate.
    else axe.disableRules(['region']);
    for (const { id, impact, nodes } of (await axe.analyze()).violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      for (const { html, any } of nodes)
        found.push(`${id}, ${colorScheme}: ${html.slice(0, 140)} ${any[0]?.message.slice(0, 150) ?? ''}`);
    }
  }
  return found;
}

const CUT_OFF = `(async () => {
  const found = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth + 1) found.push('the page scrolls sideways');
  const top = ${TOPMOST};
  // A menu follows its button, which a change of size may have put out of view.
  document.querySelector('[aria-haspopup][aria-expanded=true]')?.scrollIntoView({ block: 'center' });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const control of top.querySelectorAll('button, input, select, textarea, summary, h1, h2, h3')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    if (control.closest('.unseen, .scaled, [inert], [aria-hidden=true], [role=application], [type=file]')) continue;
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const box = control.getClientRects()[0];
    if (!box) continue;
    const name = (control.ariaLabel ?? control.textContent.trim()).slice(0, 40) || control.outerHTML.slice(0, 80);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const reached = (hit?.contains(control) && getComputedStyle(control).pointerEvents === 'none') || control.contains(hit) || hit?.closest('label')?.contains(control);
    if (box.width < 16 && !control.matches('[type=checkbox], [type=radio], button')) found.push('squeezed: ' + name);
    else if (!reached) found.push('cut off: ' + name);
  }
  for (const element of document.querySelectorAll('*')) element.scrollTo(0, 0);
  return found;
})()`;

/** The controls and headings that no scrolling brings into view, or that something else lies over. */
export const cutOff = (page: Page): Promise<string[]> => page.evaluate<string[]>(CUT_OFF);

const UNMARKED = `(() => {
  const top = ${TOPMOST};
  const lookOf = (control) => [control, control.parentElement, control.closest('[role=gridcell]') ?? control]
    .flatMap((element) => [getComputedStyle(element), getComputedStyle(element, '::after')])
    .map((style) => [style.outlineStyle === 'none' ? '' : style.outline, style.boxShadow, style.stroke, style.borderColor].join()).join();
  const found = [];
  const held = document.activeElement;
  for (const control of top.querySelectorAll('button, input, select, textarea, summary, a[href], [tabindex="0"]')) {
    if (control === document.activeElement) continue;
    const before = lookOf(control);
    control.focus({ focusVisible: true, preventScroll: true });
    if (control === document.activeElement && lookOf(control) === before) found.push(control.outerHTML.slice(0, 140));
  }
  document.activeElement.blur();
  held.focus({ preventScroll: true });
  return found;
})()`;

/** The controls that look no different when they have the focus. */
export const unmarkedFocus = (page: Page): Promise<string[]> => page.evaluate<string[]>(UNMARKED);
