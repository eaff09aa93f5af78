import type { rulingCommands } from '../../../shared/commands/rulings.ts';
import type { Handlers, Reads } from '../context.ts';

export const rulingHandlers: Handlers<typeof rulingCommands> = {};

export const rulingReads: Reads = {};
