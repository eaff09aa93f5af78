import { rollDice, seededGenerator } from '../../dice/index.ts';
import { Ask, type Driver } from '../ask.ts';
import { Explorer } from './explorer.ts';
import { parsed } from './parsed.ts';
import { merged, TooCostly, type Weighted } from './readings.ts';
import { unattended } from './unattended.ts';

/** `exact` is false where the budget ran out, and the outcomes are those of seeded trials. */
export type Chances<Value> = { exact: boolean; outcomes: Weighted<Value>[] };

/** How many runs of a rule exact odds may take, and how many trials make an estimate. */
type Budget = { runs: number; trials: number };

/** One link of a chain: a pure rule from plain JSON to plain JSON. */
export type Link<State> = (state: State, ask: Ask) => State;

const USUAL_BUDGET: Budget = { runs: 50_000, trials: 10_000 };
const ESTIMATE_SEED = 1;

/** The chance of each distinct result of a pure rule. */
export function oddsOf<Value>(rule: (ask: Ask) => Value, budget = USUAL_BUDGET): Chances<Value> {
  const { exact, outcomes } = oddsOfChain<Value[]>([], [(_none, ask) => [rule(ask)]], budget);
  return { exact, outcomes: outcomes.flatMap(({ value, p }) => value.map((only) => ({ value: only, p }))) };
}

/** The chance of each state after several rules in turn. Equal states merge between links, which keeps it cheap. */
export function oddsOfChain<State>(start: State, links: Link<State>[], budget = USUAL_BUDGET): Chances<State> {
  try {
    const explorer = new Explorer({ runs: budget.runs });
    let outcomes: Weighted<State>[] = [{ value: start, p: 1 }];
    for (const link of links) {
      outcomes = merged(
        outcomes.flatMap(({ value, p }) => explorer.explore((driver) => link(value, new Ask(driver)), p)),
      );
    }
    return { exact: true, outcomes };
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return { exact: false, outcomes: estimate(start, links, budget.trials) };
  }
}

function estimate<State>(start: State, links: Link<State>[], trials: number): Weighted<State>[] {
  const driver = rolling(ESTIMATE_SEED);
  const trial = (): State => links.reduce((state, link) => link(state, new Ask(driver)), start);
  return merged(Array.from({ length: trials }, () => ({ value: trial(), p: 1 / trials })));
}

/** Rolls dice of its own, for the trials of an estimate. */
export function rolling(seed: number): Driver {
  const { face } = seededGenerator(seed);
  return unattended((request) => request.read(rollDice(parsed(request.dice), face)));
}
