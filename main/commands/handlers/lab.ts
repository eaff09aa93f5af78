import type { labCommands } from '../../../shared/commands/lab.ts';
import type { Handlers, Reads } from '../context.ts';

export const labHandlers: Handlers<typeof labCommands> = {};

export const labReads: Reads = {};
