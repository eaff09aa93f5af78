import { commands } from '../../shared/commands/index.ts';
import { READS_ONLY } from './handlers/index.ts';
import { commandNamed } from './input.ts';

/** All that only reads, and so can go stale. */
export const QUERIES = Object.keys(commands).filter((name) => ['query', 'job'].includes(commandNamed(name).kind));

/** Worked out once for each set of tables and topics, of which play makes few. */
const knownStale = new Map<string, string[]>();
const MOST_KNOWN_STALE = 200;

/** The queries that read any of these tables and topics. Nobody may alter the list. */
export function staleAfter(touched: Set<string>): string[] {
  const key = [...touched].join();
  let stale = knownStale.get(key);
  if (!stale) {
    stale = QUERIES.filter((query) => READS_ONLY[query]?.some((read) => touched.has(read)) ?? true);
    if (knownStale.size >= MOST_KNOWN_STALE) knownStale.clear();
    knownStale.set(key, stale);
  }
  return stale;
}
