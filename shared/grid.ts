import type { Cell, Grid, Point } from './map.ts';

const SQUARE_SIDE = 1.6;
/** Between the centres of two hexes in one column (flat) or one row (pointy). */
const HEX_WIDTH = Math.sqrt(3);
/** Between two columns (flat) or two rows (pointy), which interlock. */
const HEX_PITCH = 1.5;

const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export function centreOf(grid: Grid, { col, row }: Cell): Point {
  switch (grid.shape) {
    case 'square':
      return { x: col * SQUARE_SIDE, y: row * SQUARE_SIDE };
    case 'hex-flat':
      return { x: col * HEX_PITCH, y: (row + pushOf(grid, col)) * HEX_WIDTH };
    case 'hex-pointy':
      return { x: (col + pushOf(grid, row)) * HEX_WIDTH, y: row * HEX_PITCH };
  }
}

/** Relative to a centre, clockwise. */
export function cornersOf(grid: Grid): Point[] {
  if (grid.shape === 'square') {
    const half = SQUARE_SIDE / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }
  const start = grid.shape === 'hex-flat' ? 0 : Math.PI / 6;
  return Array.from({ length: 6 }, (_, corner) => {
    const angle = start + (corner * Math.PI) / 3;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });
}

export function cellAt(grid: Grid, point: Point): Cell {
  const step = stepOf(grid);
  // Adding 0 turns the −0 of a rounded small negative into 0.
  const guess = { col: Math.round(point.x / step.x) + 0, row: Math.round(point.y / step.y) + 0 };
  // A cell is the ground nearest to its centre, and the guess is never more than one cell out.
  const away = (cell: Cell): number => distance(centreOf(grid, cell), point);
  return around(guess).reduce((best, cell) => (away(cell) < away(best) ? cell : best), guess);
}

/** Six, or eight on squares, clockwise. */
export function neighboursOf(grid: Grid, cell: Cell): Cell[] {
  if (grid.shape === 'square') return around(cell);
  // Hexes that touch lie √3 apart, and the next nearest 3.
  const centre = centreOf(grid, cell);
  return around(cell).filter((other) => distance(centreOf(grid, other), centre) < 2);
}

/** For Maps and Sets. */
export function cellKey({ col, row }: Cell): string {
  return `${col},${row}`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.col === b.col && a.row === b.row;
}

/** Half a cell for a shifted column or row, else none. */
function pushOf(grid: Grid, line: number): number {
  return grid.shift === (line & 1 ? 'odd' : 'even') ? 0.5 : 0;
}

function stepOf(grid: Grid): Point {
  if (grid.shape === 'square') return { x: SQUARE_SIDE, y: SQUARE_SIDE };
  return grid.shape === 'hex-flat' ? { x: HEX_PITCH, y: HEX_WIDTH } : { x: HEX_WIDTH, y: HEX_PITCH };
}

function around({ col, row }: Cell): Cell[] {
  return AROUND.map(([right, down]) => ({ col: col + right, row: row + down }));
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
