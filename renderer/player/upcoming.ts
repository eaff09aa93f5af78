import type { PlayerFighter } from '../../shared/views/player.ts';

/** As many of an order as there is room for. One that is too long leaves out fallen foes, and then begins at whoever acts. */
export function upcoming(order: PlayerFighter[], room: number): { shown: PlayerFighter[]; more: number } {
  if (order.length <= room) return { shown: order, more: 0 };
  const fallen = order.filter(({ health, acting, ally }) => health === 'Out' && !acting && !ally);
  const leftOut = fallen.slice(room - order.length);
  const kept = order.filter((one) => !leftOut.includes(one));
  const first = kept.length > room ? kept.findIndex(({ acting }) => acting) : 0;
  const shown = (first > 0 ? [...kept.slice(first), ...kept.slice(0, first)] : kept).slice(0, room);
  return { shown, more: order.length - shown.length };
}
