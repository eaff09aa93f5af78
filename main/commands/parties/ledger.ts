import type { LedgerPage } from '../../../shared/views/ledger.ts';
import type { Reading } from '../context.ts';
import { viewParty } from './views.ts';

/** A party that has not split needs no page. */
export function partyPages(context: Reading): LedgerPage[] {
  const parties = context.records.parties.all().map((party) => viewParty(context, party));
  if (parties.length < 2) return [];
  const rows = parties.map(({ name, place, time, members }) => [
    name,
    place ? `${place.title} (${place.map})` : 'On no map',
    time,
    members.map((one) => (one.presence === 'present' ? one.name : `${one.name} (${one.presence})`)).join(', '),
  ]);
  const table = { head: ['Party', 'Place', 'Played up to', 'Members'], rows };
  return [{ key: 'parties', title: 'Parties', sections: [{ title: 'Where each party stands', table }] }];
}
