import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { hasDisplay, installedElectron } from '../../main/hosts/cli/desktop.ts';
import { built, runCli } from '../hosts/built.ts';

const executablePath = installedElectron(built);

const canRun = Boolean(executablePath) && hasDisplay();
const NEEDS = "It needs a display, and Electron's binary, which `npm start` fetches.";

test.skip(!canRun && !process.env.SIXWATCH_NEEDS_ELECTRON, NEEDS);

test('Electron opens a campaign in a confined window, undoes a step, writes a PDF and shows the players', async () => {
  expect(canRun, NEEDS).toBe(true);
  const home = mkdtempSync(join(tmpdir(), 'sixwatch-electron-'));
  const campaign = join(home, 'moor.sixwatch');
  const filePath = join(home, 'page.pdf');
  runCli(home, ['new', campaign, '--sample', 'paramo']);
  const env = { ...process.env, SIXWATCH_HOME: home };
  const app = await _electron.launch({ executablePath, args: [built, campaign], env });

  try {
    const page = await app.firstWindow();
    const call = (name: string, input = {}) =>
      page.evaluate(async (sent) => (await window.sixwatch.call(sent)).result, { name, input });
    await expect(page.getByRole('main', { name: 'Run' })).toBeVisible();
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);

    await call('campaign.rename', { name: 'First' });
    await call('campaign.rename', { name: 'Second' });
    await expect(page).toHaveTitle(/^Second/);
    await page.getByRole('main').evaluate(() => document.activeElement.blur());
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page).toHaveTitle(/^First/);

    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, filePath);
    expect(await call('app.savePdf', { name: 'Page' })).toEqual({ path: filePath });
    expect(readFileSync(filePath, 'latin1')).toMatch(/^%PDF-/);
    expect((await call('campaign.view')).name).toBe('First');

    const [players] = await Promise.all([app.waitForEvent('window'), call('players.open')]);
    await expect(players.getByRole('heading', { name: 'Players’ screen' })).toBeAttached();
    expect(await players.evaluate('[typeof sixwatch, typeof sixwatchPlayer]')).toEqual(['undefined', 'object']);
  } finally {
    await app.close();
    rmSync(home, { recursive: true, force: true });
  }
});
