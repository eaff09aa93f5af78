import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { failureOf, Refusal } from '../../../shared/failure.ts';
import { logCrashes } from '../../commands/error-log.ts';
import { homeFolder } from '../../commands/home.ts';
import { openAhead } from '../../commands/starting.ts';
import { startServer } from '../browser/server.ts';
import { hasDisplay, runDesktop } from './desktop.ts';
import { print, tell } from './output.ts';
import { stopRequested } from './stop.ts';

export type OpenOptions = { browser?: boolean; port?: number; open: boolean };

const WAYS_FORWARD = 'Start Sixwatch without the file and open it from there, to be offered a copy or a backup.';

function advise(error: unknown): never {
  const { code, message, trouble } = failureOf(error);
  throw new Refusal(code, trouble ? `${message}\n${WAYS_FORWARD}` : message);
}

async function openInBrowser(address: string): Promise<void> {
  await (await import('open')).default(address);
}

async function serve(built: string, path: string | undefined, options: OpenOptions, stop: Promise<void>) {
  logCrashes(homeFolder());
  const loadCore = await openAhead(homeFolder(), path).catch(advise);
  try {
    const server = await startServer(loadCore, join(built, 'renderer'), options.port ?? 0);
    print(server.address);
    if (process.stderr.isTTY) tell('Sixwatch is at that address until you press Ctrl-C.');
    if (options.open) openInBrowser(server.address).catch(() => tell('No browser opened. Open that address in one.'));
    await Promise.race([stop, server.core.then(() => stop)]).finally(() => server.close());
  } finally {
    (await loadCore().catch(advise)).close();
  }
}

/** Opens the app in its own window, or else in the browser, and returns when it is closed. */
export async function openApp(built: string, campaign: string | undefined, options: OpenOptions): Promise<void> {
  const path = campaign === undefined ? undefined : resolve(campaign);
  if (path && !existsSync(path)) throw new Refusal('not-found', `There is no campaign at ${path}.`);
  const stop = stopRequested();
  if (options.browser) return serve(built, path, options, stop);

  const obstacle = hasDisplay() ? await runDesktop(built, path, stop) : 'There is no display';
  if (obstacle === null) return;
  tell(`${obstacle}, so Sixwatch is served to your browser instead.`);
  return serve(built, path, { ...options, open: options.open && hasDisplay() }, stop);
}
