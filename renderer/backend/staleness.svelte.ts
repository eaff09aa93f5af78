import { makesStale } from '../../shared/protocol.ts';
import { useBackend } from './backend.svelte.ts';

/** How often a query has gone stale while the calling component lives. An effect that reads it runs again each time. */
export function staleness(query: string): () => number {
  const backend = useBackend();
  let changes = $state(0);
  $effect(() =>
    backend.listen((event) => {
      if (makesStale(event, query)) changes += 1;
    }),
  );
  return () => changes;
}
