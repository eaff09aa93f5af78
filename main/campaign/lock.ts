import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../shared/failure.ts';

/** Long enough for another script's command to finish. */
const WAIT_MS = 2000;

/**
 * Keeps a second Sixwatch from writing to a campaign, and returns the function that lets go. The lock is an open
 * transaction on an empty database in the app's own folder, so the system clears it when a process dies.
 */
export function lockCampaign(home: string, realPath: string): () => void {
  const folder = join(home, 'locks');
  mkdirSync(folder, { recursive: true });
  const lock = new Sqlite(join(folder, createHash('sha256').update(realPath).digest('hex')), { timeout: WAIT_MS });
  try {
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new Refusal('forbidden', `${realPath} is open in another Sixwatch. Close it there first.`);
  }
  return () => lock.close();
}
