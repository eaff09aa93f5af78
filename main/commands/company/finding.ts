import { cellName } from '../../../shared/cell-names.ts';
import type { Character } from '../../../shared/character.ts';
import { PRESENCE_NAMES } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { MemberView } from '../../../shared/views/company.ts';
import { partyIn, type CellRow, type Records } from '../../campaign/records.ts';
import { oneOf, requireCellCalled } from '../named.ts';
import { everyMember, membershipOf } from './members.ts';

export function placeOf(records: Records, cellId: number | null): MemberView['leftAt'] {
  const cell = records.cells.get(cellId ?? 0);
  const map = cell && records.maps.get(cell.mapId);
  if (!cell || !map) return null;
  const name = cellName(map.naming, cell);
  const isTheWorld = map.parentCellId === null && records.maps.count({ parentCellId: null }) === 1;
  const title = isTheWorld ? name : `${name} of ${map.name}`;
  return { mapId: map.id, col: cell.col, row: cell.row, name, title };
}

/** The cell of that name on the map where they are, or else their party's own. */
export function cellToLeaveAt(records: Records, id: number, at: string | undefined): CellRow {
  const { partyId, cellId } = membershipOf(records, id);
  const here = records.cells.get(cellId ?? records.parties.get(partyId)?.cellId ?? 0);
  const map = here && records.maps.get(here.mapId);
  if (!here || !map)
    throw new Refusal('forbidden', 'Their party is not on a map, so there is no cell to leave them at.');
  return at === undefined ? here : requireCellCalled(records, map, at, 'at');
}

/** "away", "left at 3B". */
export function wordPresence(records: Records, id: number): string {
  const { presence, cellId } = membershipOf(records, id);
  if (presence !== 'left') return PRESENCE_NAMES[presence].toLowerCase();
  return `left at ${placeOf(records, cellId)?.title ?? 'a place that is no longer on a map'}`;
}

/** Why someone of the company is not with the party in hand. Null if they are, or are not of it. */
export function whyAbsent(records: Records, { id, name, role }: Character): string | null {
  if (role !== 'pc' && !records.members.get(id)) return null;
  const { presence, partyId } = membershipOf(records, id);
  if (presence !== 'present') return `${name} is ${wordPresence(records, id)}.`;
  return partyId === partyIn(records).id ? null : `${name} is with ${records.parties.get(partyId)?.name ?? 'others'}.`;
}

/** Player characters and followers, each once, from their ids or names. `field` is the input that gave them. */
export function membersNamed(records: Records, wanted: (number | string)[], field: string): Character[] {
  const members = everyMember(records);
  return [...new Set(wanted.map((who) => oneOf(members, who, 'player character or follower', field)))];
}
