import type { lastingCommands } from '../../../shared/commands/lasting.ts';
import type { Handlers, Reads } from '../context.ts';

export const lastingHandlers: Handlers<typeof lastingCommands> = {};

export const lastingReads: Reads = {};
