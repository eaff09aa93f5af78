import { centreOf } from '../../../shared/grid.ts';
import type { Cell, MapPath, Picture } from '../../../shared/map.ts';
import { refitMarches } from '../atlas/marches.ts';
import type { Reading } from '../context.ts';
import { keepingCellLinks } from '../notes/cell-links.ts';
import { setNaming } from '../play/renaming.ts';
import { insertPaths } from './cells.ts';
import { movedBy } from './likeness.ts';
import type { Revision } from './revision.ts';

function movedPicture({ map, grid, moved }: Revision, picture: Picture): Picture {
  const [from, to] = [centreOf(map.grid, { col: 0, row: 0 }), centreOf(grid, moved)];
  const [a, b, c, d, e, f] = picture.toMap;
  return { ...picture, toMap: [a, b, c, d, e + to.x - from.x, f + to.y - from.y] };
}

/** Each cell keeps its id, and with it the party, its inner map and all that is written on it. */
function moveCells(context: Reading, revision: Revision): void {
  const { records } = context;
  const { map, moved, before } = revision;
  // The foremost go first, so that each finds its place empty.
  const ahead = ({ col, row }: Cell): number => col * moved.col + row * moved.row;
  for (const cell of before.toSorted((a, b) => ahead(b) - ahead(a)))
    records.cells.update(cell.id, movedBy(cell, moved));
  if (map.picture) records.maps.update(map.id, { picture: movedPicture(revision, map.picture) });
}

export function applyRevision(context: Reading, revision: Revision, keepPaths: boolean): void {
  const { records } = context;
  const { map, grid, naming, moved, edits, added, removed, paths } = revision;
  const reshape = (): void => {
    for (const { id } of removed) records.cells.delete({ id });
    if (moved.col !== 0 || moved.row !== 0) moveCells(context, revision);
    setNaming(context, map.id, naming, moved);
  };
  keepingCellLinks(records, reshape, () => added.forEach((cell) => records.cells.insert(cell)));
  for (const { cell, change } of edits) records.cells.update(cell.id, change);
  records.maps.update(map.id, { grid });
  refitMarches(records, map.id, moved);

  const wanted = keepPaths ? [...paths.drawn, ...paths.lacking] : paths.drawn;
  const shape = (all: MapPath[]): string =>
    JSON.stringify(all.map((path) => [path.kind, path.label, path.cells, path.line]));
  if (shape(wanted) === shape(paths.before)) return;
  records.paths.delete({ mapId: map.id });
  insertPaths(records, map.id, wanted);
}
