import { z } from 'zod';
import { PRESENCES, type Presence } from '../company.ts';
import type { CompanyView } from '../views/company.ts';
import { change, query } from './define.ts';
import { Id, IdOrName, Name, Nothing } from './parts.ts';

/** Who is replaced. `fate` is for one who is not yet dead or retired. */
export const Succession = z.strictObject({
  id: Id,
  fate: z.enum(['dead', 'retired']).default('dead'),
  inherits: z.boolean().default(true),
});

export const companyCommands = {
  'company.view': query<CompanyView>()(() => Nothing),
  'character.setPresence': change<{ id: number; name: string; presence: Presence }>()(
    () =>
      z.strictObject({
        character: IdOrName.describe('A player character or a follower, by name or id.'),
        presence: z.enum(PRESENCES).describe('"left" is left at a cell.'),
        at: Name.optional().describe(
          'For "left": a cell of the map that their party is on. Its own cell, if left out.',
        ),
      }),
    { public: 'Says whether someone is with the party. Only those present fight, use supplies and earn awards.' },
  ),
  /** An NPC, a follower or another player character takes someone's place. For a new one, see `character.create`. */
  'character.replace': change()(() => z.strictObject({ heir: Id, replaces: Succession })),
};
