import { cellName } from '../../../shared/cell-names.ts';
import { isGoneForGood } from '../../../shared/company.ts';
import type { PartyStatus, PartyView } from '../../../shared/views/parties.ts';
import { campaignIn, partyIdIn, type PartyRow } from '../../campaign/records.ts';
import { wordTime } from '../../world/clock.ts';
import { membershipOf } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { requireMap } from '../play/places.ts';
import { openTitleOf } from '../travel/conditions.ts';
import { membersOf, requireParty } from './finding.ts';
import { lagOf, partyTime } from './time.ts';

export function placeOf(context: Reading, { cellId }: PartyRow): PartyView['place'] {
  const cell = context.records.cells.get(cellId ?? 0);
  if (!cell) return null;
  const { id, mapId, col, row } = cell;
  const map = requireMap(context, mapId);
  return {
    cellId: id,
    mapId,
    col,
    row,
    name: cellName(map.naming, cell),
    title: openTitleOf(map, cell),
    map: map.name,
  };
}

export function viewParty(context: Reading, party: PartyRow): PartyView {
  const { records } = context;
  const { day, timekeeping } = campaignIn(records);
  return {
    id: party.id,
    name: party.name,
    inHand: party.id === partyIdIn(records),
    place: placeOf(context, party),
    behind: lagOf(records, party.id),
    time: wordTime(day, partyTime(records, party.id), timekeeping.calendar),
    members: membersOf(records, party.id)
      .map(({ id, name }) => ({
        id,
        name,
        presence: membershipOf(records, id).presence,
        employerId: records.followers.get(id)?.employerId ?? null,
      }))
      .filter(({ presence }) => !isGoneForGood(presence)),
  };
}

export function statusOf(context: Reading, partyId: number): PartyStatus {
  const { id, name, inHand, place, behind, members } = viewParty(context, requireParty(context.records, partyId));
  const present = members
    .filter(({ presence }) => presence === 'present')
    .map((one) => ({ id: one.id, name: one.name }));
  return { id, name, inHand, map: place?.map ?? null, at: place?.name ?? null, behind, present };
}
