// `npm run screenshots`: follows the getting-started page in a browser, and saves the manual's pictures on the way.
import { join } from 'node:path';
import { findOrInstallChromium } from './verify/chromium.ts';
import { root, runTool } from './verify/tally.ts';

const browser = findOrInstallChromium();

const saved =
  browser &&
  runTool('@playwright/test/cli.js', ['test', 'getting-started', ...process.argv.slice(2)], {
    SIXWATCH_CHROMIUM: browser,
    SIXWATCH_SCREENSHOTS: join(root, 'docs', 'images'),
  });
process.exitCode = saved ? 0 : 1;
