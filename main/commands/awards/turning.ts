import { sceneIn, timeIn, type Records } from '../../campaign/records.ts';
import type { Changing } from '../context.ts';
import { refreshEveryone } from '../play/rules.ts';

/** Begins the next session in the books, with every allowance refreshed. Gives its number. */
export function turnSession(context: Changing): number {
  const { records, ask } = context;
  context.flushLog();
  const startedAt = timeIn(records);
  const sessionId = records.sessions.insert({ startedAt });
  records.scenes.insert({ sessionId, startedAt, setting: {} });
  records.unopened.delete({});
  ask.line('heading', `Session ${sessionId}`);
  refreshEveryone(context, 'session');
  refreshEveryone(context, 'scene');
  return sessionId;
}

/** Once the clock has moved, play has begun, whether or not the GM said so. */
export function isUnopened(records: Records): boolean {
  const { sessionId } = sceneIn(records);
  const isWaiting = records.unopened.get(sessionId) !== undefined;
  return isWaiting && records.sessions.get(sessionId)?.startedAt === timeIn(records);
}

/** Opens the session that is waiting, or else begins another, with no awards for this one. */
export function startSession(context: Changing): { label: string } {
  const { records } = context;
  if (!isUnopened(records)) return { label: `Start session ${turnSession(context)}` };
  records.unopened.delete({});
  return { label: `Open session ${sceneIn(records).sessionId}` };
}
