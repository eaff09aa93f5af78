import { isDeepStrictEqual } from 'node:util';
import type { RowChange } from '../../campaign/changes.ts';
import type { CampaignFile } from '../../campaign/file.ts';
import type { Replay } from '../../campaign/history.ts';
import { campaignIn, updateCampaign, type CampaignRow, type Records } from '../../campaign/records.ts';

/** No rule reads these, so a step that changes nothing else does not stand in the way of overruling the one before. */
const BESIDE_PLAY: readonly string[] = [
  'campaign',
  'log',
  'notes',
  'rulings',
  'playerScreen',
  'aliases',
  'sightings',
  'publicRolls',
] satisfies (keyof Records)[];

/** Whether a step left play as it was: a loose roll, a note, a ruling. `before` is the campaign as the step found it. */
export function isAside(records: Records, before: CampaignRow, changes: RowChange[]): boolean {
  if (!changes.every(([table]) => BESIDE_PLAY.includes(table))) return false;
  return isDeepStrictEqual({ ...campaignIn(records), dice: before.dice, lastId: before.lastId }, before);
}

/** Takes back the step that wrote this log line, or else the latest that can be played again. Asides after it stay. */
export function rewind({ records, history }: CampaignFile, line?: number): Replay {
  const { dice, lastId } = campaignIn(records);
  const { replay, isLatest } = history.rewindForReplay(line);
  // What the asides drew, of dice and of ids, must not come again.
  if (!isLatest) updateCampaign(records, { dice, lastId });
  return replay;
}
