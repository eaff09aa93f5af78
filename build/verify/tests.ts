import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JSONReport } from '@playwright/test/reporter';
import { findOrInstallChromium } from './chromium.ts';
import { ofRun, one, runTool, sum, type Tally } from './tally.ts';

type VitestReport = { numTotalTests: number; numPassedTests: number; numFailedTests: number };

function readReport(path: string): unknown {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null;
}

function unitTests(reportPath: string, filters: string[]): Tally {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportPath}`];
  const mayBeNone = filters.length > 0 ? ['--passWithNoTests'] : [];
  const succeeded = runTool('vitest/vitest.mjs', ['run', ...reporters, ...mayBeNone, ...filters]);
  const report = readReport(reportPath) as VitestReport | null;
  if (!report) return one(false);
  const { numTotalTests: all, numPassedTests: passed, numFailedTests: failed } = report;
  return ofRun(succeeded, { passed, failed, skipped: all - passed - failed });
}

function endToEndTests(reportPath: string, filters: string[]): Tally {
  const browser = findOrInstallChromium();
  if (!browser) return one(false);
  const mayBeNone = filters.length > 0 ? ['--pass-with-no-tests'] : [];
  const succeeded = runTool('@playwright/test/cli.js', ['test', '--reporter=list,json', ...mayBeNone, ...filters], {
    SIXWATCH_CHROMIUM: browser,
    PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath,
  });
  const report = readReport(reportPath) as JSONReport | null;
  if (!report) return one(false);
  const { expected, unexpected, flaky, skipped } = report.stats;
  return ofRun(succeeded, { passed: expected, failed: unexpected + flaky, skipped });
}

/** Runs the unit tests, then the end-to-end tests. `filters` keep to the files whose paths hold one of them. */
export function runTests(filters: string[]): Tally {
  const reports = mkdtempSync(join(tmpdir(), 'sixwatch-reports-'));
  try {
    return sum([unitTests(join(reports, 'unit.json'), filters), endToEndTests(join(reports, 'e2e.json'), filters)]);
  } finally {
    rmSync(reports, { recursive: true, force: true });
  }
}
