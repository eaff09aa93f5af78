import type { chanceCommands } from '../../../shared/commands/chances.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Handlers, Reads } from '../context.ts';

function notYet(): never {
  throw new Refusal('forbidden', 'Chances are not worked out yet.');
}

export const chanceHandlers: Handlers<typeof chanceCommands> = {
  'chances.now': notYet,
  'chances.trial': notYet,
  'chances.varying': notYet,
};

export const chanceReads: Reads = {};
