import type { Character } from '../../shared/character.ts';
import type { Field } from '../../shared/ruleset.ts';
import { counted } from '../../shared/words.ts';
import { ownNumber, setOwnNumber } from './own-numbers.ts';
import type { Play } from './play.ts';
import { fighterIn } from './scene.ts';
import type { Awards } from './upkeep.ts';

/** Awards for a game that has no experience points, where the GM says when a character grows. */

const USUAL_SESSIONS = 3;
const [OWED, SINCE] = ['advancesOwed', 'sessionsSinceAdvance'];

/** For the sheet. */
export const MILESTONE_FIELDS: Field[] = [
  { id: OWED, label: 'Advances to take' },
  { id: SINCE, label: 'Sessions since earning one' },
].map((named) => ({
  ...named,
  group: 'Advancement',
  shown: 'editing',
  imports: [],
  kind: 'number',
  default: 0,
  min: 0,
}));

/** For the rules reference. */
export const milestoneRuling = (gain: string): string =>
  `As a session ends, the GM ticks who has earned ${gain}. It is suggested after every ${USUAL_SESSIONS} sessions played; a follower on a half share needs twice as many, and one with no share is never suggested.`;

/** For the action that advances. It can be taken with none owed, as the GM may award one at any time. */
export function takeMilestone<State>(play: Play<State>, id: number): void {
  setOwnNumber(play, id, OWED, Math.max(0, ownNumber(play.fighter(id), OWED) - 1));
}

const sessionsWithThis = (character: Character): number => ownNumber(character, SINCE) + 1;

/** `gain` is with its article ("a level"), and `gains` is its plural. `action` takes one. */
export function milestones<State>(gain: string, gains: string, action: string): Awards<State> {
  return {
    method: () =>
      `There are no experience points: tick whoever has earned ${gain}. One is suggested every ${USUAL_SESSIONS} sessions.`,
    fields: (scene, earners) =>
      earners.map(({ id, share }): Field => {
        const earner = fighterIn(scene, id);
        const played = sessionsWithThis(earner);
        return {
          id: `earns${id}`,
          label: `${earner.name} earns ${gain}`,
          hint: `${counted(played, 'session')} toward it.`,
          kind: 'flag',
          default: played * share >= USUAL_SESSIONS,
        };
      }),
    give(play, earners, values) {
      for (const { id } of earners) {
        const earner = play.fighter(id);
        const earns = values[`earns${id}`] === true;
        setOwnNumber(play, id, SINCE, earns ? 0 : sessionsWithThis(earner));
        if (!earns) continue;
        setOwnNumber(play, id, OWED, ownNumber(earner, OWED) + 1);
        play.ask.line('action', `${earner.name} earns ${gain}`);
      }
    },
    ready(character) {
      const owed = ownNumber(character, OWED);
      return owed > 0 ? { text: `Has ${owed === 1 ? gain : `${owed} ${gains}`} to take`, action } : null;
    },
  };
}
