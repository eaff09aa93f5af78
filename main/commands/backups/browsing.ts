import { existsSync, realpathSync, statSync } from 'node:fs';
import type { BackedUpCampaign, BackupListing } from '../../../shared/views/backups.ts';
import { sessionTitle } from '../../../shared/views/sessions.ts';
import { generationsOf } from '../../campaign/backups/generations.ts';
import { glanceAt } from '../../campaign/backups/reading.ts';
import { Shelf } from '../../campaign/backups/shelf.ts';
import { wordTime } from '../../world/clock.ts';

export function shelfOf(home: string, path: string): Shelf {
  return Shelf.of(home, existsSync(path) ? realpathSync(path) : path);
}

export function backedUpCampaigns(home: string): BackedUpCampaign[] {
  const found = Shelf.all(home).flatMap((shelf) => {
    const [label, [latest]] = [shelf.label(), shelf.backups()];
    // A folder that somebody copied beside the first is not the one that its campaign's path leads to.
    if (!label || !latest || shelfOf(home, label.path).folder !== shelf.folder) return [];
    return [{ path: label.path, name: label.name, missing: !existsSync(label.path), latestAt: latest.takenAt }];
  });
  return found.sort((a, b) => b.latestAt - a.latestAt);
}

function heldIn(path: string): BackupListing['held'] {
  try {
    const { session, day, time, timekeeping, lastStep } = glanceAt(path);
    return { session: sessionTitle(session), gameTime: wordTime(day, time, timekeeping.calendar), lastStep };
  } catch {
    return null;
  }
}

export function listBackups(shelf: Shelf): BackupListing[] {
  const backups = shelf.backups();
  const generations = generationsOf(backups);
  return backups.map((backup) => ({
    id: backup.id,
    takenAt: backup.takenAt,
    generation: generations.get(backup) ?? 'weekly',
    bytes: statSync(backup.path, { throwIfNoEntry: false })?.size ?? 0,
    held: heldIn(backup.path),
  }));
}
