import type { caseCommands } from '../../../shared/commands/cases.ts';
import type { Handlers, Reads } from '../context.ts';

export const caseHandlers: Handlers<typeof caseCommands> = {};

export const caseReads: Reads = {};
