import type { Cell, Extent, Grid, Naming, Picture } from '../map.ts';

/** How a picture map is laid. `written` lists cells that have a name or notes, and `extent` is null if it has none. */
export type PictureLay = {
  name: string;
  grid: Grid;
  naming: Naming;
  picture: Picture;
  extent: Extent | null;
  written: Cell[];
};
