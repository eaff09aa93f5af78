import type { scenarioCommands } from '../../../shared/commands/scenarios.ts';
import type { Handlers, Reads } from '../context.ts';

export const scenarioHandlers: Handlers<typeof scenarioCommands> = {};

export const scenarioReads: Reads = {};
