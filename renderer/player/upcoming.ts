/** As many of an order as there is room for. One that is too long begins at whoever acts, and wraps round. */
export function upcoming<One extends { acting: boolean }>(order: One[], room: number): { shown: One[]; more: number } {
  if (order.length <= room) return { shown: order, more: 0 };
  const first = Math.max(
    0,
    order.findIndex(({ acting }) => acting),
  );
  const shown = [...order.slice(first), ...order.slice(0, first)].slice(0, room);
  return { shown, more: order.length - room };
}
