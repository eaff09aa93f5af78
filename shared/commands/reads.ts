import { z } from 'zod';
import type { Patch } from '../patch.ts';
import type { Reply } from '../protocol.ts';
import { app } from './define.ts';

/** An answer, as its difference from the one whose mark the query gave as `since`. */
export type Followed = { mark: number; patch: Patch };

export const readCommands = {
  /** Answers several queries at one moment, each with a reply of its own. */
  'app.readAll': app<Reply<Followed>[]>()(
    z.strictObject({
      queries: z.array(z.strictObject({ name: z.string(), input: z.unknown(), since: z.int().optional() })),
    }),
  ),
};
