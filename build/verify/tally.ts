import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

export type Tally = { passed: number; failed: number; skipped: number };

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally) => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

export function one(passed: boolean): Tally {
  return { passed: Number(passed), failed: Number(!passed), skipped: 0 };
}

/** A runner that failed counts as a failure even where none of its tests did: it may have crashed, or found none. */
export function ofRun(succeeded: boolean, reported: Tally): Tally {
  return { ...reported, failed: succeeded ? reported.failed : Math.max(1, reported.failed) };
}

export function wordTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

/** Runs a package's script on this Node, which may be newer than the one on the PATH. Tells whether it succeeded. */
export function runTool(script: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const { status, signal } = spawnSync(process.execPath, [join(root, 'node_modules', script), ...args], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  return status === 0;
}
