import { z } from 'zod';
import type { FightSummary, ParkedFight } from '../views/lasting.ts';
import { change, query } from './define.ts';
import { Id, LARGEST_NUMBER, Name, Nothing, Whole } from './parts.ts';

const Edge = z.enum(['start', 'end']);

export const Until = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('turn'),
    edge: Edge,
    who: Id,
    name: z.string(),
    round: Whole,
    begun: z.boolean(),
    noSooner: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('time'), at: z.int() }),
]);

/** How long the GM wants a condition to last. `usual` leaves that to the game: mostly, until it is removed. */
export const Lasts = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('usual') }),
  z.strictObject({ kind: z.literal('rounds'), rounds: Id.max(100_000) }),
  /** The next turn of `who` to begin, or with `present` the one that they are taking. */
  z.strictObject({ kind: z.literal('turn'), edge: Edge, who: Id, present: z.boolean().optional() }),
  z.strictObject({ kind: z.literal('time'), seconds: Id.max(LARGEST_NUMBER) }),
]);
export type Lasts = z.infer<typeof Lasts>;

const Holders = z.array(Id).min(1).max(500);

export const lastingCommands = {
  /** `condition` is the id or name of one of the game's, or any other name. It replaces one of the same kind. */
  'condition.give': change()(() =>
    z.strictObject({ ids: Holders, condition: Name, lasts: Lasts.default({ kind: 'usual' }) }),
  ),
  'condition.end': change()(() => z.strictObject({ ids: Holders, condition: Name })),
  /** The lines of the log that tell of conditions which have only just run out. */
  'condition.ended': query<{ id: number; text: string }[]>()(() => Nothing),

  'fight.park': change()(() => Nothing),
  /** Parks the running fight, if there is one. */
  'fight.resume': change()(() => z.strictObject({ id: Id })),
  'fight.parked': query<ParkedFight[]>()(() => Nothing),
  /** Of the fight that has just ended, until the clock moves on or another runs. */
  'fight.summary': query<FightSummary | null>()(() => Nothing),
};
