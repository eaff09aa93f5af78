import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { runTool } from './tally.ts';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function usualPlaces(): string[] {
  const { env, platform } = process;
  if (platform === 'darwin') return MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(
      (folder) => folder !== undefined,
    );
    return WINDOWS_APPS.flatMap((app) => folders.map((folder) => join(folder, app)));
  }
  return NAMES.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
}

/** On Ubuntu, `chromium-browser` may be a script that only asks for a snap to be installed. */
function works(path: string): boolean {
  return existsSync(path) && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);
}

/** The browser for the end-to-end tests: SIXWATCH_CHROMIUM, an installed Chrome, Chromium or Edge, or Playwright's. */
export function findChromium(): string | undefined {
  return process.env.SIXWATCH_CHROMIUM ?? [...usualPlaces(), chromium.executablePath()].find(works);
}

/** Only for root: a test run should not ask for more rights than it was given. */
function installDebianPackage(): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', 'chromium']]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

export function findOrInstallChromium(): string | undefined {
  const found = findChromium();
  if (found) return found;
  console.error('Installing Chromium for the end-to-end tests…');
  installDebianPackage();
  if (!findChromium()) runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium']);
  const installed = findChromium();
  if (!installed)
    console.error('No browser could be found or installed. Install Chrome, or name one in SIXWATCH_CHROMIUM.');
  return installed;
}
