import { createHash } from 'node:crypto';
import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, onFile, Troubled } from './trouble.ts';

/** Long enough for another script's command to finish. */
const WAIT_MS = 2000;

function take(lockPath: string, realPath: string): () => void {
  const lock = new Sqlite(lockPath, { timeout: WAIT_MS });
  try {
    // With no journal to write, the lock can be had on a full disk.
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    const message = `${realPath} is open in another Sixwatch. Close it there first.`;
    throw new Troubled({ kind: 'in-use', path: realPath }, message);
  }
  return () => lock.close();
}

/**
 * Keeps a second Sixwatch from writing to a campaign, and returns the function that lets go. The lock is an open
 * transaction on an empty database in the app's own folder, so the system clears it when a process dies.
 */
export function lockCampaign(home: string, realPath: string): () => void {
  const folder = join(home, 'locks');
  const lockPath = join(folder, createHash('sha256').update(realPath).digest('hex'));
  return onFile('keep a lock in', folder, () => {
    mkdirSync(folder, { recursive: true });
    try {
      return take(lockPath, realPath);
    } catch (error) {
      if (!/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error))) throw error;
      // A power cut can leave rubbish in a file that should be empty.
      truncateSync(lockPath);
      return take(lockPath, realPath);
    }
  });
}
