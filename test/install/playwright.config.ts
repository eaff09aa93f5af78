import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config.ts';

/** Apart from `npm test`, since an install needs the network and takes minutes. */
export default defineConfig({ ...endToEnd, testDir: '.', workers: 1, timeout: 900_000 });
