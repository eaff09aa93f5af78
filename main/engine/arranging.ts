import type { Arrangement, Fighter, Scene } from './scene.ts';

/** The GM's changes to the order of play. Each game passes its own order through `arranged`. */

export const UNARRANGED: Arrangement = { standing: [], groups: [], round: 0, now: [], paused: [] };

/** Whoever is not among `ids` came later, and follows the one whom they follow in `order`. */
function following(order: Fighter[], ids: number[]): Fighter[] {
  if (ids.length === 0) return order;
  const places = new Map(ids.map((id, place) => [id, place]));
  let last = -1;
  return order
    .map((fighter) => {
      const place = places.get(fighter.id);
      last = place ?? last;
      return { fighter, place: place ?? last + 0.5 };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ fighter }) => fighter);
}

/** Each group stands where its first member does. */
export function gathered(order: Fighter[], groups: number[][]): Fighter[] {
  if (groups.length === 0) return order;
  return [...Map.groupBy(order, ({ id }) => groups.find((group) => group.includes(id)) ?? id).values()].flat();
}

export function groupsWithout({ groups }: Arrangement, ids: number[]): number[][] {
  return groups.map((members) => members.filter((id) => !ids.includes(id))).filter(({ length }) => length > 1);
}

/** Where they stand from round to round, with no regard to this one's delays. */
export function asStanding({ standing, groups }: Arrangement, order: Fighter[]): Fighter[] {
  return gathered(following(order, standing), groups);
}

/** Takes all of the scene's fighters, in the game's order. */
export function arranged({ fight }: Scene, order: Fighter[]): Fighter[] {
  if (!fight?.arranged) return order;
  const standing = asStanding(fight.arranged, order);
  return fight.arranged.round === fight.round ? following(standing, fight.arranged.now) : standing;
}

/** Whether their turn began this round and was put off, so that it does not begin a second time. */
export function isPaused({ fight }: Scene, id: number): boolean {
  return fight?.arranged?.round === fight?.round && (fight?.arranged?.paused.includes(id) ?? false);
}
