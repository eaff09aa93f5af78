import type { thingCommands } from '../../../shared/commands/things.ts';
import type { Handlers, Reads } from '../context.ts';

export const thingHandlers: Handlers<typeof thingCommands> = {};

export const thingReads: Reads = {};
