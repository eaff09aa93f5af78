import { NEGLIGIBLE } from '../limits.ts';

// A unit of work is a nanosecond or two. It is counted, not timed, so every machine gives the same answer.
export const FULL_BUDGET = 8e8;
export const QUICK_BUDGET = 2e8;

class OverBudget extends Error {}

/** The account of one calculation of odds. */
export class Work {
  /** Whether anything that can happen has been left out as too unlikely. */
  lossy = false;
  private left: number;

  constructor(budget: number) {
    this.left = budget;
  }

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new OverBudget();
  }

  /** Until a first loss, even the least chance is kept, so that ordinary dice have complete odds. */
  ignores(chance: number): boolean {
    if (chance === 0) this.lossy = true;
    return this.lossy && chance < NEGLIGIBLE;
  }
}

/** The result, or null if it costs too much. */
export function attempt<Result>(calculate: () => Result): Result | null {
  try {
    return calculate();
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}
