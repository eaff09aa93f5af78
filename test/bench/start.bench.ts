import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { expect, test, type Browser, type Page } from '@playwright/test';
import { call } from '../e2e/calls.ts';
import { inRounds } from './rounds.ts';
import { benchHome, RUN, SCREENS, served, shownAt, visit } from './window.ts';

const MOST_MORE_MS = 1000;
const MOST_RATIO = 1.25;
const REST_MS = 300;

let made: ReturnType<typeof benchHome>;
test.beforeAll(() => void (made = benchHome()));
test.afterAll(() => rmSync(made.home, { recursive: true, force: true }));

async function processesOf(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** A new window keeps Chromium busy with its address bar for most of a second, long after an empty page is shown. */
async function atRest(browser: Browser) {
  const worked = async () => (await processesOf(browser)).reduce((ms, { cpuTime }) => ms + cpuTime * 1000, 0);
  for (let before = 0, now = await worked(); now - before > REST_MS / 10; [before, now] = [now, await worked()])
    await setTimeout(REST_MS);
}

/** With nothing cached, and a process of its own. */
async function inNewWindow<Result>(browser: Browser, work: (page: Page) => Promise<Result>) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await atRest(browser);
    return await work(page);
  } finally {
    await page.close();
  }
}

async function load(page: Page, address: string, selectors: string[]) {
  await page.goto(address, { waitUntil: 'commit' });
  return shownAt(page, selectors);
}

test('start to a usable Run screen, against an empty page', async ({ browser }) => {
  const server = createServer((_request, response) => response.end('<!doctype html><p>')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const nothing = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const starting = (path: string) => () =>
    inNewWindow(browser, (page) => {
      const began = performance.now();
      return served(made.home, [path], async (address) => {
        const core = performance.now() - began;
        return { core, ms: core + (await load(page, address, RUN)) };
      });
    });
  const { empty, ...starts } = await inRounds(7, {
    empty: () => inNewWindow(browser, async (page) => ({ core: 0, ms: await load(page, nothing, ['p']) })),
    usual: starting(made.usual),
    large: starting(made.large),
  });
  server.close();
  for (const [size, { core, ms }] of Object.entries(starts)) {
    console.log(
      `Start to Run, ${size}: ${(ms - empty.ms).toFixed(0)} ms more than an empty page (${ms.toFixed(0)} ms, of which ${core.toFixed(0)} before the page, against ${empty.ms.toFixed(0)})`,
    );
    expect.soft(ms - empty.ms).toBeLessThanOrEqual(MOST_MORE_MS);
  }
});

function report(what: string, usual: number, large: number, unit: string) {
  const figures = `${large.toFixed(1)} ${unit} and ${usual.toFixed(1)} ${unit}`;
  console.log(`${what}, at ten times the size: ${(large / usual).toFixed(2)} times the usual (${figures})`);
  expect.soft(large / usual, what).toBeLessThanOrEqual(MOST_RATIO);
}

test('opening a campaign of ten times the size', async ({ page }) => {
  const opening = (path: string) => async () => {
    await shownAt(page, ['body:not(:has([aria-label="Screens"])) button']);
    const began = performance.now();
    await call(page, 'app.open', { path });
    const file = performance.now() - began;
    await shownAt(page, RUN);
    const ms = performance.now() - began;
    await call(page, 'app.close', {});
    return { file, ms };
  };
  const { usual, large } = await served(made.home, [], async (address) => {
    await page.goto(address);
    return inRounds(11, { usual: opening(made.usual), large: opening(made.large) });
  });
  report('Opening the file', usual.file, large.file, 'ms');
  report('Opening, as far as a usable Run screen', usual.ms, large.ms, 'ms');
});

/** In megabytes: what the page holds after a collection, and all that the system has given to its process. */
async function memoryOf(browser: Browser, page: Page) {
  const tab = await page.context().newCDPSession(page);
  await tab.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await tab.send('Runtime.getHeapUsage');
  const ids = (await processesOf(browser)).filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return {
    heap: (usedSize + embedderHeapUsedSize + backingStorageSize) / 2 ** 20,
    all: Math.max(...sizes.map(Number)) / 1024,
  };
}

test('the window’s memory at ten times the size', async ({ browser }) => {
  const touring = (path: string) => () =>
    served(made.home, [path], (address) =>
      inNewWindow(browser, async (page) => {
        await load(page, address, RUN);
        const first = await memoryOf(browser, page);
        for (const screen of Object.keys(SCREENS)) await visit(page, screen);
        const last = await memoryOf(browser, page);
        return { ...first, lastHeap: last.heap, lastAll: last.all };
      }),
    );
  const { usual, large } = await inRounds(3, { usual: touring(made.usual), large: touring(made.large) });
  report('The window’s process on Run', usual.all, large.all, 'MB');
  report('Its heap on Run', usual.heap, large.heap, 'MB');
  report('The window’s process after every screen', usual.lastAll, large.lastAll, 'MB');
  report('Its heap after every screen', usual.lastHeap, large.lastHeap, 'MB');
});
