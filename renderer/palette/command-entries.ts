import ChevronRight from '@lucide/svelte/icons/chevron-right';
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
