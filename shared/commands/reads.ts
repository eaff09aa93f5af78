import { z } from 'zod';
import type { Followed, Reply } from '../protocol.ts';
import { app } from './define.ts';

export const Follows = z.array(z.strictObject({ name: z.string(), input: z.unknown(), since: z.int().optional() }));

export const readCommands = {
  /** Answers several queries at one moment, each with a reply of its own. */
  'app.readAll': app<Reply<Followed>[]>()(() => z.strictObject({ queries: Follows })),
};
