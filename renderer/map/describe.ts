import { cellName } from '../../shared/cell-names.ts';
import { cellKey } from '../../shared/grid.ts';
import type { Cell } from '../../shared/map.ts';
import type { Scene } from './draw/scene.ts';
import { MARKS } from './marks.ts';

/** All that the drawing says of a cell, in words. */
export function describeCell({ naming, patch, networks, audience, marksFog }: Scene, place: Cell): string {
  const name = cellName(naming, place);
  if (patch.step > 1 || !patch.covers(place)) return name;
  const cell = patch.at(place);
  if (!cell) return `${name} · off the map`;
  if (audience === 'players' && cell.fog === 'unknown')
    return [name, cell.label, 'unknown'].filter(Boolean).join(' · ');
  return [
    name,
    cell.label,
    ...cell.features,
    cell.terrain,
    ...networks.filter(({ crossed }) => crossed.has(cellKey(cell))).map(({ kind }) => kind),
    cell.region,
    marksFog && cell.fog,
    audience === 'gm' && cell.concealed && 'concealed',
    cell.marked && `${cell.marked} mark on the players’ map`,
    cell.noted && MARKS.notes.meaning,
    cell.opens && MARKS.opens.meaning,
  ]
    .filter(Boolean)
    .join(' · ');
}
