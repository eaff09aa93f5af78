import type { Cell } from '../../../shared/map.ts';
import type { Records } from '../../campaign/records.ts';
import { remembered } from '../../campaign/remembered.ts';
import type { PathRow } from '../../campaign/rows-of/maps.ts';
import { CellMap } from '../../world/cell-map.ts';

export const pathsOn = remembered('pathCourses', ({ paths }, mapId: number) => paths.all({ mapId }));

const pathsByCell = remembered('pathCourses', (records, mapId: number) => {
  const byCell = new CellMap<PathRow[]>();
  for (const path of pathsOn(records, mapId)) {
    for (const cell of path.cells) {
      const crossing = byCell.get(cell) ?? byCell.set(cell, []);
      if (crossing.at(-1) !== path) crossing.push(path);
    }
  }
  return byCell;
});

export function pathsThrough(records: Records, mapId: number, cell: Cell): readonly PathRow[] {
  return pathsByCell(records, mapId).get(cell) ?? [];
}
