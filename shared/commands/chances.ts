import { z } from 'zod';
import type { ActionChances, ChanceCurves, Trial } from '../views/chances.ts';
import { query } from './define.ts';
import { Id, Values, Whole, Word } from './parts.ts';

/** Any characters or bestiary entries. With no target, the actor faces a double. */
const Pair = { actor: Id, target: Id.optional() };
const Deed = { action: Word, inputs: Values.default({}) };

export const chanceCommands = {
  /** Of an action as it would be taken now. Null for one that leaves nothing to chance, or cannot be taken. */
  'chances.now': query<ActionChances | null>()(z.strictObject({ ...Pair, ...Deed })),
  'chances.trial': query<Trial>()(z.strictObject(Pair)),
  /** One of a trial's actions, as one of its variables runs over whole numbers. A long range is taken in strides. */
  'chances.varying': query<ChanceCurves>()(
    z.strictObject({ ...Pair, ...Deed, variable: z.string().max(1000), from: Whole, to: Whole }),
  ),
};
