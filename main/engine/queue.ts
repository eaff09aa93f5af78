import type { Fighter, Scene } from './scene.ts';

/** The stock order of play, in which each fighter has one turn a round. A ruleset keeps it in its state. */
export type Queue = { order: number[]; done: number[] };

export const EMPTY_QUEUE: Queue = { order: [], done: [] };

/** How far one is ahead, in the first rank where the two differ. */
export function leadOf(ranks: number[], others: number[]): number {
  for (let at = 0; at < ranks.length; at++) {
    const lead = (ranks[at] ?? 0) - (others[at] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Highest first, by the first rank and then by each later one. Equals keep their places. */
export function queueBy(fighters: Fighter[], ranks: (fighter: Fighter) => number[]): Queue {
  const ranked = fighters.map((fighter) => ({ id: fighter.id, ranks: ranks(fighter) }));
  ranked.sort((a, b) => leadOf(b.ranks, a.ranks));
  return { order: ranked.map(({ id }) => id), done: [] };
}

/** Whoever joined since the round began comes last. */
export function inQueueOrder({ fighters }: Scene, { order }: Queue): Fighter[] {
  const places = new Map(order.map((id, place) => [id, place]));
  const placeOf = ({ id }: Fighter): number => places.get(id) ?? order.length;
  return fighters.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function firstInQueue(scene: Scene, queue: Queue, canAct: (fighter: Fighter) => boolean): Fighter | undefined {
  return inQueueOrder(scene, queue).find((fighter) => !queue.done.includes(fighter.id) && canAct(fighter));
}

export function withTurnDone(queue: Queue, id: number): Queue {
  return queue.done.includes(id) ? queue : { ...queue, done: [...queue.done, id] };
}
