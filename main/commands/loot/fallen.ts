import type { Character } from '../../../shared/character.ts';
import { sceneIn, type Records } from '../../campaign/records.ts';

/** The foes who were out of a fight when they left it, as they then were. */
export function defeatedThisSession(records: Records): Character[] {
  return records.defeats.all({ sessionId: sceneIn(records).sessionId }).map(({ foe }) => foe);
}
