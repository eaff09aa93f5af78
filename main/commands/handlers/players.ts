import type { playerCommands } from '../../../shared/commands/players.ts';
import type { Handlers, Reads } from '../context.ts';

export const playerHandlers: Handlers<typeof playerCommands> = {};

export const playerReads: Reads = {};
