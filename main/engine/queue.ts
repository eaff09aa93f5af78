import { arranged } from './arranging.ts';
import type { Play } from './play.ts';
import type { Fighter, Scene } from './scene.ts';

/** The stock order of play, in which each fighter has one turn a round. A ruleset keeps it in its state. */
export type Queue = { order: number[]; done: number[] };

export const EMPTY_QUEUE: Queue = { order: [], done: [] };

/** How far one is ahead, in the first rank where the two differ. */
function leadOf(ranks: number[], others: number[]): number {
  for (let at = 0; at < ranks.length; at++) {
    const lead = (ranks[at] ?? 0) - (others[at] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Highest first, by the first rank and then by each later one. Equals keep their places. */
export function rankedBy(fighters: Fighter[], ranks: (fighter: Fighter) => number[]): Fighter[] {
  const ranked = fighters.map((fighter) => ({ fighter, ranks: ranks(fighter) }));
  return ranked.sort((a, b) => leadOf(b.ranks, a.ranks)).map(({ fighter }) => fighter);
}

/** The first of `rankedBy`, without putting the rest in order. */
export function firstBy(fighters: Fighter[], ranks: (fighter: Fighter) => number[]): Fighter | undefined {
  let first: Fighter | undefined;
  let highest: number[] = [];
  for (const fighter of fighters) {
    const own = ranks(fighter);
    if (first && leadOf(own, highest) <= 0) continue;
    first = fighter;
    highest = own;
  }
  return first;
}

export function queueBy(fighters: Fighter[], ranks: (fighter: Fighter) => number[]): Queue {
  return { order: rankedBy(fighters, ranks).map(({ id }) => id), done: [] };
}

/** Whoever joined since the round began comes last. */
export function inQueueOrder(scene: Scene, { order }: Queue): Fighter[] {
  const places = new Map(order.map((id, place) => [id, place]));
  const placeOf = ({ id }: Fighter): number => places.get(id) ?? order.length;
  return arranged(
    scene,
    scene.fighters.toSorted((a, b) => placeOf(a) - placeOf(b)),
  );
}

export function firstInQueue(
  scene: Scene,
  { order, done }: Queue,
  canAct: (fighter: Fighter) => boolean,
): Fighter | undefined {
  if (scene.fight?.arranged)
    return inQueueOrder(scene, { order, done }).find((fighter) => !done.includes(fighter.id) && canAct(fighter));
  const { fighters } = scene;
  for (const id of order) {
    if (done.includes(id)) continue;
    const fighter = fighters.find((other) => other.id === id);
    if (fighter && canAct(fighter)) return fighter;
  }
  return fighters.find((fighter) => !order.includes(fighter.id) && !done.includes(fighter.id) && canAct(fighter));
}

export function withTurnDone(queue: Queue, id: number): Queue {
  return queue.done.includes(id) ? queue : { ...queue, done: [...queue.done, id] };
}

/** For a game in which a turn can be lost. It empties `begun` as each round begins. */
export const NOTING_TURNS = {
  beginTurn<State extends { begun?: number[] }>(play: Play<State>, id: number): void {
    const { state } = play.fight;
    play.setState({ ...state, begun: [...(state.begun ?? []), id] });
  },
  turnsBegun: ({ fight }: Scene<{ begun?: number[] }>): number[] => fight?.state.begun ?? [],
};
