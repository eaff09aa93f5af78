export type Cell = { col: number; row: number };

export type Grid = {
  shape: 'hex-flat' | 'hex-pointy' | 'square';
  /** Which columns (flat) or rows (pointy) are pushed half a cell down or right. Null for squares. */
  shift: 'odd' | 'even' | null;
};

/** How cells are named: `0304` is column 3, row 4; `4C` is row 4, column 3. */
export type Naming = 'digits' | 'number-letter';

/** A road, river or the like, through the centres of cells that touch. It may leave the map. */
export type MapPath = { kind: string; label: string; cells: Cell[] };

export type MapCell = Cell & {
  /** The name that encounter rules attach to: one of ours where the source's words tell, else the source's own. */
  terrain: string;
  /** What stands there, such as a village or a cave; empty for nothing. */
  feature: string;
  label: string;
};

export type MapDrawing = { grid: Grid; naming: Naming; cells: MapCell[]; paths: MapPath[] };
