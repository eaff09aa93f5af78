import { Refusal } from '../../../shared/failure.ts';
import { neighboursOf, sameCell } from '../../../shared/grid.ts';
import type { Cell, Grid, MapPath } from '../../../shared/map.ts';
import { counted } from '../../../shared/words.ts';
import { checkPathCells, MAP_LIMITS } from './format.ts';
import type { Spot } from './text-mapper-line.ts';
import { placeOf, type SourceLine } from './text-mapper-source.ts';

/** The paths on one level, with the gaps between their waypoints filled. */
export function pathsOf(lines: SourceLine[], grid: Grid, level: number): MapPath[] {
  const paths: MapPath[] = [];
  const stretches = lines.flatMap((line) =>
    line.kind === 'path' ? stretchesOn(level, line.points).map((waypoints) => ({ line, waypoints })) : [],
  );
  checkPathCells(
    stretches.reduce((sum, { waypoints }) => sum + Math.min(leastSteps(waypoints), MAP_LIMITS.cellsInPath), 0),
  );
  let total = 0;
  for (const { line, waypoints } of stretches) {
    const cells = walk(grid, waypoints, line);
    checkPathCells((total += cells.length));
    if (cells.length > 1) paths.push({ kind: line.type, label: line.label, cells });
  }
  return paths;
}

function leastSteps(waypoints: Cell[]): number {
  return waypoints.reduce((sum, to, at) => {
    const from = waypoints[at - 1] ?? to;
    return sum + Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row));
  }, 0);
}

/** A path that leaves the level and comes back is two paths on it. */
function stretchesOn(level: number, points: Spot[]): Cell[][] {
  const stretches: Cell[][] = [];
  points.forEach((point, at) => {
    if (point.level !== level) return;
    if (points[at - 1]?.level !== level) stretches.push([]);
    stretches.at(-1)?.push({ col: point.col, row: point.row });
  });
  return stretches;
}

function walk(grid: Grid, waypoints: Cell[], line: SourceLine): Cell[] {
  const cells = waypoints.slice(0, 1);
  for (const goal of waypoints) {
    let here = cells.at(-1) ?? goal;
    while (!sameCell(here, goal)) {
      here = stepTowards(grid, here, goal);
      cells.push(here);
      if (cells.length > MAP_LIMITS.cellsInPath) {
        throw new Refusal(
          'unreadable',
          `The path on ${placeOf(line)} crosses more than ${counted(MAP_LIMITS.cellsInPath, 'cell')}. Check its coordinates.`,
          line.file === null ? { line: line.line } : undefined,
        );
      }
    }
  }
  return cells;
}

/** Text Mapper measures in column and row numbers, and breaks ties clockwise from the upper left. */
function stepTowards(grid: Grid, from: Cell, goal: Cell): Cell {
  const away = ({ col, row }: Cell): number => (col - goal.col) ** 2 + (row - goal.row) ** 2;
  const neighbours = neighboursOf(grid, from);
  return [...neighbours.slice(-1), ...neighbours].reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}
