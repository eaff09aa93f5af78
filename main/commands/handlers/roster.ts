import type { rosterCommands } from '../../../shared/commands/roster.ts';
import type { Handlers, Reads } from '../context.ts';

export const rosterHandlers: Handlers<typeof rosterCommands> = {};

export const rosterReads: Reads = {};
