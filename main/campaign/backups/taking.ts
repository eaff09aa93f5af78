import { statSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CampaignFile } from '../file.ts';
import { campaignIn } from '../records.ts';
import { checkAtOnce, checkByTable } from './reading.ts';
import { discard, type Shelf } from './shelf.ts';

/** Each copy is checked before it is kept, so that a damaged campaign never pushes out a good backup. */

function labelOf(file: CampaignFile): { path: string; name: string; fingerprint: string } {
  return { path: file.path, name: campaignIn(file.records).name, fingerprint: file.fingerprint };
}

/** Copies a few pages at a time. Commands run in between, and SQLite carries their changes into the copy. */
export async function backUpGradually(file: CampaignFile, shelf: Shelf, stop: AbortSignal): Promise<void> {
  const draft = shelf.draft(statSync(file.path, { throwIfNoEntry: false })?.size ?? 0);
  try {
    // As it was before the copy, so that a change made meanwhile is never taken for backed up.
    const label = labelOf(file);
    await file.copyGraduallyTo(draft);
    // SQLite carries another program's changes into the copy too, and the trail does not lead on from those.
    const mark = file.fate === 'rewritten' ? null : file.trail.mark;
    const check = checkByTable(draft);
    try {
      while (!stop.aborted && !check.next().done) await nextTurn();
    } finally {
      check.return(undefined);
    }
    stop.throwIfAborted();
    const backup = shelf.keep(draft, label);
    if (mark !== null) file.trail.startFrom(backup, mark);
  } finally {
    discard(draft);
  }
}

/** For when nobody is playing. */
export function backUpAtOnce(file: CampaignFile, shelf: Shelf): void {
  const bytes = file.bytes();
  const draft = shelf.draft(bytes.length);
  try {
    writeFileSync(draft, bytes, { flush: true });
    checkAtOnce(draft);
    shelf.keep(draft, labelOf(file));
  } finally {
    discard(draft);
  }
}
