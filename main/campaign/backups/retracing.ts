import { rmSync } from 'node:fs';
import { CampaignFile } from '../file.ts';
import type { Trail } from '../trail.ts';
import { checkAtOnce } from './reading.ts';
import { copyBackup } from './shelf.ts';

type Way = NonNullable<Trail['way']>;

/** Null unless the trail begins at a backup that is still there and sound. */
export function soundWay({ way }: Trail): Way | null {
  try {
    if (way) checkAtOnce(way.backup);
    return way;
  } catch {
    return null;
  }
}

/** Makes a new file from a backup and all that was done since, whole or not at all. `home` is the app's own folder. */
export function retrace({ backup, deeds }: Way, path: string, home: string): void {
  copyBackup(backup, path);
  try {
    const copy = CampaignFile.open(path, home);
    try {
      copy.write(() => {
        for (const deed of deeds) {
          deed(copy);
          copy.changes.take();
        }
      });
    } finally {
      copy.close();
    }
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
