import type { hearsayCommands } from '../../../shared/commands/hearsay.ts';
import type { Handlers, Reads } from '../context.ts';

export const hearsayHandlers: Handlers<typeof hearsayCommands> = {};

export const hearsayReads: Reads = {};
