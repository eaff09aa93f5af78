import { Refusal } from '../../../shared/failure.ts';
import { neighboursOf, sameCell } from '../../../shared/grid.ts';
import type { Cell, Grid, MapPath } from '../../../shared/map.ts';
import { counted } from '../wording.ts';
import { MAP_LIMITS } from './format.ts';
import type { Spot } from './text-mapper-line.ts';
import { placeOf, type SourceLine } from './text-mapper-source.ts';

/** The paths on one level, with the gaps between their waypoints filled. */
export function pathsOf(lines: SourceLine[], grid: Grid, level: number): MapPath[] {
  const paths: MapPath[] = [];
  let total = 0;
  for (const line of lines) {
    if (line.kind !== 'path') continue;
    for (const waypoints of stretchesOn(level, line.points)) {
      const cells = walk(grid, waypoints, line);
      total += cells.length;
      if (total > MAP_LIMITS.cellsInAllPaths) {
        const most = counted(MAP_LIMITS.cellsInAllPaths, 'cell');
        throw new Refusal('unreadable', `This map’s paths are too long: together they may cross ${most} at most.`);
      }
      if (cells.length > 1) paths.push({ kind: line.type, label: line.label, cells });
    }
  }
  return paths;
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
