import { isDeepStrictEqual } from 'node:util';
import type { Cell } from '../../../shared/map.ts';
import { marchOf, type March } from '../../../shared/travel.ts';
import type { Records } from '../../campaign/records.ts';

type Journey = Pick<March, 'destination' | 'leg'>;

/**
 * Parties remember cells by their place. Once a map has lost cells, or all of them have `moved`, this moves each leg,
 * destination and door along, and drops those whose cell is gone.
 */
export function refitMarches(records: Records, mapId: number, moved: Cell = { col: 0, row: 0 }): void {
  const shifted = ({ col, row }: Cell): Cell => ({ col: col + moved.col, row: row + moved.row });
  const found = (cell: Cell): Cell | null => (records.cells.first({ mapId, ...shifted(cell) }) ? shifted(cell) : null);
  const isOnMap = (cellId: number | null): boolean => records.cells.get(cellId ?? 0)?.mapId === mapId;

  function refitted({ destination, leg }: Journey, fromId: number | null): Journey {
    if (destination?.mapId === mapId) {
      const goal = found(destination);
      destination = goal && { mapId, ...goal };
    }
    if (leg && isOnMap(fromId)) {
      const [meant, to] = [found(leg.meant), found(leg.to)];
      leg = meant && to && { ...leg, meant, to };
    }
    return { destination, leg };
  }

  for (const party of records.parties.all()) {
    const old = marchOf(party);
    const { [mapId]: oldDoor, ...doors } = old.doors;
    const door = oldDoor && found(oldDoor);
    const march: March = {
      ...old,
      ...refitted(old, party.cellId),
      mistaken: old.mistaken && isOnMap(party.cellId) ? shifted(old.mistaken) : old.mistaken,
      doors: door ? { ...doors, [mapId]: door } : doors,
      outside: Object.fromEntries(
        Object.entries(old.outside).map(([id, journey]) => [id, journey && refitted(journey, Number(id))]),
      ),
    };
    if (!isDeepStrictEqual(march, old)) records.parties.update(party.id, { march });
  }
}
