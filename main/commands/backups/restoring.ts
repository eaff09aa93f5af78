import { existsSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { Refusal } from '../../../shared/failure.ts';
import { checkAtOnce, DamagedCopy } from '../../campaign/backups/reading.ts';
import { copyBackup, isAmongBackups, Shelf, type Backup } from '../../campaign/backups/shelf.ts';
import { onFile } from '../../campaign/trouble.ts';
import type { Desk } from '../desk.ts';

const LONGEST_STEM = 36;
const RESTORED_MARK = / \(restored [\d-]+\)( \d+)?$/;

function restoredName(path: string, { takenAt }: Backup): string {
  const stem = [...parse(path).name.replace(RESTORED_MARK, '')].slice(0, LONGEST_STEM).join('');
  const localDate = new Date(takenAt - new Date(takenAt).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return `${stem} (restored ${localDate})`;
}

/** Opens a copy of a backup of the campaign at `path`, under a name that is free. Gives the copy's path. */
export function restore(desk: Desk, shelf: Shelf, path: string, id: string): string {
  const backup = shelf.backups().find((one) => one.id === id);
  if (!backup) throw new Refusal('not-found', 'That backup is no longer there. Choose another.', { field: 'id' });
  try {
    onFile('read', backup.path, () => checkAtOnce(backup.path));
  } catch (error) {
    throw error instanceof DamagedCopy ? new Refusal('unreadable', 'That backup is damaged. Choose another.') : error;
  }

  const made: string[] = [];
  try {
    desk.create(restoredName(path, backup), (copy) =>
      onFile('restore the backup to', copy, () => {
        copyBackup(backup.path, copy);
        made.push(copy);
      }),
    );
  } catch (error) {
    for (const copy of made) if (desk.file?.path !== realpathSync(copy)) rmSync(copy);
    throw error;
  }
  return desk.require().path;
}

/** A backup that is played in place would one day be pruned, so opening one restores it. False for any other file. */
export function restoreIfBackup(desk: Desk, home: string, path: string): boolean {
  if (!existsSync(path) || !isAmongBackups(home, path)) return false;
  const realPath = realpathSync(path);
  const shelf = new Shelf(dirname(realPath));
  const id = basename(realPath);
  if (!shelf.backups().some((one) => one.id === id)) return false;
  restore(desk, shelf, shelf.label()?.path ?? 'Campaign', id);
  return true;
}
