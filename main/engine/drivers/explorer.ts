import type { Driver, RollRequest } from '../ask.ts';
import { merged, readingsOf, TooCostly, type Weighted } from './readings.ts';
import { unattended } from './unattended.ts';

/**
 * How far exact odds may go: so many `runs` of a rule, and so many `rolls` in all of them. It gives up at once on a
 * path whose rolls could fall in more than so many `ways`. With `coarse`, it follows only what `matters` in a roll.
 */
export type Reach = { runs?: number; rolls?: number; ways?: number; coarse?: boolean };

/** A roll on the path being walked: its distinct readings, which one this run takes, and the ways up to here. */
type Fork = { readings: Weighted<unknown>[]; taken: number; ways: number };

const NEGLIGIBLE = 1e-12;
const RARE = 0.05;

/** One object serves every cut path: building a stack trace for each would cost more than the rule. */
const UNLIKELY = new Error('This path is too unlikely to follow.');

/** Runs a rule once for each path through the readings of its rolls, depth first. Beyond its reach it throws `TooCostly`. */
export class Explorer {
  readonly #left: Required<Reach>;

  constructor({ runs = Infinity, rolls = Infinity, ways = Infinity, coarse = false }: Reach) {
    this.#left = { runs, rolls, ways, coarse };
  }

  explore<Value>(rule: (driver: Driver) => Value, weight = 1): Weighted<Value>[] {
    const found: Weighted<Value>[] = [];
    const path: Fork[] = [];
    do {
      if (this.#left.runs-- <= 0 || this.#left.rolls < 0) throw new TooCostly();
      const outcome = this.#walk(rule, path, weight);
      if (outcome) found.push(outcome);
    } while (turnToNext(path));
    return found;
  }

  /** Null where the path became too unlikely to follow. */
  #walk<Value>(rule: (driver: Driver) => Value, path: Fork[], weight: number): Weighted<Value> | null {
    let depth = 0;
    let p = weight;
    const driver = unattended(<Read>(request: RollRequest<Read>): Read => {
      this.#left.rolls--;
      const fork = (path[depth++] ??= this.#forkAt(request, waysThrough(path.at(-1))));
      const reading = fork.readings[fork.taken];
      p *= reading?.p ?? 0;
      if (!reading || p < NEGLIGIBLE) throw UNLIKELY;
      return reading.value as Read;
    });
    try {
      const value = rule(driver);
      return { value, p };
    } catch (error) {
      if (error === UNLIKELY) return null;
      throw error;
    }
  }

  #forkAt(request: RollRequest<unknown>, waysBefore: number): Fork {
    const all = readingsOf(request);
    const readings = this.#left.coarse && request.matters ? merged(all, (read) => request.matters?.(read)) : all;
    const ways = waysBefore * readings.length;
    if (ways > this.#left.ways) throw new TooCostly();
    return { readings, taken: 0, ways };
  }
}

/** What follows a rare reading, such as an open-ended roll's top, says nothing of what follows the others. */
function waysThrough(fork: Fork | undefined): number {
  if (!fork) return 1;
  const { readings, taken, ways } = fork;
  return (readings[taken]?.p ?? 0) * readings.length < RARE ? ways / readings.length : ways;
}

function turnToNext(path: Fork[]): boolean {
  for (let last = path.at(-1); last; last = path.at(-1)) {
    if (++last.taken < last.readings.length) return true;
    path.pop();
  }
  return false;
}
