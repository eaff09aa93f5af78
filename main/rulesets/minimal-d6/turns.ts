import { END_TURN } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import { withTurnDone, type Queue } from '../../engine/queue.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { constant } from './constants.ts';
import { isLadder } from './lists.ts';
import { attacksOf, canBeHurt, isStanding } from './sheet.ts';

/** For this round, `struck` counts each fighter's attacks, and `winks` the damage that their Wink can still prevent. */
export type State = { queue: Queue; struck: Record<number, number>; winks?: Record<number, number> };

export const turnSeconds = ({ options }: Scene<State>): number => constant(options, 'round_seconds');

/** Whether rounds are running: there is a fight, and it is not decided. */
export function inRounds({ fight, fighters }: Scene<State>): boolean {
  return fight !== null && new Set(fighters.filter(isStanding).map(({ side }) => side)).size > 1;
}

/** Those who can be got at come first, then the helpless, then those who have slipped away. */
export function foesOf({ fighters }: Scene<State>, actor: Fighter): Fighter[] {
  const place = (foe: Fighter): number =>
    hasCondition(foe, 'hidden') ? 3 : hasCondition(foe, 'withdrawn') ? 2 : Number(!isStanding(foe));
  return fighters.filter((other) => other.side !== actor.side && canBeHurt(other)).sort((a, b) => place(a) - place(b));
}

/** For an action that must see its target. */
export function whyNoneInSight(scene: Scene<State>, actor: Fighter): string | null {
  const [first] = foesOf(scene, actor);
  return first && hasCondition(first, 'hidden') ? `${first.name} is hidden.` : null;
}

export function requireInSight(play: Play<State>, target: Fighter): void {
  if (hasCondition(target, 'hidden')) play.ask.forbid(`${target.name} is hidden.`);
}

export function attacksMade({ fight }: Scene<State>, id: number): number {
  return fight?.state.struck[id] ?? 0;
}

/** Every action on a turn calls this too, since the GM may let someone act before their turn has begun. */
export function openTurn(play: Play<State>, id: number): void {
  if (attacksMade(play.scene, id) > 0) return;
  if (play.removeCondition(id, 'parrying')) play.addCondition(id, 'poised');
  play.removeCondition(id, 'fending');
  play.removeCondition(id, 'withdrawn');
}

function closeTurn(play: Play<State>, id: number): void {
  play.removeCondition(id, 'poised');
  play.setState({ queue: withTurnDone(play.fight.state.queue, id) });
}

function countAttack(play: Play<State>, id: number): void {
  const made = attacksMade(play.scene, id) + 1;
  play.setState({ struck: { ...play.fight.state.struck, [id]: made } });
  if (made >= attacksOf(play.fighter(id), play.scene.options)) closeTurn(play, id);
}

/**
 * Makes an action cost the actor one `attack` or their whole `turn`. An `action` is a whole turn on the ladder;
 * in the specials edition it can stand in for any one attack.
 */
export function taking(cost: 'attack' | 'action' | 'turn', action: Action<State>): Action<State> {
  const isWhole = ({ options }: Scene<State>): boolean => cost === 'turn' || (cost === 'action' && isLadder(options));
  return {
    ...action,
    // The helpless are refused with a reason, which the GM can overrule.
    offered: (scene, actor) => canBeHurt(actor) && (action.offered?.(scene, actor) ?? true),
    blocked(scene, actor) {
      const begun = isWhole(scene) && inRounds(scene) && attacksMade(scene, actor.id) > 0;
      return action.blocked?.(scene, actor) ?? (begun ? `${actor.name} has begun this turn with an attack.` : null);
    },
    run(play, move) {
      openTurn(play, move.actor);
      play.removeCondition(move.actor, 'hidden');
      action.run(play, move);
      if (!play.scene.fight) return;
      if (isWhole(play.scene)) closeTurn(play, move.actor);
      else countAttack(play, move.actor);
    },
  };
}

export const pass: Action<State> = {
  ...END_TURN,
  offered: (_scene, actor) => canBeHurt(actor),
  run(play, { actor }) {
    openTurn(play, actor);
    play.ask.line('action', `${play.fighter(actor).name} ends the turn`);
    closeTurn(play, actor);
  },
};
