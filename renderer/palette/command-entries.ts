import ChevronRight from '@lucide/svelte/icons/chevron-right';
import type { Backend } from '../backend/backend.svelte.ts';
import type { OfferedCommand } from '../keys/registry.svelte.ts';
import { rankOf, RANKS, type Entry } from './entries.ts';

/** With nothing typed, all of them. Of two with one label, the first stands, with the other's words too. */
export function commandEntries(commands: OfferedCommand[], typed: string): Entry[] {
  const isBlank = typed.trim() === '';
  return [...Map.groupBy(commands, ({ label }) => label).values()].flatMap((alike): Entry[] => {
    if (!alike[0]) return [];
    const { label, group, key, run } = alike[0];
    const words = alike.map(({ also = '' }) => also).join(' ');
    const rank = key === typed.trim() && !/^\w/.test(key) ? RANKS.exact : rankOf(typed, label, `${group} ${words}`);
    if (rank === RANKS.none && !isBlank) return [];
    return [{ icon: ChevronRight, name: label, aside: group, chord: key, verbs: [{ label: 'Do it', run }], rank }];
  });
}

const MOST_READINGS = 6;

/** What the commands make of words that say all of it. */
export function readEntries(commands: OfferedCommand[], typed: string, backend: Backend): Entry[] {
  return commands.flatMap(({ group, reads }) =>
    (reads?.(typed.trim()) ?? []).slice(0, MOST_READINGS).map(({ label, aside, run }): Entry => {
      async function perform(): Promise<void> {
        const outcome = await run();
        if (outcome?.kind === 'failed') backend.show(outcome.failure);
      }
      const verb = { label: 'Do it', run: perform };
      return { icon: ChevronRight, name: label, aside: aside || group, verbs: [verb], rank: RANKS.asked };
    }),
  );
}
