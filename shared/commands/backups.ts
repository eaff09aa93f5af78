import { z } from 'zod';
import type { BackedUpCampaign, BackupsView } from '../views/backups.ts';
import { app } from './define.ts';
import { Nothing } from './parts.ts';

/** Of a campaign's own file, which need not be open, whole, or there at all. */
const path = z.string().min(1);

export const backupCommands = {
  /** The one that was backed up last comes first. */
  'backup.campaigns': app<BackedUpCampaign[]>()(() => Nothing),
  'backup.list': app<BackupsView>()(() => z.strictObject({ path })),
  /** Backs up the open campaign, unless its latest backup already holds it as it is. */
  'backup.take': app<{ taken: boolean }>()(() => Nothing),
  /** Copies a backup to a new file in the default folder, and opens that. */
  'backup.restore': app<{ path: string }>()(() => z.strictObject({ path, id: z.string() })),
};
