import type { Point } from '../../shared/map.ts';

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where each mark goes. */
export const MARKS = ['the top left cell', 'the last cell of that row', 'the bottom cell of the first column'];
