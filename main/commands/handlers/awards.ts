import type { awardCommands } from '../../../shared/commands/awards.ts';
import type { Handlers, Reads } from '../context.ts';

export const awardHandlers: Handlers<typeof awardCommands> = {};

export const awardReads: Reads = {};
