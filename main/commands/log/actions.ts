import type { LogLine } from '../../../shared/log/steps.ts';

/** Gives each line of one command, in turn, the action that it tells of. What the next round brings is no part of it. */
export function actionsTold(input: unknown): (line: LogLine) => string | null {
  const named = typeof input === 'object' && input !== null && 'action' in input ? input.action : null;
  let action = typeof named === 'string' ? named : null;
  return ({ kind }) => {
    if (kind === 'heading') action = null;
    return kind === 'action' || kind === 'check' || kind === 'roll' || kind === 'fall' ? action : null;
  };
}
