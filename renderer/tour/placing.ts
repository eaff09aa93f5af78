export type Box = { left: number; top: number; width: number; height: number };
type Size = Pick<Box, 'width' | 'height'>;

const GAP = 14;

/** Where a card goes: beside its target if there is room, else below it, and always inside the window. */
export function placeBeside(target: Box, card: Size, window: Size): Pick<Box, 'left' | 'top'> {
  const within = (at: number, size: number, room: number): number => Math.max(GAP, Math.min(at, room - size - GAP));
  const sides = [target.left + target.width + GAP, target.left - card.width - GAP];
  const side = sides.find((left) => left === within(left, card.width, window.width));
  const isBeside = side !== undefined && target.height >= card.height;
  return {
    left: isBeside ? side : within(target.left, card.width, window.width),
    top: within(
      isBeside ? target.top + (target.height - card.height) / 2 : target.top + target.height + GAP,
      card.height,
      window.height,
    ),
  };
}
