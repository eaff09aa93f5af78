import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { cliScript } from '../hosts/built.ts';
import { benchCampaign } from './campaigns.ts';

/** A home folder that holds the usual campaign and the one of ten times its size. */
export function benchHome() {
  const home = mkdtempSync(join(tmpdir(), 'sixwatch-bench-'));
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ toured: true }));
  return { home, usual: benchCampaign(1, home), large: benchCampaign(10, home) };
}

/** Serves the app for as long as `work` takes. The tests' own server would add the seeding of its dice to a start. */
export async function served<Result>(home: string, args: string[], work: (address: string) => Promise<Result>) {
  const child = spawn(process.execPath, [cliScript, ...args, '--browser', '--no-open'], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, FORCE_COLOR: undefined, SIXWATCH_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  try {
    const [address] = await Promise.race([once(child.stdout, 'data'), closed]);
    return await work(String(address).trim());
  } finally {
    child.kill('SIGINT');
    await closed;
  }
}

/** Run is usable once its map is drawn, and it shows the party, the log and the dice. */
export const RUN = [
  'main[aria-label="Run"] [aria-busy="false"] canvas',
  '[aria-label="The party"] li',
  '[aria-label="Log"] li',
  'input[aria-label="Dice"]',
];

/** The page's own clock, at the end of the first frame in which each selector finds something. */
export function shownAt(page: Page, selectors: string[]) {
  return page.evaluate(
    (wanted) =>
      new Promise<number>((resolve, reject) => {
        const missing = () => wanted.find((selector) => !document.querySelector(selector));
        setTimeout(() => reject(new Error(`Never shown: ${missing()}`)), 30_000);
        function look() {
          if (missing()) return void requestAnimationFrame(look);
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        }
        requestAnimationFrame(look);
      }),
    selectors,
  );
}

/** How long it takes from now, when `act` runs in the page, until the selectors are shown. */
export async function timeTo(page: Page, act: string, selectors: string[]) {
  const [began, ended] = await Promise.all([
    page.evaluate<number>(`{ const began = performance.now(); ${act}; began }`),
    shownAt(page, selectors),
  ]);
  return ended - began;
}

const inScreen = (screen: string, ...parts: string[]) => parts.map((part) => `main[aria-label="${screen}"] ${part}`);

/** What each screen shows once it has all that it asked for. */
export const SCREENS = {
  Map: inScreen('Map', '[aria-busy="false"] canvas'),
  Tables: inScreen('Tables', 'li [aria-current="true"]', '[role="rowgroup"]'),
  Bestiary: inScreen('Bestiary', 'li [aria-current="true"]', '.page'),
  Party: inScreen('Party', 'li [aria-current="true"]', '.page'),
  Notes: inScreen('Notes', 'li [aria-current="true"]', '.detail p'),
  Print: inScreen('Print', '[aria-label="What to print"]'),
  Rules: inScreen('Rules', 'h2'),
  Odds: inScreen('Odds', 'input'),
  Playtest: inScreen('Playtest', 'button'),
  Run: RUN,
};

export function visit(page: Page, screen: string) {
  const tabs = `[...document.querySelectorAll('[aria-label="Screens"] button')]`;
  const act = `${tabs}.find((tab) => tab.textContent.trim() === '${screen}').click()`;
  return timeTo(page, act, SCREENS[screen as keyof typeof SCREENS]);
}
