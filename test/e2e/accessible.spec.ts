import type { Page } from '@playwright/test';
import * as places from './accessible-places.ts';
import { cutOff, unmarkedFocus, violations } from './accessible.ts';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, region, undo } from './window.ts';

const LAPTOP = { width: 1280, height: 720 };
/** What a zoom of 200% leaves of it. */
const ZOOMED = { width: 640, height: 360 };
const SCREENS = ['Map', 'Tables', 'Bestiary', 'Party', 'Notes', 'Print', 'Rules', 'Odds', 'Playtest', 'Run'];

const drawn = (page: Page) => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

/** Gives a function that waits until every call has been answered, and the answers drawn. */
function watchCalls(page: Page) {
  const open = new Set();
  page.on('request', (request) => request.method() === 'POST' && open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  page.on('websocket', (socket) => {
    socket.on('framesent', () => open.add(socket));
    socket.on('framereceived', () => open.delete(socket));
    socket.on('close', () => open.delete(socket));
  });
  return async () => {
    for (let quiet = 0; quiet < 3; quiet = open.size > 0 ? 0 : quiet + 1) await drawn(page);
  };
}

async function openSample(page: Page) {
  await button(page, /^Open the sample/).click();
  await expect(region(page, 'Here')).toBeVisible();
}

for (const [part, walk] of Object.entries(places)) {
  test(`${part}: nothing serious for axe, focus shows, and all is in reach at 200%`, async ({ page, sixwatch }) => {
    test.slow();
    const settled = watchCalls(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await sixwatch.start();
    if (walk !== places.start) await openSample(page);
    await walk(page, async (place) => {
      await settled();
      const found = await violations(page);
      await page.setViewportSize(ZOOMED);
      await settled();
      found.push(...(await cutOff(page)));
      await page.setViewportSize(LAPTOP);
      await drawn(page);
      found.push(...(await unmarkedFocus(page)));
      expect.soft(found, place).toEqual([]);
    });
  });
}

test('the checks find what they look for', async ({ page }) => {
  await page.setContent(`<div style="overflow: clip; width: 9em; white-space: nowrap">
    <button style="outline: none"></button><button style="margin-left: 20em">Far</button></div>`);
  expect((await violations(page)).join()).toContain('button-name');
  expect(await cutOff(page)).toEqual(['cut off: Far']);
  expect(await unmarkedFocus(page)).toEqual([expect.stringContaining('outline: none')]);
});

test('the players’ window has nothing serious for axe', async ({ page, context, sixwatch }) => {
  await sixwatch.start();
  await openSample(page);
  await button(page, 'Players’ screen').click();
  const [tv] = await Promise.all([context.waitForEvent('page'), button(page, 'Open the window').click()]);
  await tv.emulateMedia({ reducedMotion: 'reduce' });
  await tv.setViewportSize(LAPTOP);
  await expect(tv.getByRole('img', { name: 'Nothing is shown yet' })).toBeVisible();
  expect(await violations(tv)).toEqual([]);

  for (const name of ['Time of day', 'Explored map', 'Turn order', 'Dice bar'])
    await page.getByRole('checkbox', { name }).check();
  await call(page, 'roster.join', { text: '2 bandits' });
  await call(page, 'dice.roll', { dice: '3d6' });
  await expect(region(tv, 'Rolls').getByRole('img', { name: /^d6 showing/ })).toHaveCount(3);
  expect(await violations(tv)).toEqual([]);

  await call(page, 'players.show', { text: 'Come *alone*.' });
  await expect(region(tv, 'Shown by the GM')).toBeVisible();
  expect(await violations(tv)).toEqual([]);
  expect(await violations(page), 'its preview').toEqual([]);
});

test('text can be doubled on every screen, stays so, and leaves paper alone', async ({ page, sixwatch }) => {
  const settled = watchCalls(page);
  await sixwatch.start();
  await page.getByRole('radio', { name: '200%' }).check();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await sixwatch.start();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await openSample(page);
  for (const screen of SCREENS) {
    await go(page, screen);
    await settled();
    expect.soft(await cutOff(page), screen).toEqual([]);
  }
  await call(page, 'roster.join', { text: '2 bandits' });
  for (const textSize of [200, 175, 150, 125, 110]) {
    await call(page, 'app.settings', { textSize });
    await expect(page.locator('html')).toHaveCSS('font-size', `${(16 * textSize) / 100}px`);
    await settled();
    expect.soft(await cutOff(page), `A fight at ${textSize}%`).toEqual([]);
  }
  await expect(call(page, 'app.settings', { textSize: 5 })).rejects.toThrow('textSize');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('html')).toHaveCSS('font-size', '16px');
});

test('a result is spoken once, and old lines never', async ({ page, sixwatch }) => {
  const settled = watchCalls(page);
  await page.addInitScript('spoken = []; document.ariaNotify = (text) => spoken.push(text)');
  const heard = async () => {
    await settled();
    return page.evaluate<string[]>('spoken.splice(0)');
  };
  await sixwatch.start();
  await openSample(page);
  for (let roll = 0; roll < 14; roll += 1) await call(page, 'dice.roll', { dice: 'd6' });
  await page.reload();
  await expect(region(page, 'Log')).toContainText('d6');
  expect(await heard()).toEqual([]);

  const { total } = await call(page, 'dice.roll', { dice: '3d6+100' });
  await expect(region(page, 'Log')).toContainText(String(total));
  expect(await heard()).toEqual([expect.stringContaining(String(total))]);
  await undo(page);
  await expect(region(page, 'Log')).not.toContainText(String(total));
  expect(await heard()).toEqual([]);
  await page.keyboard.press('Control+z');
  await expect.poll(heard).toEqual([expect.stringMatching(/^Undid/)]);

  await test.step('through a live region, in a browser that cannot be asked to speak', async () => {
    await page.evaluate('document.ariaNotify = undefined');
    await field(page, 'Dice').fill('d1+776');
    await page.keyboard.press('Enter');
    await expect(page.locator('body > [aria-live]')).toContainText('777');
  });
});

test('nothing moves for those who ask for reduced motion', async ({ page, sixwatch }) => {
  const moving = () =>
    page.evaluate<number>(`[...document.querySelectorAll('*')]
      .flatMap((element) => [null, '::before', '::after'].map((part) => getComputedStyle(element, part)))
      .filter((style) => style.transitionDuration !== '0s' || style.animationName !== 'none').length`);
  await sixwatch.start();
  await openSample(page);
  await expect.poll(moving).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});
