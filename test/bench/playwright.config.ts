import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config.ts';

/** One at a time, so that no benchmark takes another's processor. */
export default defineConfig({
  ...endToEnd,
  testDir: '.',
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 120_000 },
});
