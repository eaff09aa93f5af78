import { counted } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { EMPTY_QUEUE, firstInQueue, inQueueOrder, queueBy } from '../../engine/queue.ts';
import type { FightRules } from '../../engine/ruleset.ts';
import { numberIn } from '../../engine/values.ts';
import { dropVoid } from './countdowns.ts';
import { habits } from './habits.ts';
import { REACTIONS } from './lists.ts';
import { attacksOf, isStanding, reachOf } from './sheet.ts';
import { countdownDisplays } from './timers.ts';
import { attacksMade, openTurn, turnSeconds, type State } from './turns.ts';

/** A d6 for each side that shares a reach with another. A side rolls again on a number already taken, so one leads. */
function breakTies(play: Play<State>): Map<string, number> {
  const standing = play.scene.fighters
    .filter(isStanding)
    .map((fighter) => ({ side: fighter.side, role: fighter.role, reach: reachOf(fighter, play.scene.options).value }));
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
  habits,
  roundSeconds: turnSeconds,
  order: (scene) => inQueueOrder(scene, scene.fight?.state.queue ?? EMPTY_QUEUE),
  turnsSpent: ({ fight }) => fight?.state.queue.done ?? [],

  next(scene) {
    const actor = firstInQueue(scene, scene.fight?.state.queue ?? EMPTY_QUEUE, isStanding);
    if (!actor) return null;
    const attacks = attacksOf(actor, scene.options);
    const made = attacksMade(scene, actor.id);
    const phase = made > 0 ? `Attack ${made + 1} of ${attacks}` : counted(attacks, 'attack');
    return { phase: attacks > 1 ? phase : '', turn: actor.id, may: [{ actor: actor.id }] };
  },

  beginRound(play) {
    const ties = breakTies(play);
    const queue = queueBy(play.scene.fighters, (fighter) => [
      reachOf(fighter, play.scene.options).value,
      ties.get(fighter.side) ?? 0,
    ]);
    play.setState({ queue, struck: {}, winks: {} });
  },

  beginTurn: openTurn,
  leave: dropVoid,
  displays: countdownDisplays,

  tags(scene, { id, sheet }) {
    const wink = scene.fight?.state.winks?.[id] ?? 0;
    const counter = numberIn(sheet, 'lingering');
    return [
      ...REACTIONS.filter((step) => step.id === sheet.reaction).map(({ label }) => label),
      ...(wink > 0 ? [`Wink ${wink}`] : []),
      ...(counter > 0 ? [`Lingering poison ${counter}`] : []),
    ];
  },
};
