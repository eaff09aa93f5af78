import type { Box, Frame } from '../map/layout.ts';

/** `legible` is one page if the cells' names can be read on it, and else as few as they can be read on. */
export type CellSize = 'legible' | 'one page' | 'inch';

/** `boxes` are in the grid's units, row by row. `tooMany` tells how many pages were given up for a single one. */
export type Tiling = { scale: number; across: number; down: number; boxes: Box[]; tooMany: number | null };

export const MOST_PAGES = 36;
/** In CSS pixels to a unit. A cell's name is then of about 6 points. */
const LEGIBLE = 26;
const LARGEST = 64;
/** A cell's width, so that each cell is whole on some page. */
const OVERLAP = 2;

/** `cellWidth` is from side to side, in the grid's units. */
export function tile(bounds: Box, room: Frame, size: CellSize, cellWidth: number): Tiling {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const filling = (across: number, down: number): number =>
    Math.min(
      (across * room.width) / (width + (across - 1) * OVERLAP),
      (down * room.height) / (height + (down - 1) * OVERLAP),
      LARGEST,
    );
  const least = size === 'inch' ? 96 / cellWidth : LEGIBLE;
  const needed = (units: number, pixels: number): number =>
    size === 'one page' ? 1 : Math.max(1, Math.ceil((units - OVERLAP) / (pixels / least - OVERLAP)));
  const [across, down] = [needed(width, room.width), needed(height, room.height)];
  if (across * down > MOST_PAGES) return { ...tile(bounds, room, 'one page', cellWidth), tooMany: across * down };

  const [wide, high] = [(width - OVERLAP) / across, (height - OVERLAP) / down];
  const boxes = Array.from({ length: across * down }, (_, index) => {
    const [left, top] = [bounds.left + (index % across) * wide, bounds.top + Math.floor(index / across) * high];
    return { left, top, right: left + wide + OVERLAP, bottom: top + high + OVERLAP };
  });
  return { scale: size === 'inch' ? least : filling(across, down), across, down, boxes, tooMany: null };
}
