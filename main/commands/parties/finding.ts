import type { Character } from '../../../shared/character.ts';
import { campaignIn, partyIdIn, partyIn, updateCampaign, type PartyRow, type Records } from '../../campaign/records.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import { oneOf } from '../named.ts';

export function requireParty(records: Records, wanted: number | string, field = 'party'): PartyRow {
  return oneOf(records.parties.all(), wanted, 'party', field);
}

/** Everyone on a party's books, present or not. */
export function membersOf(records: Records, partyId: number): Character[] {
  return everyMember(records).filter(({ id }) => membershipOf(records, id).partyId === partyId);
}

/** For the log: says which party a line is about, where there are several. */
export function ofParty(records: Records, text: string): string {
  return records.parties.count() > 1 ? `${text} (${partyIn(records).name})` : text;
}

/** Does to any party what is written for the one in hand. */
export function withInHand(records: Records, id: number, work: () => void): void {
  if (partyIdIn(records) === id) return work();
  const { partyId = null } = campaignIn(records);
  updateCampaign(records, { partyId: id });
  work();
  updateCampaign(records, { partyId });
}

export function forEachParty(records: Records, work: () => void): void {
  for (const { id } of records.parties.all()) withInHand(records, id, work);
}
