import type { SessionLine } from '../../../shared/views/sessions.ts';
import type { CampaignRow, LogRow } from '../../campaign/records.ts';
import { wordTime } from '../../world/clock.ts';

export function viewLine(
  { day, timekeeping }: CampaignRow,
  { id, kind, text, steps, secret, time }: LogRow,
): SessionLine {
  return { id, kind, text, steps, ...(secret && { secret }), when: wordTime(day, time, timekeeping.calendar) };
}
