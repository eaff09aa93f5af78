import { z } from 'zod';
import type { FollowersView } from '../views/company.ts';
import { change, query } from './define.ts';
import { Id, IdOrName, LARGEST_NUMBER, Name, Nothing, Word } from './parts.ts';

const Terms = {
  job: Word.optional().describe('What they do, such as "guide".'),
  employer: IdOrName.nullable().optional().describe('A player character, by name or id. The party, if left out.'),
  wage: z
    .union([z.int().min(0).max(LARGEST_NUMBER), z.record(z.string(), z.int().min(0).max(LARGEST_NUMBER))])
    .optional()
    .describe('A number of the usual coin, or counts by currency. Nothing, if left out.'),
  everyDays: z.int().min(1).max(1000).optional().describe('How often the wage falls due. Daily, if left out.'),
  share: z.number().min(0).max(10).optional().describe('Of treasure and experience: 0.5 is a half. 0, if left out.'),
  morale: z.int().min(2).max(12).optional().describe('From 2 to 12. 7, if left out.'),
  fights: z.boolean().optional().describe('Whether they join the party’s fights. They do, if left out.'),
  carries: z.int().min(0).max(1000).optional().describe('How many can ride. More than 0 makes a mount.'),
  percent: z.int().min(1).max(1000).optional().describe('A mount’s time, in percent of that on foot. 50, if left out.'),
};

export const followerCommands = {
  'follower.list': query<FollowersView>()(() => Nothing),
  'follower.hire': change<{ id: number; name: string }>()(
    () =>
      z.strictObject({
        name: Name.optional().describe('Without `from`, the NPC of this name, or else someone new with a plain sheet.'),
        from: IdOrName.optional().describe('A bestiary entry to copy, or an NPC, by name or id.'),
        ...Terms,
      }),
    { public: 'Takes a follower or a mount into the party in hand.' },
  ),
  'follower.setTerms': change()(() => z.strictObject({ id: Id, ...Terms })),
  /** Pays their arrears, or with `waived` strikes them out. */
  'follower.pay': change()(() => z.strictObject({ id: Id, waived: z.boolean().default(false) })),
  'follower.testMorale': change<{ holds: boolean }>()(() => z.strictObject({ id: Id })),
  /** They stay in the campaign, as an NPC. */
  'follower.dismiss': change()(() => z.strictObject({ id: Id })),
};
