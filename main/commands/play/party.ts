import { neighboursOf } from '../../../shared/grid.ts';
import { marchOf, type March } from '../../../shared/travel.ts';
import { partyIn, type CellRow, type Records } from '../../campaign/records.ts';

type Holding = { records: Records };

export function cellOfParty({ records }: Holding): CellRow | undefined {
  return records.cells.get(partyIn(records).cellId ?? 0);
}

export function marchIn({ records }: Holding): March {
  return marchOf(partyIn(records));
}

export function updateMarch({ records }: Holding, change: Partial<March>): void {
  const { id, march } = partyIn(records);
  records.parties.update(id, { march: { ...march, ...change } });
}

/** Sets the party down, and lifts the fog as the map says. They keep their destination, unless this is it. */
export function putParty(context: Holding, cell: Pick<CellRow, 'id' | 'mapId' | 'col' | 'row'>): void {
  const { records } = context;
  const { mapId } = cell;
  const party = partyIn(records);
  const { destination } = marchOf(party);
  const isThere = destination?.mapId === mapId && destination.col === cell.col && destination.row === cell.row;
  // Time spent toward the next encounter check goes with them.
  const { toward = 0 } = party.stay;
  const march = { ...party.march, halt: null, leg: null, mistaken: null, ...(isThere && { destination: null }) };
  records.parties.update(party.id, { cellId: cell.id, checked: null, encounter: null, stay: { toward }, march });

  const map = records.maps.get(mapId);
  if (!map || map.lifting === 'hand') return;
  if (records.cells.get(cell.id)?.fog !== 'visited') records.cells.update(cell.id, { fog: 'visited' });
  // Rooms all adjoin, but one cannot be seen from another.
  if (map.lifting === 'cell' || map.naming.style === 'rooms') return;
  const unknown = `SELECT id FROM cells WHERE mapId = ? AND col = ? AND "row" = ? AND fog = 'unknown'`;
  for (const { col, row } of neighboursOf(map.grid, cell)) {
    const [neighbour] = records.cells.select<{ id: number }>(unknown, mapId, col, row);
    if (neighbour) records.cells.update(neighbour.id, { fog: 'seen' });
  }
}
