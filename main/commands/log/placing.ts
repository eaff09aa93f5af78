import type { LogLine } from '../../../shared/log/steps.ts';
import type { Records } from '../../campaign/records.ts';
import { actionsTold } from './actions.ts';

export function placing(_records: Records, input: unknown): (line: LogLine) => { action: string | null } {
  const actionOf = actionsTold(input);
  return (line) => ({ action: actionOf(line) });
}
