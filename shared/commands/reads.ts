import { z } from 'zod';
import type { Reply } from '../protocol.ts';
import { app } from './define.ts';

export const readCommands = {
  /** Answers several queries at one moment, each with a reply of its own. */
  'app.readAll': app<Reply[]>()(
    z.strictObject({ queries: z.array(z.strictObject({ name: z.string(), input: z.unknown() })) }),
  ),
};
