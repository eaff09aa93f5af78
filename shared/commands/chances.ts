import { z } from 'zod';
import type { ActionChances, ChanceCurves, Trial } from '../views/chances.ts';
import { query } from './define.ts';
import { Id, Values, Whole, Word } from './parts.ts';

/** In a trial, any characters or bestiary entries; with no target, the actor faces a double. */
const Pair = { actor: Id, target: Id.optional() };
const Deed = { action: Word, inputs: Values.default({}) };

export const chanceCommands = {
  /**
   * Of an action as it would be taken now: null if it leaves nothing to chance, or cannot be taken. Where this is an
   * estimate, each later `batch` gives further trials, so that no one call keeps a roll waiting.
   */
  'chances.now': query<ActionChances | null>()(() =>
    z.strictObject({ ...Pair, ...Deed, batch: z.int().min(0).max(1000).default(0) }),
  ),
  'chances.trial': query<Trial>()(() => z.strictObject(Pair)),
  /** One of a trial's actions, as one of its variables runs over whole numbers. A long range is taken in strides. */
  'chances.varying': query<ChanceCurves>()(() =>
    z.strictObject({ ...Pair, ...Deed, variable: z.string().max(1000), from: Whole, to: Whole }),
  ),
};
