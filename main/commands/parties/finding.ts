import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { folded, listed } from '../../../shared/words.ts';
import { campaignIn, partyIn, updateCampaign, type PartyRow, type Records } from '../../campaign/records.ts';
import { everyMember, membershipOf } from '../company/members.ts';

/** One of `rows`, by its id or its name. */
export function oneOf<Row extends { id: number; name: string }>(
  rows: Row[],
  wanted: number | string,
  what: string,
  field: string,
): Row {
  const [row, twin] = rows.filter(({ id, name }) =>
    typeof wanted === 'number' ? id === wanted : folded(name) === folded(wanted),
  );
  if (twin) throw new Refusal('invalid', `More than one ${what} is called “${wanted}”. Give an id.`, { field });
  if (row) return row;
  const choices =
    rows.length > 0
      ? ` Choose ${listed(
          rows.map(({ name }) => name),
          'or',
        )}.`
      : '';
  throw new Refusal('not-found', `There is no ${what} “${wanted}”.${choices}`, { field });
}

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
  if (partyIn(records).id === id) return work();
  const { partyId = null } = campaignIn(records);
  updateCampaign(records, { partyId: id });
  work();
  updateCampaign(records, { partyId });
}

export function forEachParty(records: Records, work: () => void): void {
  for (const { id } of records.parties.all()) withInHand(records, id, work);
}
