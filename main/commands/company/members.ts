import type { Character } from '../../../shared/character.ts';
import type { MemberRow } from '../../campaign/between/company.ts';
import { partyIdIn, type Records } from '../../campaign/records.ts';

export type Membership = Omit<MemberRow, 'partyId'> & { partyId: number };

/** Until anything else is said of a player character, they are present in the first party. */
export function membershipOf(records: Records, id: number): Membership {
  const { presence = 'present', cellId = null, partyId } = records.members.get(id) ?? {};
  return { id, presence, cellId, partyId: partyId ?? records.parties.first()?.id ?? 0 };
}

export function setMembership(records: Records, id: number, change: Partial<Omit<Membership, 'id'>>): void {
  if (records.members.get(id)) records.members.update(id, change);
  else records.members.insert({ ...membershipOf(records, id), ...change });
}

/** The player characters and then the followers of every party, present or not. */
export function everyMember(records: Records): Character[] {
  // The plus keeps SQLite from going through every NPC by the index of roles.
  const followers = records.characters.where(`+role = 'npc' AND id IN (SELECT id FROM members) ORDER BY id`);
  return [...records.characters.all({ role: 'pc' }), ...followers];
}

/** The party of each member who is present, as `everyMember` and `membershipOf` tell it, without reading their sheets. */
export function partiesOfPresent(records: Records): Record<number, number> {
  const present = records.members.select<{ id: number; partyId: number }>(`
    SELECT id, coalesce(partyId, (SELECT min(id) FROM parties)) AS partyId
    FROM (
      SELECT id FROM characters WHERE role = 'pc'
      UNION ALL SELECT id FROM members CROSS JOIN characters USING (id) WHERE +role = 'npc'
    ) LEFT JOIN members USING (id)
    WHERE coalesce(presence, 'present') = 'present'`);
  return Object.fromEntries(present.map(({ id, partyId }) => [id, partyId]));
}

/** Those who are with a party now, followers too. */
export function presentIn(records: Records, partyId = partyIdIn(records)): Character[] {
  const parties = partiesOfPresent(records);
  return everyMember(records).filter(({ id }) => parties[id] === partyId);
}

export function playersIn(records: Records, partyId?: number): Character[] {
  return presentIn(records, partyId).filter(({ role }) => role === 'pc');
}
