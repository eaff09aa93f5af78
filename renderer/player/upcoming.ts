import type { PlayerFighter } from '../../shared/views/player.ts';

/** As many of an order as there is room for. One that is too long leaves out the fallen, and begins at whoever acts. */
export function upcoming(order: PlayerFighter[], room: number): { shown: PlayerFighter[]; more: number } {
  if (order.length <= room) return { shown: order, more: 0 };
  const standing = order.filter(({ health, acting }) => acting || health !== 'Out');
  const first = standing.length > room ? standing.findIndex(({ acting }) => acting) : 0;
  const shown = (first > 0 ? [...standing.slice(first), ...standing.slice(0, first)] : standing).slice(0, room);
  return { shown, more: order.length - shown.length };
}
