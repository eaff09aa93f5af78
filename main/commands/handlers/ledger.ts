import type { ledgerCommands } from '../../../shared/commands/ledger.ts';
import type { Handlers, Reads } from '../context.ts';

export const ledgerHandlers: Handlers<typeof ledgerCommands> = {};

export const ledgerReads: Reads = {};
