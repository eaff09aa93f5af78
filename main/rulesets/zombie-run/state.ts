import type { Row } from '../../../shared/ruleset.ts';
import type { Play } from '../../engine/play.ts';
import { EMPTY_QUEUE, withTurnDone, type Queue } from '../../engine/queue.ts';
import type { Scene } from '../../engine/scene.ts';
import { isZombie } from './sheet.ts';

export type State = {
  queue: Queue;
  /** Whether this round has had its noise, and its wounds for being within reach. */
  noisy: boolean;
  clawed: boolean;
  /** Those whom the zombies have snapped at this round. */
  snapped: number[];
  /** Zombies that had no horde to join, and make up the one that is on its way in. */
  waiting: Row[];
};

export const INITIAL: State = { queue: EMPTY_QUEUE, noisy: false, clawed: false, snapped: [], waiting: [] };

export function stateOf({ fight }: Scene<State>): State {
  return fight?.state ?? INITIAL;
}

/** All zombies share one turn, whichever fighters they belong to. */
export function closeTurn(play: Play<State>, id: number): void {
  if (!play.scene.fight) return;
  const actor = play.fighter(id);
  const done = isZombie(actor) ? play.scene.fighters.filter(isZombie) : [actor];
  play.setState({ queue: done.reduce((queue, fighter) => withTurnDone(queue, fighter.id), play.fight.state.queue) });
}
