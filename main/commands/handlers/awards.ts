import type { awardCommands } from '../../../shared/commands/awards.ts';
import { endSession } from '../awards/ending.ts';
import { viewOpening } from '../awards/opening.ts';
import { previewEnding } from '../awards/preview.ts';
import type { Handlers, Reads } from '../context.ts';

export const awardHandlers: Handlers<typeof awardCommands> = {
  'session.ending': (input, context) => previewEnding(context, input),

  'session.end'(input, context) {
    const result = endSession(context, input);
    return { label: `End session ${result.ended}`, result };
  },

  'session.opening': (_input, context) => viewOpening(context),
};

export const awardReads: Reads = {};
