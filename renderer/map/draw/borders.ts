import { cellAt, centreOf, cornersOf } from '../../../shared/grid.ts';
import type { Cell, Grid, Point } from '../../../shared/map.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import { pitchOf } from '../layout.ts';
import { fromCells, isBlank, type Scene, type Shot } from './scene.ts';

/** Its ends, clockwise around the cell that has it. */
type Edge = { from: Point; to: Point };
/** Relative to a cell, with the way to the cell beyond it. */
type Side = Edge & { beyond: Cell };

const REGION_INK = 'light-dark(#7c3f58, #d9a3b8)';
const HACHURES = [0.1, 0.3, 0.5, 0.7, 0.9];

function sidesOf(grid: Grid, cell: Cell): Side[] {
  const centre = centreOf(grid, cell);
  return cornersOf(grid).map((from, index, corners) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const other = cellAt(grid, { x: centre.x + from.x + to.x, y: centre.y + from.y + to.y });
    return { from, to, beyond: { col: other.col - cell.col, row: other.row - cell.row } };
  });
}

/** The sides of the rectangle that one cell stands for, from afar. */
function coarseSidesOf(grid: Grid, step: number): Side[] {
  const pitch = pitchOf(grid);
  const corner = ({ x, y }: Point): Point => ({
    x: ((x > 0 ? step : 0) - 0.5) * pitch.x,
    y: ((y > 0 ? step : 0) - 0.5) * pitch.y,
  });
  return sidesOf({ shape: 'square', shift: null }, { col: 0, row: 0 }).map(({ from, to, beyond }) => ({
    from: corner(from),
    to: corner(to),
    beyond: { col: beyond.col * step, row: beyond.row * step },
  }));
}

/** Those edges of the cells that `parts` from what lies beyond, which is undefined off the map. */
function edgesOf(
  { grid, patch }: Pick<Scene, 'grid' | 'patch'>,
  cells: DrawnCell[],
  parts: (cell: DrawnCell, beyond: DrawnCell | undefined) => boolean,
): Edge[] {
  const byParity = [0, 1, 2, 3].map((parity) =>
    patch.step > 1 ? coarseSidesOf(grid, patch.step) : sidesOf(grid, { col: parity & 1, row: parity >> 1 }),
  );
  const edges: Edge[] = [];
  for (const cell of cells) {
    for (const { from, to, beyond } of byParity[(cell.col & 1) + 2 * (cell.row & 1)] ?? []) {
      if (!parts(cell, patch.at({ col: cell.col + beyond.col, row: cell.row + beyond.row }))) continue;
      const { x, y } = centreOf(grid, cell);
      edges.push({ from: { x: x + from.x, y: y + from.y }, to: { x: x + to.x, y: y + to.y } });
    }
  }
  return edges;
}

function traced(edges: Edge[]): Path2D {
  const path = new Path2D();
  for (const { from, to } of edges) {
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  }
  return path;
}

export function drawRegions(shot: Shot): void {
  const { pen, scale, palette } = shot;
  const outline = fromCells(shot, drawRegions, (cells) => {
    const inRegions = cells.filter(({ region }) => region);
    // Of two regions, one draws the edge that they share. The players do not learn where one ends in the unknown.
    const parts = (cell: DrawnCell, beyond?: DrawnCell): boolean =>
      beyond !== undefined && beyond.region < cell.region && !isBlank(shot, beyond);
    return traced(edgesOf(shot, inRegions, parts));
  });
  pen.save();
  pen.strokeStyle = palette.colour(REGION_INK);
  if (shot.cells) {
    pen.lineCap = 'round';
    pen.lineWidth = 0.2;
    pen.globalAlpha = 0.14;
    pen.stroke(outline);
    pen.globalAlpha = 1;
    pen.lineWidth = Math.max(0.075, 1.6 / scale);
    pen.setLineDash([0, shot.grid.shape === 'square' ? 0.2 : 0.25]);
  } else pen.lineWidth = 1 / scale;
  pen.stroke(outline);
  pen.restore();
}

/** A line around what the party knows, hatched on the side that it does not. */
export function drawFrontier(shot: Shot): void {
  const { pen, scale, palette } = shot;
  const { line, hachures } = fromCells(shot, drawFrontier, (cells) => {
    const known = cells.filter(({ fog }) => fog !== 'unknown');
    const edges = edgesOf(shot, known, (_, beyond) => beyond?.fog === 'unknown');
    return { line: traced(edges), hachures: traced(shot.cells ? edges.flatMap(hachuresOf) : []) };
  });
  pen.save();
  pen.strokeStyle = shot.image ? '#2a2118' : palette.ink;
  pen.globalAlpha = 0.45;
  pen.lineWidth = 1.25 / scale;
  pen.stroke(line);
  pen.globalAlpha = 0.34;
  pen.lineWidth = 1 / scale;
  pen.stroke(hachures);
  pen.restore();
}

function hachuresOf({ from, to }: Edge): Edge[] {
  const along = { x: to.x - from.x, y: to.y - from.y };
  const reach = 0.15 / Math.hypot(along.x, along.y);
  return HACHURES.map((share) => {
    const foot = { x: from.x + along.x * share, y: from.y + along.y * share };
    return { from: foot, to: { x: foot.x + along.y * reach, y: foot.y - along.x * reach } };
  });
}
