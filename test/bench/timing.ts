import { Bench } from 'tinybench';

/** The median time of each, in milliseconds. */
export function medianTimes<Name extends string>(contenders: Record<Name, () => unknown>): Record<Name, number> {
  const bench = new Bench({ time: 500, warmupTime: 250, throws: true });
  for (const [name, once] of Object.entries<() => unknown>(contenders)) bench.add(name, once);
  return Object.fromEntries(bench.runSync().map(({ name, result }) => [name, result.latency.p50]));
}
