import { findOrInstallChromium } from './chromium.ts';
import { one, runTool, type Tally } from './tally.ts';

/** Runs a folder of test/ that is too slow for `npm test`: the benchmarks, or the installs outside the checkout. */
export function runApart(folder: 'bench' | 'install', filters: string[]): Tally {
  const browser = findOrInstallChromium();
  if (!browser) return one(false);
  const args = ['test', '--config', `test/${folder}/playwright.config.ts`, ...filters];
  return one(runTool('@playwright/test/cli.js', args, { SIXWATCH_CHROMIUM: browser }));
}
