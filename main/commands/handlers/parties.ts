import type { partyCommands } from '../../../shared/commands/parties.ts';
import type { Handlers, Reads } from '../context.ts';

export const partyHandlers: Handlers<typeof partyCommands> = {};

export const partyReads: Reads = {};
