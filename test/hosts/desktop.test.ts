import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runDesktop } from '../../main/hosts/cli/desktop.ts';
import { temporaryFolder } from './folder.ts';

const never = new Promise<void>(() => {});

/** A build beside a stand-in for Electron's package, whose "download" writes the given shell script, if any. */
function aBuild(script?: string) {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const built = temporaryFolder();
  const electron = join(built, 'node_modules/electron');
  mkdirSync(join(electron, 'dist'), { recursive: true });
  writeFileSync(join(electron, 'package.json'), '{}');
  const binary = JSON.stringify(`#!/bin/sh\n${script}`);
  const download = `require('fs').writeFileSync(__dirname + '/dist/electron', ${binary}, { mode: 0o755 })`;
  writeFileSync(join(electron, 'install.js'), script ? download : 'process.exit(1)');
  return built;
}

describe.skipIf(process.platform === 'win32')('opening the desktop app', () => {
  it('fetches Electron, and starts it on the build and the campaign', async () => {
    const built = aBuild('printf %s "$2" > "$1/opened"');
    expect(await runDesktop(built, '/games/the moor.sixwatch', never)).toBeNull();
    expect(readFileSync(join(built, 'opened'), 'utf8')).toBe('/games/the moor.sixwatch');
  });

  it('gives the reason for the browser where Electron cannot be had, or cannot start', async () => {
    expect(await runDesktop(aBuild(), undefined, never)).toBe('Electron could not be downloaded');
    expect(await runDesktop(aBuild('exit 127'), undefined, never)).toBe('Electron could not start');
  });

  it('does not turn to the browser when it is asked to stop', async () => {
    expect(await runDesktop(aBuild('exec sleep 60'), undefined, Promise.resolve())).toBeNull();
  });
});
