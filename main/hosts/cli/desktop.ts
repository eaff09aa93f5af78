import { spawn, type SpawnOptions } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { EXIT, tell } from './output.ts';

/** A failure sooner than this means that Electron cannot run here: a missing library, or a sandbox not allowed. */
const START_UP_MS = 15_000;
const LONGEST_DOWNLOAD_MS = 10 * 60_000;

type Ending = 'succeeded' | 'failed' | 'stopped';

export function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true;
  return Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

function runToEnd(file: string, args: string[], options: SpawnOptions, stop: Promise<void>): Promise<Ending> {
  return new Promise((resolve) => {
    const child = spawn(file, args, options);
    child.once('error', () => resolve('failed'));
    child.once('exit', (code) => resolve(code === 0 ? 'succeeded' : 'failed'));
    void stop.then(() => {
      child.kill();
      resolve('stopped');
    });
  });
}

function electronPackage(built: string): string | null {
  try {
    return dirname(createRequire(join(built, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** Looks where the package's own entry point does, but without starting a download as that would. */
export function installedElectron(built: string): string | null {
  const folder = electronPackage(built);
  if (!folder) return null;
  const pathFile = join(folder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name);
  return existsSync(binary) ? binary : null;
}

/** Runs the Electron app until it closes. Returns null, or the reason why it cannot be run. */
export async function runDesktop(built: string, path: string | undefined, stop: Promise<void>): Promise<string | null> {
  const folder = electronPackage(built);
  if (!folder) return 'Electron is not installed';

  if (!installedElectron(built)) {
    tell('Fetching Electron, which is needed once…');
    const quietly: SpawnOptions = { stdio: 'ignore', timeout: LONGEST_DOWNLOAD_MS };
    if ((await runToEnd(process.execPath, [join(folder, 'install.js')], quietly, stop)) === 'stopped') return null;
  }
  const binary = installedElectron(built);
  if (!binary) return 'Electron could not be downloaded';

  // An editor built on Electron may leave this set in its terminal, and it would keep the window from opening.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const started = performance.now();
  const ending = await runToEnd(binary, path ? [built, path] : [built], { stdio: 'inherit', env }, stop);
  if (ending !== 'failed') return null;
  if (performance.now() - started < START_UP_MS) return 'Electron could not start';
  process.exitCode = EXIT.refused;
  return null;
}
