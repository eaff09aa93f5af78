import type { backupCommands } from '../../../shared/commands/backups.ts';
import type { ParsedInputOf, ResultOf } from '../../../shared/commands/index.ts';
import type { Desk } from '../desk.ts';
import { backedUpCampaigns, listBackups, shelfOf } from './browsing.ts';
import type { BackupKeeper } from './keeper.ts';
import { restore } from './restoring.ts';

type Operations = {
  [Name in keyof typeof backupCommands]: (input: ParsedInputOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

export function backupOperations(home: string, desk: Desk, keeper: BackupKeeper): Operations {
  return {
    'backup.campaigns': () => backedUpCampaigns(home),
    'backup.list'({ path }) {
      const shelf = shelfOf(home, path);
      return { folder: shelf.folder, backups: listBackups(shelf), trouble: keeper.troubleWith(path) };
    },
    'backup.take': async () => ({ taken: await keeper.takeNow() }),
    'backup.restore': ({ path, id }) => ({ path: restore(desk, shelfOf(home, path), path, id) }),
  };
}
