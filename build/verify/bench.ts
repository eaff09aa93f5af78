import { findOrInstallChromium } from './chromium.ts';
import { one, runTool, type Tally } from './tally.ts';

/** Runs test/bench against the built app. A benchmark prints its figures, and fails if it misses its target. */
export function runBenchmarks(filters: string[]): Tally {
  const browser = findOrInstallChromium();
  if (!browser) {
    console.error('No browser could be found or installed. Install Chrome, or name one in SIXWATCH_CHROMIUM.');
    return one(false);
  }
  const args = ['test', '--config', 'test/bench/playwright.config.ts', ...filters];
  return one(runTool('@playwright/test/cli.js', args, { SIXWATCH_CHROMIUM: browser }));
}
