import { isAmongBackups } from '../campaign/backups/shelf.ts';
import { CampaignFile } from '../campaign/file.ts';
import type { App } from './app.ts';
import { loggedFailure } from './error-log.ts';

/**
 * Opens and locks the campaign at once, or throws. Gives the function that loads the rest of the core and hands it the
 * campaign, so that a host can have its window on the way meanwhile.
 */
export async function openAhead(home: string, path: string | undefined): Promise<() => Promise<App>> {
  function logged<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      loggedFailure(home, 'Opening a campaign at the start', error);
      throw error;
    }
  }

  let loading: Promise<App> | undefined;
  const load = (campaign: CampaignFile | string | undefined): Promise<App> =>
    (loading ??= import('./app.ts').then(({ createApp }) => logged(() => createApp({ home, campaign }))));

  // A backup is not opened but restored, which takes the core.
  if (path !== undefined && isAmongBackups(home, path)) await load(path);
  const file = path === undefined || loading ? undefined : logged(() => CampaignFile.open(path, home));
  return () => load(file);
}
