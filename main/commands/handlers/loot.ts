import type { lootCommands } from '../../../shared/commands/loot.ts';
import type { Handlers, Reads } from '../context.ts';

export const lootHandlers: Handlers<typeof lootCommands> = {};

export const lootReads: Reads = {};
