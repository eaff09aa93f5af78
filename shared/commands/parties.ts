import { z } from 'zod';
import type { PartyOffers, PartyStatus, PartyView } from '../views/parties.ts';
import { change, query } from './define.ts';
import { Id, IdOrName, Name, Nothing, Values } from './parts.ts';

const Party = IdOrName.describe('A party’s name or id.');
const Move = z.strictObject({ actor: Id, action: z.string(), target: Id.optional(), inputs: Values.default({}) });

export const partyCommands = {
  'party.list': query<PartyView[]>()(() => Nothing),
  'party.status': query<PartyStatus[]>()(() => Nothing, {
    public: 'Lists the parties: where each is, who is present, and how many seconds it is behind the clock.',
  }),
  'party.split': change<PartyStatus>()(
    () =>
      z.strictObject({
        members: z.array(IdOrName).min(1).max(1000).describe('The names or ids of those who go, all from one party.'),
        name: Name.optional().describe('The new party’s name. Without it, it is called after the first who goes.'),
        share: z.boolean().default(false).describe('Whether they take their share, by heads, of what the party holds.'),
      }),
    { public: 'Makes a new party where the old one stands, and takes it in hand.' },
  ),
  'party.merge': change<PartyStatus>()(
    () =>
      z.strictObject({
        party: IdOrName.describe('The name or id of the party that ends.'),
        into: IdOrName.optional().describe(
          'The party that it joins. Without it, the oldest in its cell, or the only other.',
        ),
      }),
    { public: 'Joins one party to another in the same cell, with all that it holds, and takes the whole in hand.' },
  ),
  'party.choose': change<PartyStatus>()(() => z.strictObject({ party: Party }), {
    public: 'Takes a party in hand, so that it is the one that travels, meets and fights.',
  }),
  'party.place': change<PartyStatus>()(
    () =>
      z.strictObject({
        at: Name.describe('The name of a cell, such as 4D or 0304.'),
        map: IdOrName.optional().describe('A map’s name or id. Without it, the party’s own map, or else the first.'),
        party: IdOrName.optional().describe('A party’s name or id. Without it, the one in hand.'),
      }),
    { public: 'Puts a party in any cell, with no time spent and nothing rolled.' },
  ),
  'party.rename': change()(() => z.strictObject({ party: Id, name: Name })),
  'party.moveMember': change()(() => z.strictObject({ id: Id, party: Id })),
  /** The party lets the time that it is behind go by. */
  'party.catchUp': change()(() => z.strictObject({ party: Id })),

  'party.offers': query<PartyOffers>()(() => Nothing),
  'party.actAtOnce': change()(() => z.strictObject({ moves: z.array(Move).min(1).max(1000) })),
};
