import { z } from 'zod';
import type { FindDraft, LootView } from '../views/loot.ts';
import { change, query } from './define.ts';
import { DiceText, Id, IdOrName, Name, Nothing, Prose, Word } from './parts.ts';
import { Holder } from './things-parts.ts';

const FindLine = z.strictObject({ count: DiceText, currency: Word.nullable(), name: Word });
const Only = z.union([z.literal('coins'), z.strictObject({ item: z.string() })]);

export const lootCommands = {
  'loot.here': query<LootView>()(() => Nothing),
  /** What the foes who have fallen so far in the fight would leave, in words. */
  'loot.spoils': query<string | null>()(() => Nothing),
  'loot.take': change<{ taken: string }>()(
    () =>
      z.strictObject({
        from: IdOrName.optional().describe(
          'The id or name of one pile. Left out, it is every pile where the party stands.',
        ),
        to: IdOrName.optional().describe(
          'The id or name of the character who takes it. Left out, it goes to the party’s stores.',
        ),
      }),
    { public: 'Takes what fallen foes have left, or what was found, where the party stands.' },
  ),
  'loot.takeHeap': change()(() => z.strictObject({ from: Holder, to: Id.nullable(), only: Only.optional() })),
  'loot.abandon': change()(() => z.strictObject({ id: Id })),
  'loot.endFight': change()(() => Nothing),
  'loot.read': query<FindDraft>()(() => z.strictObject({ text: Prose })),
  'loot.find': change()(() => z.strictObject({ name: Name, lines: z.array(FindLine).max(100), take: z.boolean() })),
};
