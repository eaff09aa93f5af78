import { NO_CALENDAR } from '../../../shared/calendar.ts';
import { wordDate } from '../../../shared/dates.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { SessionLine, SessionListing, SessionView } from '../../../shared/views/sessions.ts';
import type { SessionRow } from '../../campaign/prep/sessions.ts';
import { campaignIn, timeIn } from '../../campaign/records.ts';
import { readClock } from '../../world/clock.ts';
import { drawRecap } from '../../world/recap.ts';
import type { Ruled } from '../context.ts';
import { viewLine } from '../log/lines.ts';

const IN_SESSION = 'sceneId IN (SELECT id FROM scenes WHERE sessionId = ?)';

export function requireSession({ records }: Ruled, id: number): SessionRow {
  const session = records.sessions.get(id);
  if (!session) throw new Refusal('not-found', 'That session is no longer in the campaign.', { field: 'id' });
  return session;
}

function dating({ records }: Ruled): (time: number) => string {
  const { day, timekeeping } = campaignIn(records);
  return (time) => wordDate(timekeeping.calendar ?? NO_CALENDAR, Math.max(1, readClock(day, time).day));
}

export function listSession(context: Ruled, { id, name = '', startedAt }: SessionRow): SessionListing {
  const { records } = context;
  const endedAt = records.sessions.get(id + 1)?.startedAt ?? timeIn(records);
  return { id, name, days: [...new Set([startedAt, endedAt].map(dating(context)))].join(' to ') };
}

/** What happens after the GM has edited a recap is drawn below the GM's words. */
export function viewSession(context: Ruled, session: SessionRow): SessionView {
  const { records } = context;
  const { text = '', through = 0 } = session.recap ?? {};
  const dateOf = dating(context);
  const lines = records.log.where(`${IN_SESSION} ORDER BY id`, session.id);
  const labels = records.cells.select<{ label: string }>("SELECT label FROM cells WHERE label <> ''");
  const drawn = drawRecap(
    lines.filter(({ id }) => id > through).map((line) => ({ ...line, date: dateOf(line.time) })),
    new Set(labels.map(({ label }) => label)),
    records.deeds
      .where('sessionId = ? AND afterLine >= ? ORDER BY id', session.id, through)
      .map((deed) => ({ ...deed, date: dateOf(deed.time) })),
  );
  const recap = text && drawn ? `${text}\n\n## Later\n\n${drawn}` : text + drawn;
  return { ...listSession(context, session), recap, isEdited: Boolean(session.recap), lineCount: lines.length };
}

export function linesOfSession({ records }: Ruled, sessionId: number, limit = -1): SessionLine[] {
  const campaign = campaignIn(records);
  return records.log
    .where(`${IN_SESSION} ORDER BY id LIMIT ?`, sessionId, limit)
    .map((line) => viewLine(campaign, line));
}
