import { Bench } from 'tinybench';

const ROUNDS = 9;

/** The median time of each, in milliseconds. They take turns, so that a busy moment falls on all alike. */
export function medianTimes<Name extends string>(contenders: Record<Name, () => unknown>): Record<Name, number> {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const bench = new Bench({ time: 60, iterations: 3, warmup: round === 0, warmupTime: 250, throws: true });
    for (const [name, once] of Object.entries<() => unknown>(contenders)) bench.add(name, once);
    return bench.runSync().map(({ result }) => result.latency.p50);
  });
  const median = (at: number) => rounds.map((times) => times[at]).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(Object.keys(contenders).map((name, at) => [name, median(at)]));
}
