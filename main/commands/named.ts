import { parseCellName } from '../../shared/cell-names.ts';
import { Refusal } from '../../shared/failure.ts';
import { folded, listed } from '../../shared/words.ts';
import type { CellRow, MapRow, Records } from '../campaign/records.ts';

type Named = { id: number; name: string };

const MOST_SUGGESTED = 8;

/** By id, or by a name in which case and accents do not matter. */
export function isCalled({ id, name }: Named, wanted: number | string): boolean {
  return typeof wanted === 'number' ? id === wanted : folded(name) === folded(wanted);
}

/** The only row that is called so. For a refusal, `noun` says what the rows are, and `field` which input named one. */
export function oneOf<Row extends Named>(rows: Row[], wanted: number | string, noun: string, field = noun): Row {
  const [row, twin] = rows.filter((one) => isCalled(one, wanted));
  if (twin)
    throw new Refusal('invalid', `More than one ${noun} is called “${wanted}”. Rename one, or give an id.`, { field });
  if (row) return row;
  if (typeof wanted === 'number')
    throw new Refusal('not-found', `There is no ${noun} with the id ${wanted}.`, { field });
  const names = rows.slice(0, MOST_SUGGESTED).map(({ name }) => `“${name}”`);
  const hint = names.length === 0 ? '' : ` Try ${listed(names, 'or')}.`;
  throw new Refusal('not-found', `There is no ${noun} “${wanted}”.${hint}`, { field });
}

/** The cell that has this name on the map, such as 4D or 0304. */
export function cellCalled({ cells }: Records, { id: mapId, naming }: MapRow, name: string): CellRow | undefined {
  const at = parseCellName(naming, name);
  return at ? cells.first({ mapId, ...at }) : undefined;
}

export function requireCellCalled(records: Records, map: MapRow, name: string, field: string): CellRow {
  const cell = cellCalled(records, map, name);
  if (!cell) throw new Refusal('not-found', `${map.name} has no cell “${name}”.`, { field });
  return cell;
}
