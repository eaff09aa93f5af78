import type { Look, MapPreview } from '../../../shared/views/map-import.ts';
import { groundOf } from './cells.ts';
import type { ReadMap } from './held.ts';

/** Packs the cells, so that a large map crosses to the window in a few megabytes. */
export function previewOf(map: ReadMap): MapPreview {
  const { format, name, grid, naming, paths, warnings, used, missing, isKey = false, level = null, levels = [] } = map;
  const indexes = new Map<string, number>();
  const looks: Look[] = [];
  const cells: number[] = [];
  const labels: MapPreview['labels'] = [];
  map.cells.forEach((cell, at) => {
    const { terrain, features, region = '', concealed = false } = cell;
    const look = { ground: groundOf(cell), terrain, features, region, concealed };
    const key = JSON.stringify(look);
    const index = indexes.get(key) ?? looks.push(look) - 1;
    indexes.set(key, index);
    cells.push(cell.col, cell.row, index);
    if (cell.label) labels.push([at, cell.label]);
  });
  const noted = map.cells.filter(({ notes, secret }) => notes || secret).length;
  return {
    format,
    name,
    grid,
    naming,
    isKey,
    level,
    levels,
    looks,
    cells,
    labels,
    noted,
    paths,
    warnings,
    used,
    missing,
  };
}
