import type { Cell, Extent, Grid, Naming, Picture } from '../map.ts';

/**
 * How a picture map is laid. `written` lists cells that have a name or notes. `extent` leaves out outlying cells that a
 * trim would spare, and is null if the map has no cells.
 */
export type PictureLay = {
  name: string;
  grid: Grid;
  naming: Naming;
  picture: Picture;
  extent: Extent | null;
  written: Cell[];
};
