import type { supplyCommands } from '../../../shared/commands/supplies.ts';
import type { Handlers, Reads } from '../context.ts';

export const supplyHandlers: Handlers<typeof supplyCommands> = {};

export const supplyReads: Reads = {};
