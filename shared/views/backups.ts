/** How many backups of a campaign each generation holds. Those made before a migration all stay. */
export const KEPT = { recent: 10, daily: 7, weekly: 12 } as const;

export const MINUTES_BETWEEN_BACKUPS = 10;

export type Generation = keyof typeof KEPT | 'migration';

/** A campaign that has backups. It is `missing` if its own file is no longer at `path`. */
export type BackedUpCampaign = { path: string; name: string; missing: boolean; latestAt: number };

export type BackupListing = {
  id: string;
  takenAt: number;
  generation: Generation;
  bytes: number;
  /** Where play stood. Null if the backup cannot be read. */
  held: { session: string; gameTime: string; lastStep: string | null } | null;
};

export type BackupsView = {
  folder: string;
  /** Newest first. */
  backups: BackupListing[];
  /** Why the open campaign's latest backup failed, if it did. */
  trouble: string | null;
};
