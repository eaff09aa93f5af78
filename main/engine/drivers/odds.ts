import { diceOdds, rollDice, seededGenerator, throwOdds, type Thrown } from '../../dice/index.ts';
import { Ask, total, type Reading, type RollRequest } from '../ask.ts';
import { parsed } from './parsed.ts';
import { unattended } from './unattended.ts';

export type Weighted<Value> = { value: Value; p: number };

/** `exact` is false where the budget ran out, and the outcomes are those of seeded trials. */
export type Chances<Value> = { exact: boolean; outcomes: Weighted<Value>[] };

/** How many runs of a rule exact odds may take, and how many trials make an estimate. */
export type Budget = { runs: number; trials: number };

/** One link of a chain: a pure rule from plain JSON to plain JSON. */
export type Link<State> = (state: State, ask: Ask) => State;

const USUAL_BUDGET: Budget = { runs: 50_000, trials: 10_000 };
const NEGLIGIBLE = 1e-12;
const ESTIMATE_SEED = 1;

class TooCostly extends Error {}

/** The chance of each distinct result of a pure rule. */
export function oddsOf<Value>(rule: (ask: Ask) => Value, budget = USUAL_BUDGET): Chances<Value> {
  const { exact, outcomes } = oddsOfChain<Value[]>([], [(_none, ask) => [rule(ask)]], budget);
  return { exact, outcomes: outcomes.flatMap(({ value, p }) => value.map((only) => ({ value: only, p }))) };
}

/** The chance of each state after several rules in turn. Equal states merge between links, which keeps it cheap. */
export function oddsOfChain<State>(start: State, links: Link<State>[], budget = USUAL_BUDGET): Chances<State> {
  try {
    const explorer = new Explorer(budget.runs);
    let outcomes: Weighted<State>[] = [{ value: start, p: 1 }];
    for (const link of links) {
      outcomes = merged(outcomes.flatMap(({ value, p }) => explorer.explore((ask) => link(value, ask), p)));
    }
    return { exact: true, outcomes };
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return { exact: false, outcomes: estimate(start, links, budget.trials) };
  }
}

function estimate<State>(start: State, links: Link<State>[], trials: number): Weighted<State>[] {
  const { face } = seededGenerator(ESTIMATE_SEED);
  const driver = unattended((request) => request.read(rollDice(parsed(request.dice), face)));
  const trial = (): State => links.reduce((state, link) => link(state, new Ask(driver)), start);
  return merged(Array.from({ length: trials }, () => ({ value: trial(), p: 1 / trials })));
}

function merged<Value>(outcomes: Weighted<Value>[]): Weighted<Value>[] {
  const byValue = new Map<string, Weighted<Value>>();
  for (const { value, p } of outcomes) {
    const key = JSON.stringify(value);
    const known = byValue.get(key);
    if (known) known.p += p;
    else byValue.set(key, { value, p });
  }
  return [...byValue.values()];
}

/** A roll on the path being walked: its distinct readings, and which one this run takes. */
type Fork = { readings: Weighted<unknown>[]; taken: number };

/** Runs a rule once for each path through the readings of its rolls, depth first. */
class Explorer {
  #runsLeft: number;

  constructor(runs: number) {
    this.#runsLeft = runs;
  }

  explore<Value>(rule: (ask: Ask) => Value, weight: number): Weighted<Value>[] {
    const found: Weighted<Value>[] = [];
    const path: Fork[] = [];
    do {
      if (this.#runsLeft-- <= 0) throw new TooCostly();
      const outcome = this.#walk(rule, path, weight);
      if (outcome) found.push(outcome);
    } while (turnToNext(path));
    return found;
  }

  /** Null where the path became too unlikely to follow. */
  #walk<Value>(rule: (ask: Ask) => Value, path: Fork[], weight: number): Weighted<Value> | null {
    let depth = 0;
    let p = weight;
    const driver = unattended(<Read>(request: RollRequest<Read>): Read => {
      const fork = (path[depth++] ??= { readings: readingsOf(request), taken: 0 });
      const reading = fork.readings[fork.taken];
      p *= reading?.p ?? 0;
      if (!reading || p < NEGLIGIBLE) throw UNLIKELY;
      return reading.value as Read;
    });
    try {
      const value = rule(new Ask(driver));
      return { value, p };
    } catch (error) {
      if (error === UNLIKELY) return null;
      throw error;
    }
  }
}

/** One object serves every cut path: building a stack trace for each would cost more than the rule. */
const UNLIKELY = new Error('This path is too unlikely to follow.');

function turnToNext(path: Fork[]): boolean {
  for (let last = path.at(-1); last; last = path.at(-1)) {
    if (++last.taken < last.readings.length) return true;
    path.pop();
  }
  return false;
}

/** Listing the throws of a large pool is slow, so its readings are kept for as long as the function that read them. */
const kept = new WeakMap<Reading<unknown>, Map<string, Weighted<unknown>[]>>();
const MOST_KEPT = 500;

function readingsOf({ dice, read }: RollRequest<unknown>): Weighted<unknown>[] {
  const byDice = kept.get(read) ?? new Map<string, Weighted<unknown>[]>();
  if (byDice.size >= MOST_KEPT) byDice.clear();
  const readings =
    byDice.get(dice) ??
    merged((read === total ? totalsOf(dice) : throwsOf(dice)).map(({ value, p }) => ({ value: read(value), p })));
  kept.set(read, byDice.set(dice, readings));
  return readings;
}

function totalsOf(dice: string): Weighted<Thrown>[] {
  const { exact, outcomes } = diceOdds(parsed(dice));
  if (!exact) throw new TooCostly();
  return outcomes.map((outcome) => ({ value: { total: outcome.total, faces: [] }, p: outcome.p }));
}

function throwsOf(dice: string): Weighted<Thrown>[] {
  const throws = throwOdds(parsed(dice));
  if (!throws) throw new TooCostly();
  return throws.map(({ thrown, p }) => ({ value: thrown, p }));
}
