import { counted } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { EMPTY_QUEUE, firstInQueue, inQueueOrder, queueBy, withTurnDone, type Queue } from '../../engine/queue.ts';
import type { Action, FightRules } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { attacksOf, out, reachOf } from './sheet.ts';

/** `struck` counts each fighter's attacks this round. */
export type State = { queue: Queue; struck: Record<number, number> };

const ROUND_SECONDS = 10;

export function isStanding(fighter: Fighter): boolean {
  return out(fighter) === null;
}

export function attacksMade({ fight }: Scene<State>, id: number): number {
  return fight?.state.struck[id] ?? 0;
}

/** Every action on a turn calls this too, since the GM may let someone act before their turn has begun. */
export function openTurn(play: Play<State>, id: number): void {
  if (attacksMade(play.scene, id) === 0 && play.removeCondition(id, 'parrying')) play.addCondition(id, 'poised');
}

export function closeTurn(play: Play<State>, id: number): void {
  if (!play.scene.fight) return;
  play.removeCondition(id, 'poised');
  play.setState({ queue: withTurnDone(play.fight.state.queue, id) });
}

/** A d6 for each side that shares a reach with another. A side rolls again on a number already taken, so one leads. */
function breakTies(play: Play<State>): Map<string, number> {
  const standing = play.scene.fighters
    .filter(isStanding)
    .map((fighter) => ({ ...fighter, reach: reachOf(fighter).value }));
  const tied = standing.filter((one) => standing.some((other) => other.side !== one.side && other.reach === one.reach));
  const sides = play.fight.sides.filter((side) => tied.some((fighter) => fighter.side === side.id));
  const rolls = new Map<string, number>();
  if (sides.length === 0) return rolls;

  const line = play.ask.line('check', 'Equal reach: a d6 for each side');
  for (const side of sides) {
    const taken = [...rolls.values()].slice(0, 5);
    const players = tied.some((fighter) => fighter.side === side.id && fighter.role === 'pc');
    play.ask.step({ kind: 'note', text: side.name });
    const roll = play.ask.roll(`tie ${side.id}`, {
      label: 'Who strikes first at equal reach',
      owner: { name: side.name, kind: players ? 'player' : 'gm' },
      dice: `d6${taken.map((face) => `rr${face}`).join('')}`,
      read: total,
    });
    rolls.set(side.id, roll);
  }
  const leader = sides.find((side) => rolls.get(side.id) === Math.max(...rolls.values()));
  line.text = `${leader?.name} first, at equal reach`;
  return rolls;
}

export const fight: FightRules<State> = {
  initial: { queue: EMPTY_QUEUE, struck: {} },
  roundSeconds: () => ROUND_SECONDS,
  order: (scene) => inQueueOrder(scene, scene.fight?.state.queue ?? EMPTY_QUEUE),

  next(scene) {
    const actor = firstInQueue(scene, scene.fight?.state.queue ?? EMPTY_QUEUE, isStanding);
    if (!actor) return null;
    const attacks = attacksOf(actor);
    const made = attacksMade(scene, actor.id);
    const phase = made > 0 ? `Attack ${made + 1} of ${attacks}` : counted(attacks, 'attack');
    return { phase: attacks > 1 ? phase : '', turn: actor.id, may: [{ actor: actor.id }] };
  },

  beginRound(play) {
    const ties = breakTies(play);
    const queue = queueBy(play.scene.fighters, (fighter) => [reachOf(fighter).value, ties.get(fighter.side) ?? 0]);
    play.setState({ queue, struck: {} });
  },

  beginTurn: openTurn,
};

export const pass: Action<State> = {
  id: 'pass',
  label: 'End turn',
  text: 'Moves, talks, waits, or does something that the GM rules on.',
  tactic: 'pass',
  when: ['turn'],
  offered: (_scene, actor) => isStanding(actor),
  run(play, { actor }) {
    openTurn(play, actor);
    play.ask.line('action', `${play.fighter(actor).name} ends the turn`);
    closeTurn(play, actor);
  },
};
