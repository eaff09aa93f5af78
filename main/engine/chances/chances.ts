import { defaultsOf } from '../../../shared/ruleset.ts';
import type { ActionChances } from '../../../shared/views/chances.ts';
import { isOffered } from '../actions.ts';
import { Explorer, type Reach } from '../drivers/explorer.ts';
import { rolling } from '../drivers/odds.ts';
import { TooCostly, type Weighted } from '../drivers/readings.ts';
import type { Ruleset } from '../ruleset.ts';
import { fighterIn, type Move, type Scene } from '../scene.ts';
import { checkedValues } from '../values.ts';
import { outcomeOf, type Attempt, type Outcome } from './outcome.ts';
import { tell } from './telling.ts';

/** Work is counted and not timed, so that every machine gives the same figures. */
const USUAL_REACH: Reach = { runs: 3000, rolls: 12_000, ways: 20_000, coarse: true };
const MOST_TRIALS = 200;
const MOST_TRIAL_ROLLS = 600;
const PROBING_TRIALS = 12;

/** Null for a move that the actor does not have, that has no target, or that changes a character for good. */
export function attemptAt(ruleset: Ruleset, scene: Scene, move: Move): Attempt | null {
  const actor = fighterIn(scene, move.actor);
  const action = ruleset.actions.find((other) => other.id === move.action && isOffered(other, scene, actor));
  if (!action || action.grows) return null;
  const fields = action.inputs?.(scene, actor) ?? [];
  const inputs = { ...defaultsOf(fields), ...checkedValues(fields, move.inputs) };
  const legal = action.targets?.(scene, actor);
  const target = legal && (legal.find(({ id }) => id === move.target) ?? legal[0]);
  return legal && !target ? null : { ruleset, scene, action, move: { ...move, target: target?.id, inputs } };
}

/** Exact within `reach`, and otherwise the first batch of an estimate. Null where there is nothing to tell. */
export function chancesOf(attempt: Attempt, reach = USUAL_REACH): ActionChances | null {
  try {
    const told = tell(
      attempt,
      new Explorer(reach).explore((driver) => outcomeOf(attempt, driver)),
    );
    return told && { ...told, trials: null };
  } catch (error) {
    if (error instanceof TooCostly) return isWorthTelling(attempt) ? estimateOf(attempt, 0) : null;
    throw error;
  }
}

/** Whether a few trials show anything that has a chance. */
export function isWorthTelling(attempt: Attempt): boolean {
  return estimateOf(attempt, 0, PROBING_TRIALS) !== null;
}

/** One short batch of trials. Each batch has dice of its own, so that several can be pooled. */
export function estimateOf(attempt: Attempt, batch: number, most = MOST_TRIALS): ActionChances | null {
  const driver = rolling(batch + 1);
  const outcomes: Outcome[] = [];
  for (let rolls = 0; outcomes.length < most && rolls < MOST_TRIAL_ROLLS;) {
    const outcome = outcomeOf(attempt, driver);
    outcomes.push(outcome);
    rolls += outcome.rolls.length;
  }
  const trials = outcomes.length;
  const told = tell(
    attempt,
    outcomes.map((value): Weighted<Outcome> => ({ value, p: 1 / trials })),
  );
  return told && { ...told, trials };
}
