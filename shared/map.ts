export type Cell = { col: number; row: number };

/** x runs right and y down. A hex's circumradius is 1, and a square's side is 1.6. */
export type Point = { x: number; y: number };

/** With both corners inside it. */
export type Extent = { from: Cell; to: Cell };

export type Grid = {
  shape: 'hex-flat' | 'hex-pointy' | 'square';
  /** Which columns (flat) or rows (pointy) are pushed half a cell down or right. Null for squares. */
  shift: 'odd' | 'even' | null;
};

/** How cells are named. Column 3 of row 4 is `0304`, `4C`, `C4` or, in a list of rooms, `4`. */
export type Naming = {
  style: 'digits' | 'number-letter' | 'letter-number' | 'rooms';
  /** The row takes the place that the column has in the style, as in `0403` or `D3`. */
  swapped?: boolean;
  /** Rows are counted upwards. */
  rowsUp?: boolean;
  /** What is printed for the cell in column 0 of row 0, where that is not 0 and 0. */
  origin?: Cell;
};

/**
 * A road, river or the like, through cells that touch. It may leave the map. One with a `line` is drawn along that,
 * as its source had it, and not through the centres.
 */
export type MapPath = { kind: string; label: string; cells: Cell[]; line?: Point[] | null };

export const FOGS = ['unknown', 'seen', 'visited'] as const;
export type Fog = (typeof FOGS)[number];

/** Where the fog lifts as the party moves: for its cell, for the neighbours too, or nowhere. */
export type Lifting = 'cell' | 'neighbours' | 'hand';

export type MapCell = Cell & {
  /** The name that encounter rules attach to: one of ours where the source's words tell, else the source's own. */
  terrain: string;
  /** What stands there, such as a village or a cave. The first is the one that is drawn. */
  features: string[];
  label: string;
  /** Empty for none. */
  region: string;
  fog: Fog;
  /** The players' map leaves out its label and features, whatever the fog. */
  concealed: boolean;
};

/** A scan that lies under the grid. Cells of its `ground` terrain have no tint. */
export type Picture = {
  imageId: number;
  width: number;
  height: number;
  /** From a pixel to a `Point`, in the order of a canvas's `transform`. */
  toMap: [a: number, b: number, c: number, d: number, e: number, f: number];
  ground: string;
  /** How opaque the tints are, from 0 to 1. */
  tint: number;
};

export type MapDrawing = { grid: Grid; naming: Naming; cells: MapCell[]; paths: MapPath[]; picture?: Picture | null };
