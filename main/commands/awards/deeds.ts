import type { Topic } from '../../../shared/views/awards.ts';
import { sceneIn, timeIn, type Records } from '../../campaign/records.ts';
import { partyTime } from '../parties/time.ts';

/** Puts a plain sentence in this session's recap. Call it from a change that also writes to the log. */
export function noteForRecap(records: Records, topic: Topic, text: string, { secret = false, about = '' } = {}): void {
  records.deeds.insert({
    sessionId: sceneIn(records).sessionId,
    time: topic === 'awards' ? timeIn(records) : partyTime(records),
    afterLine: records.log.lastId(),
    topic,
    text,
    secret,
    about,
  });
}

/** For a correction: takes out what this session's recap says about something. */
export function takeOutOfRecap(records: Records, about: string): void {
  records.deeds.delete({ sessionId: sceneIn(records).sessionId, about });
}
