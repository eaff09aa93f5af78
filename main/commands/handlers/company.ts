import type { companyCommands } from '../../../shared/commands/company.ts';
import type { Handlers, Reads } from '../context.ts';

export const companyHandlers: Handlers<typeof companyCommands> = {};

export const companyReads: Reads = {};
