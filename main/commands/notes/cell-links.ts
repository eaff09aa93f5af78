import { cellName } from '../../../shared/cell-names.ts';
import type { Records } from '../../campaign/records.ts';
import { namesIn, type Resolved } from './names.ts';
import { retargetLinks } from './relinking.ts';

/**
 * Makes a change that may remove cells or give them other numbers, and rewrites the links that led to them by number.
 * `add` then adds any new cells: it stands apart, since a new one may take the id of one that was removed.
 */
export function keepingCellLinks(records: Records, change: () => void, add?: () => void): void {
  const before = namesIn(records);
  const links = new Map<string, Resolved | null>();
  retargetLinks(records, (target) => {
    if (!links.has(target)) links.set(target, before.resolve(target));
    return null;
  });
  change();
  const isGone = (link: Resolved | null): boolean => link?.thing.kind === 'cell' && !records.cells.get(link.thing.id);
  const gone = new Set([...links.values()].filter(isGone));
  add?.();
  const now = namesIn(records);

  function retarget(target: string): string | null {
    const link = links.get(target);
    if (link?.thing.kind !== 'cell' || link.by?.kind === 'cell') return null;
    const leadsThere = (way: string): boolean => now.leadsTo(way, link.thing);
    const cell = gone.has(link) ? undefined : records.cells.get(link.thing.id);
    const map = cell && records.maps.get(cell.mapId);
    // It must not lead to whichever cell has taken over the number.
    if (!cell || !map) return now.resolve(target)?.thing.kind === 'cell' ? `${target} (removed)` : null;
    if (leadsThere(target)) return null;
    const number = cellName(map.naming, cell);
    const ways = [...(link.by ? [] : [number]), `${map.name}#${number}`];
    return ways.find((way) => leadsThere(way)) ?? null;
  }
  if ([...links.keys()].some((target) => retarget(target) !== null)) retargetLinks(records, retarget);
}
