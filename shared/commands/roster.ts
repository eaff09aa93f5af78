import { z } from 'zod';
import type { TypedGroup } from '../views/run.ts';
import { change, query } from './define.ts';
import { DiceText, Id, LARGEST_NUMBER, Name, Nothing, Values } from './parts.ts';

const Several = z.array(Id).min(1).max(500);

/** Dice are rolled once, for all. */
const Amount = z.strictObject({ ids: Several, amount: z.union([z.int().min(0).max(LARGEST_NUMBER), DiceText]) });

export const rosterCommands = {
  /** Passes whoever is to act. Where the round waits for something else, such as stances, it goes the usual way. */
  'roster.nextTurn': change()(() => Nothing),
  /** Damage that has passed every defence, taken by the game's own rules. It works outside a fight too. */
  'roster.hurt': change()(() => Amount),
  'roster.heal': change()(() => Amount),
  /** Brings in "5 goblins", "2d4 wolves and an ogre" or any name, or starts a fight with them. */
  'roster.join': change()(() => z.strictObject({ text: Name, side: Name.optional() })),
  /** Whom `roster.join` would bring in. */
  'roster.read': query<TypedGroup[]>()(() => z.strictObject({ text: Name })),
  /** Each takes the same action, in the order of play, whoever's turn it is. */
  'roster.act': change()(() =>
    z.strictObject({ ids: Several, action: z.string(), target: Id.optional(), inputs: Values.default({}) }),
  ),
  /** Puts them just before another in the order of play, or last. */
  'roster.move': change()(() => z.strictObject({ ids: Several, before: Id.nullable() })),
  /** For this round: until the next who is still to act has gone, or everyone has. Whoever is to act, if no `id`. */
  'roster.delay': change()(() =>
    z.strictObject({ id: Id.optional(), until: z.enum(['next', 'last']).default('next') }),
  ),
  /** Forgets every move and delay. Groups stay. */
  'roster.resetOrder': change()(() => Nothing),
  /** A group acts one after another, and is moved as one. */
  'roster.group': change()(() => z.strictObject({ ids: Several })),
  'roster.ungroup': change()(() => z.strictObject({ ids: Several })),
  /** A copy of each joins their side, with their wounds but not their conditions. */
  'roster.duplicate': change()(() => z.strictObject({ ids: Several })),
  'roster.remove': change()(() => z.strictObject({ ids: Several })),
};
