import type { chanceCommands } from '../../../shared/commands/chances.ts';
import type { Handlers, Reads } from '../context.ts';

export const chanceHandlers: Handlers<typeof chanceCommands> = {};

export const chanceReads: Reads = {};
