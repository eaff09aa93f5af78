import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';

/** The build under test. `npm test` keeps dist/ fresh, and SIXWATCH_DIST picks another. */
export const built = resolve(process.env.SIXWATCH_DIST ?? join(import.meta.dirname, '../../dist'));
export const cliScript = join(built, 'cli', 'main.js');

const SEEDED = ['--import', new URL('../support/seeded.ts', import.meta.url).href];

/** Playwright sets FORCE_COLOR, at which Node warns on standard error where NO_COLOR is set too. */
const envFor = (home: string) => ({ ...process.env, FORCE_COLOR: undefined, SIXWATCH_HOME: home });

export type Ran = { status: number | null; stdout: string; stderr: string };

/** Runs the command line to its end, in `home` and with it as SIXWATCH_HOME. */
export function runCli(home: string, args: string[]): Ran {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...SEEDED, cliScript, ...args], {
    cwd: home,
    env: envFor(home),
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

export type Served = {
  process: ChildProcess;
  address: string;
  stderr(): string;
  /** Sends the signal, and gives the exit code once the process is gone. */
  end(signal: NodeJS.Signals): Promise<number | null>;
};

/** Starts a Node script that serves the app, and waits for the address that it prints. */
export async function serve(home: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Served> {
  const child = spawn(process.execPath, [...SEEDED, ...args], { cwd: home, env: { ...envFor(home), ...env } });
  const closed = once(child, 'close');
  let stdout = '';
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const address = await new Promise<string>((found, failed) => {
    child.stdout.on('data', (chunk) => (stdout += chunk).includes('\n') && found(stdout.trim()));
    closed.then(() => failed(new Error(`Sixwatch ended without serving: ${stderr}`)), failed);
  });
  return {
    process: child,
    address,
    stderr: () => stderr,
    async end(signal) {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}
