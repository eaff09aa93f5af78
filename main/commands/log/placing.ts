import type { LogLine } from '../../../shared/log/steps.ts';
import type { LogPlace } from '../../campaign/pace/rulings.ts';
import type { Records } from '../../campaign/records.ts';

const ROUND = /^Round (\d+)$/;

/**
 * Gives each line of one command, in turn, its fight, round and action. Make it before the command runs: lines are
 * written only after the round has moved on, so the headings among them tell where it did.
 */
export function placing(records: Records, input: unknown): (line: LogLine) => LogPlace {
  const before = records.fights.first();
  let [fightId, round] = [before?.id ?? null, before?.round ?? null];
  let action = actionIn(input);
  return ({ kind, text }) => {
    if (kind === 'heading') {
      const fight = records.fights.first();
      const begun = ROUND.exec(text)?.[1];
      if (begun !== undefined) round = Number(begun);
      else if (fight?.id !== fightId) round = fight && !text.startsWith('Fight: ') ? fight.round : 0;
      fightId = fight?.id ?? null;
      action = null;
    }
    const isOfAction = kind !== 'time' && kind !== 'event';
    return { fightId, round: fightId === null ? null : round, action: isOfAction ? action : null };
  };
}

function actionIn(input: unknown): string | null {
  const named = typeof input === 'object' && input !== null && 'action' in input ? input.action : null;
  return typeof named === 'string' ? named : null;
}
