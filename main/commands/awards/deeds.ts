import type { Topic } from '../../../shared/views/awards.ts';
import { campaignIn, sceneIn, type Records } from '../../campaign/records.ts';

/** Puts a plain sentence in this session's recap. Call it from a change that also writes to the log. */
export function noteForRecap(records: Records, topic: Topic, text: string, { secret = false } = {}): void {
  records.deeds.insert({
    sessionId: sceneIn(records).sessionId,
    time: campaignIn(records).time,
    afterLine: records.log.last()?.id ?? 0,
    topic,
    text,
    secret,
  });
}
