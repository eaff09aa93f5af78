import { cellName, parseCellName } from '../../../shared/cell-names.ts';
import type { Cell, Naming } from '../../../shared/map.ts';
import type { Reading } from '../context.ts';
import { requireMap } from './places.ts';

/**
 * Changes how a map's cells are named. A cell's encounter rule is kept under its name, and so follows it.
 * `moved` is how far every cell has just been moved, if they have.
 */
export function setNaming(context: Reading, mapId: number, naming: Naming, moved: Cell = { col: 0, row: 0 }): void {
  const { maps, encounterRules } = context.records;
  const before = requireMap(context, mapId).naming;
  const retargeted = encounterRules.all({ mapId, kind: 'cell' }).flatMap((rule) => {
    const cell = parseCellName(before, rule.target);
    const target = cell && cellName(naming, { col: cell.col + moved.col, row: cell.row + moved.row });
    return target === null || target === rule.target ? [] : [{ id: rule.id, target }];
  });
  // One rule's new name may be another's old one, so each first steps aside to a name that no cell has.
  for (const { id } of retargeted) encounterRules.update(id, { target: `#${id}` });
  for (const { id, target } of retargeted) encounterRules.update(id, { target });
  maps.update(mapId, { naming });
}
